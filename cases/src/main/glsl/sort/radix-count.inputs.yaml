format: 1
about: "The first pass of a radix sort: counts each workgroup's 4-bit digits."
groups: [2]
specialization: {SHIFT: 12}
buffers:
  Keys: {length: 128, range: [0, 0xffffffff]}
  Counts: {length: 32, fill: 0xdeadbeef}
