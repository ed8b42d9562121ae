format: 1
about: Steps particles in fixed point, and bounces them off a height field until they come to rest.
buffers:
  Terrain: {range: [0, 400]}
  Particles: {length: 64, members: {position: {range: [0, 2000]}, velocity: {range: [-90, 90]}}}
