format: 1
about: Sums each pixel's lights in a loop that a whole subgroup takes together, over the union of its masks.
buffers:
  Masks: {length: 64}
  Lights: {range: [0, 0x070707]}
  Lit: {length: 64, fill: 0xdeadbeef}
