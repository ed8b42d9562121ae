format: 1
entry-point: "main"
groups: [1, 1, 1]
subgroup-size: 0 # of full subgroups; 0 is any
specialization: [] # [id, dword]
push-constants: []
# Buffer N starts as bufferN.bin. A slot is [set, binding, array element].
# An address [W, B] puts the device address of buffer B into dwords W and W + 1.
buffers:
  - {slot: [0, 0, 0], kind: storage, output: false, addresses: []}
  - {slot: [0, 1, 0], kind: storage, output: true, addresses: []}
  - {slot: [0, 2, 0], kind: storage, output: true, addresses: []}
fault: {buffer: 2, offset: 1280, wanted: "01000000", actual: "0100feff"} # bytes in memory order
