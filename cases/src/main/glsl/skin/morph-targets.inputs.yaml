format: 1
about: Adds weighted morph targets, stored as signed 10-bit fields, to positions in fixed point.
push-constants: {members: {targets: 3}}
buffers:
  Weights: {range: [-256, 256]}
  Deltas: {length: 192, range: [0, 0x3fffffff]}
  Positions: {length: 64, range: [-30000, 30000]}
