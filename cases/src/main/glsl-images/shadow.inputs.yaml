format: 1
about: Softens a shadow with two filtered comparisons.
groups: [1, 1, 1]
images:
  target: {size: [8, 8], fill: 0}
