format: 1
about: Blends a new frame into its history, in place.
groups: [1, 1, 1]
images:
  target: {size: [8, 8]}
