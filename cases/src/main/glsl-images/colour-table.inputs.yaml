format: 1
about: Grades colours through a 3D table.
groups: [1, 1, 1]
images:
  table: {size: [4, 4, 4], levels: 1, address: clamp-to-edge}
  target: {size: [8, 8], fill: 0}
