format: 1
about: Keeps the farthest of four gathered depths.
groups: [1, 1, 1]
images:
  source: {format: R32_SFLOAT, levels: 1}
  target: {size: [8, 8], fill: 0}
