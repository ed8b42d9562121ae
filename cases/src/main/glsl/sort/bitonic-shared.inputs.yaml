format: 1
about: Sorts 128 keys in shared memory with a bitonic network.
buffers:
  Keys: {length: 128}
