package dev.gpudiff.protocol;

import java.util.List;

/** A recompiler's answer. */
public sealed interface Recompilation {
  /**
   * A compute module whose entry point is {@code main}.
   *
   * @param spirv not to be changed
   * @param rewrites every rewrite that was applied, in order
   */
  record Compiled(int[] spirv, Layout layout, List<Rewrite> rewrites) implements Recompilation {}

  /** The reason names the instruction or the device feature. */
  record Unsupported(String reason) implements Recompilation {}
}
