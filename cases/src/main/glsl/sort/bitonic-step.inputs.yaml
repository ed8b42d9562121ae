format: 1
about: One step of a bitonic sort in a buffer, of particles by their distance.
push-constants: {members: {run: 32, gap: 8}}
buffers:
  Entries: {length: 128}
