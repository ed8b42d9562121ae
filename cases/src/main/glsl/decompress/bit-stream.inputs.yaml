format: 1
about: Unpacks zigzag deltas of each block's own width from a stream of bits.
buffers:
  Headers: {length: 4, members: {start: [0, 100, 333, 700], width: [3, 11, 17, 24]}}
  Stream: {length: 36, range: [0, 0xffffffff]}
  Values: {length: 64, fill: 0xdeadbeef}
