format: 1
about: Turns normals by their bone's quaternion. The inputs have so few bits that every step is exact.
buffers:
  Bones: {members: {rotations: [0.5, 0.5, 0.5, 0.5, 0, 0.625, 0, 0.75, -0.5, 0.25, 0.75, 0.375]}}
  Normals: {length: 64, tolerance: {ulp: 0}}
