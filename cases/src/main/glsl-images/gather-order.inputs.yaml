format: 1
about: Stores the four green texels of a gather as one colour.
groups: [1, 1, 1]
images:
  source: {address: clamp-to-border}
  target: {size: [8, 8], fill: 0}
