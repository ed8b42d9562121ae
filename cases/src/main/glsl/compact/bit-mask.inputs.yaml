format: 1
about: Compacts the visible items in order, by counting the bits of a shared mask.
buffers:
  Items: {length: 128}
  Packed: {length: 128, fill: 0xdeadbeef}
