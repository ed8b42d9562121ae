format: 1
about: Gathers comparisons from one of four cascades.
groups: [1, 1, 1]
images:
  target: {size: [8, 8], fill: 0}
