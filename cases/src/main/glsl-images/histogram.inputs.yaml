format: 1
about: Counts texels into an image with atomics.
groups: [1, 1, 1]
images:
  source: {format: R8G8B8A8_UINT}
  target: {size: [8, 8], fill: 0}
