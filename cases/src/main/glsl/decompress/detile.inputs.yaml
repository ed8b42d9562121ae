format: 1
about: Copies texels from Morton order to rows, through a palette of 16 colours.
groups: [2, 2]
buffers:
  Palette: {range: [0, 0xffffffff]}
  Tiled: {length: 32, range: [0, 0xffffffff]}
  Linear: {length: 256, fill: 0}
