format: 1
about: Blurs a row with three linear taps.
groups: [1, 1, 1]
images:
  source: {address: clamp-to-edge}
  target: {size: [8, 8], fill: 0}
