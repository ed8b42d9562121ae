format: 1
about: A material of many layers with no loop, as large as the largest shaders of games.
buffers:
  Texels: {range: [0, 0xffffffff]}
  Surfaces: {length: 64, range: [0, 0xffffffff]}
  Colours: {length: 64, fill: 0, tolerance: {ulp: 0}}
