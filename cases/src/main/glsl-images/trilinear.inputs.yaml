format: 1
about: Blends levels, as for rough reflections.
groups: [1, 1, 1]
images:
  target: {size: [8, 8], fill: 0}
