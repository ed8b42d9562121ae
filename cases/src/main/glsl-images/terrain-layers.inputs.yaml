format: 1
about: Blends two layers of an array.
groups: [1, 1, 1]
images:
  target: {size: [8, 8], fill: 0}
