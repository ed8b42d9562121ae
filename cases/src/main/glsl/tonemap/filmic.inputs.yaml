format: 1
about: Maps packed halves through a rational curve and a square root for gamma, to 8 bits.
buffers:
  Pixels: {f16: [{value: [0.01, 0.2, 0.5, 1.3, 0.07, 4, 0.9, 12, 0.33, 2.1, 0.004], count: 128}]}
  # A value near the middle of two steps may go to either.
  Display: {length: 64, fill: 0, tolerance: {as: u8, within: 1}}
