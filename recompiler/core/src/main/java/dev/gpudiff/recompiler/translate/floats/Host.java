package dev.gpudiff.recompiler.translate.floats;

/** What an operation may leave to the host's float instructions. */
enum Host {
  NOTHING,
  /** Its add and multiply round as the guest's mode does. */
  ROUNDS,
  /** So does its fma. */
  FUSES
}
