format: 1
about: Reads one texture through a nearest and a linear sampler.
groups: [1, 1, 1]
images:
  sharp: {filter: nearest}
  target: {size: [8, 8], fill: 0}
