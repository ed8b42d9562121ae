format: 1
about: Finds the bin at each of 64 percentiles of a histogram, as automatic exposure does for two.
buffers:
  Histogram: {range: [0, 5000]}
  Percentiles: {length: 64, fill: 0xdeadbeef}
