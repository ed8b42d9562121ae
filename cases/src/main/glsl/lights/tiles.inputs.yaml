format: 1
about: Sets a bit for each light that touches a screen tile; a workgroup is a tile, an invocation a light.
groups: [3, 2]
buffers:
  Lights: {length: 64, members: {centre: {range: [-8, 56]}, radius: {range: [2, 14]}}}
  Masks: {length: 12, fill: 0xdeadbeef}
