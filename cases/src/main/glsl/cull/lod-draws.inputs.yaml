format: 1
about: Picks a level of detail for each instance, and counts the instances into indirect draws.
groups: [2]
push-constants: {members: {instances: 100, thresholds: [100, 400, 800]}}
buffers:
  Distances: {length: 100, range: [0, 1000]}
  Draws: {length: 4, members: {instanceCount: 0}}
  Levels: {length: 100, fill: 0xdeadbeef}
