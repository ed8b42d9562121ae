format: 1
about: Narrows three packed halves to the unsigned floats of R11G11B10, on their bits.
buffers:
  Pixels: {length: 64, range: [0, 0xffffffff]}
  Narrow: {length: 64, fill: 0xdeadbeef}
