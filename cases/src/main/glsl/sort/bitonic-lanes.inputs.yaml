format: 1
about: Sorts each four keys between lanes, with no memory.
buffers:
  Keys: {length: 64}
