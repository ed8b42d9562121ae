format: 1
about: Reduces tiles of depth to their bounds, with subgroup operations and shared atomics.
groups: [2, 1]
buffers:
  Depth: {length: 128, range: [0, 0xffffff]}
  Bounds: {length: 2, fill: 0xdeadbeef}
