format: 1
about: Exposes packed halves, and maps them with x / (1 + x).
push-constants: {members: {exposure: 1.7}}
buffers:
  # Each dword becomes two halves from 0.125 to 32. Packing may round either way.
  Pixels: {length: 64, range: [0, 0xffffffff], tolerance: {as: f16, ulp: 1}}
