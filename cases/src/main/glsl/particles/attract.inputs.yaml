format: 1
about: Weighs each particle by its distance from an attractor.
push-constants: {members: {attractor: [-1, -2], strength: 3.5}}
buffers:
  Positions: {length: 64, range: [0, 8]}
  # inversesqrt may be 2 ULP off and is cubed, on top of the roundings before and after it.
  Forces: {length: 64, fill: 0, tolerance: {ulp: 24}}
