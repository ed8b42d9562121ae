format: 1
about: Compacts items in order with a ballot, on subgroups of any size from 4.
buffers:
  Items: {length: 128}
  Packed: {length: 128, fill: 0xdeadbeef}
