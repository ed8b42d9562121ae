format: 1
about: Culls triangles that face away or cover no pixel centre, in 12.4 fixed point.
buffers:
  Vertices: {length: 32, range: [0, 96]}
  Triangles: {length: 64, range: [0, 0xffffff]}
  Kept: {length: 64, fill: 0xdeadbeef}
