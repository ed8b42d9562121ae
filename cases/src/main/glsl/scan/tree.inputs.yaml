format: 1
about: An exclusive prefix sum that sweeps up a tree and down again, with two values to an invocation.
buffers:
  Values: {length: 64}
