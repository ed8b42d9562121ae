format: 1
about: Samples a cube in all directions, across its edges too.
groups: [1, 1, 1]
images:
  sky: {size: [4, 4], levels: 1}
  target: {size: [8, 8], fill: 0}
