format: 1
about: Skins positions with two weighted bone matrices.
buffers:
  Bones: {range: [0.25, 1]}
  Vertices: {length: 64, members: {position: {range: [0.5, 4]}, skin: {range: [0, 0xffffffff]}}}
  # All terms are positive, so the errors of some ten roundings and a division only add up.
  Skinned: {length: 192, fill: 0, tolerance: {ulp: 12}}
