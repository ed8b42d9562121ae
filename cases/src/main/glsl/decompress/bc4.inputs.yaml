format: 1
about: Decodes BC4 blocks, whose 3-bit codes straddle dwords, a row to an invocation.
buffers:
  Blocks: {length: 16, range: [0, 0xffffffff]}
  Rows: {length: 64, fill: 0xdeadbeef}
