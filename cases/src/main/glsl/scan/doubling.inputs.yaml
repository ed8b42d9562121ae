format: 1
about: An inclusive prefix sum in shared memory, with a distance that doubles.
groups: [2]
buffers:
  Values: {length: 128}
