format: 1
about: Maps halves through a rational curve, and a square root for gamma.
groups: [1, 1, 1]
images:
  source: {size: [8, 8]}
  target: {size: [8, 8], fill: 0}
