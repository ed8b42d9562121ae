format: 1
about: Keeps the greatest id in each texel.
groups: [1, 1, 1]
images:
  source: {format: R16G16B16A16_UINT}
  target: {size: [8, 8], fill: 0}
