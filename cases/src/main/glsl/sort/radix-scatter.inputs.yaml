format: 1
about: "Sorts 64 keys by their low byte: four stable passes of two bits, with the counters packed in a dword."
buffers:
  Keys: {length: 64, range: [0, 0xffffffff]}
