format: 1
about: A prefix sum of a workgroup, from the sums of its subgroups, of any size from 4.
buffers:
  Values: {length: 128}
