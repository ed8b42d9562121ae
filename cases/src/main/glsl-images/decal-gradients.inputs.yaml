format: 1
about: Picks levels by gradients along the axes.
groups: [1, 1, 1]
images:
  source: {filter: nearest}
  target: {size: [8, 8], fill: 0}
