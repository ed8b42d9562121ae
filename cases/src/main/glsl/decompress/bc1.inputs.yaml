format: 1
about: Decodes BC1 colour blocks, a texel to an invocation.
groups: [2]
buffers:
  Blocks: {length: 8, range: [0, 0xffffffff]}
  Texels: {length: 128, fill: 0xdeadbeef}
