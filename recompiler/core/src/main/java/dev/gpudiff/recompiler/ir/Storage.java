package dev.gpudiff.recompiler.ir;

/** Host memory. A place in it is a dword index, except in {@link #DEVICE}. */
public enum Storage {
  /** The buffer that holds all guest ranges end to end. */
  ARENA,
  /** Anything with a buffer device address; a place is that 64-bit address. */
  DEVICE,
  /** The workgroup's shared memory. */
  SHARED,
  /** A zeroed buffer, for LDS that shared memory cannot hold. */
  WORKSPACE
}
