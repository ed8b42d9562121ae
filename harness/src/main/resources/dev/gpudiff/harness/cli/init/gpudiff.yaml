# Defaults for gpudiff's options, by their long names. 'gpudiff help run' lists them.
# In a comparison with a branch, that branch's copy of this file counts.
format: 1

# Your working tree is compared with the commit at which it left this branch.
base: 'git:@BRANCH@'

# Builds the adapter in a clean copy of each revision, and prints how to start it.
build: c++ -std=c++17 shader-tests/adapter.cpp -o gpudiff-adapter && echo exec:./gpudiff-adapter

cases:
  - '*'                   # the built-in suite
  - shader-tests/cases

# exclude: ['images']     # cases to leave out
# require: [lavapipe]     # drivers that must have run
