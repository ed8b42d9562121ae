format: 1
about: A prefix sum that starts again at each flagged item, as for the meshlets of several meshes.
buffers:
  Items: {length: 64, members: {size: {range: [1, 124]}, kind: {range: [0, 7]}}}
  Offsets: {length: 64, fill: 0xdeadbeef}
