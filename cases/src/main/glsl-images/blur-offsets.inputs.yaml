format: 1
about: Averages four samples at constant offsets.
groups: [1, 1, 1]
images:
  source: {address: mirrored-repeat}
  target: {size: [8, 8], fill: 0}
