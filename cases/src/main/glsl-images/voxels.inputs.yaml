format: 1
about: Copies slices of a volume, turned on their side.
groups: [1, 1, 1]
images:
  target: {size: [8, 8, 4], fill: 0}
