format: 1
about: Averages nine loaded texels, clamped to the edge.
groups: [1, 1, 1]
images:
  source: {size: [8, 8]}
  target: {size: [8, 8], fill: 0}
