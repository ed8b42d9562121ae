format: 1
about: Averages squares of four packed halves, and keeps what is above a threshold.
buffers:
  Source: {f16: [{value: [0.5, 3, 0.125, 7.5, 1.25, 0.75, 20, 0.0625, 2.5, 0.3, 1], count: 512}]}
  # The sums are exact in 32 bits. Packing may round either way.
  Bloom: {length: 64, fill: 0, tolerance: {as: f16, ulp: 1}}
