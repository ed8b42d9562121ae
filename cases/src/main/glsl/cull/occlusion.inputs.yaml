format: 1
about: Tests screen rectangles against the level of a depth pyramid at which each covers four texels.
buffers:
  Pyramid: {length: 85, range: [0, 40000]}
  Boxes: {length: 64, members: {rectangle: {range: [0, 0xffffffff]}, depth: {range: [0, 65535]}}}
  Visible: {length: 64, fill: 0xdeadbeef}
