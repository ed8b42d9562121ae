format: 1
about: Asks a texture for its sizes and levels.
groups: [1, 1, 1]
images:
  source: {size: [20, 12, 3]}
  target: {size: [8, 8], fill: 0}
