format: 1
about: Records the first and the last light that reaches each slice of depth.
buffers:
  Lights: {length: 64, members: {depth: {range: [0, 1023]}, radius: {range: [1, 90]}}}
  Bins: {length: 32, members: {first: 0xffff, last: 0}}
