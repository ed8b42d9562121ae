format: 1
about: Moves particles under a force and drag, and ages them.
push-constants: {members: {force: [0.5, 9.8], seconds: 0.016, drag: 0.98}}
buffers:
  # All terms are positive, so the errors of five roundings only add up.
  Particles: {length: 64, range: [0.5, 20], tolerance: {ulp: 6}}
