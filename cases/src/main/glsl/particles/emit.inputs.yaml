format: 1
about: Starts particles in the slots of a free list, with hashed positions and colours.
push-constants: {members: {wanted: 40, frame: 77777}}
buffers:
  FreeList: {u32: [{value: [5, 2, 7, 0, 3, 6, 1, 4], count: 64, step: 8}]}
  Particles: {length: 64, fill: 0}
