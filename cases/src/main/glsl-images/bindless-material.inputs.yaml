format: 1
about: Each texel picks its texture from an array, which takes a waterfall loop.
groups: [1, 1, 1]
images:
  target: {size: [8, 8], fill: 0}
  ids: {format: R8_UINT}
