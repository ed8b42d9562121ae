format: 1
about: Counts luminance by half stops, from the bits of each float, with two 16-bit counters to a dword.
push-constants: {members: {pixels: 150}}
buffers:
  Luminance: {length: 150, range: [0, 40]}
  Histogram: {length: 8, fill: 0}
