format: 1
about: Counts the luma of 8-bit pixels in shared bins, and adds those to the global ones.
groups: [2]
buffers:
  Pixels: {length: 128, range: [0, 0xffffffff]}
  Histogram: {length: 32, fill: 0}
