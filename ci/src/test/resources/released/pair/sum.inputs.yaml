format: 1
entry: main
seed: 7
groups: [1]
specialization: {SCALE: 5}
push-constants:
  members: {offset: 100}
buffers:
  In: {u32: [3]}
  0.1: {size: 4, fill: 0}
