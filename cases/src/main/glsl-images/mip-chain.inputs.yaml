format: 1
about: Makes two smaller levels, the second through shared memory.
groups: [1, 1, 1]
images:
  target: {size: [8, 8], fill: 0}
  smaller: {size: [4, 4], fill: 0}
