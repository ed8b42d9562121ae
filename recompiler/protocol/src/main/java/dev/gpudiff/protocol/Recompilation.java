package dev.gpudiff.protocol;

import java.util.List;
import java.util.OptionalInt;

/** A recompiler's answer. */
public sealed interface Recompilation {
  /**
   * A compute module whose entry point is {@code main}.
   *
   * @param spirv not to be changed
   * @param rewrites every rewrite that was applied, in order
   */
  record Compiled(int[] spirv, Layout layout, List<Rewrite> rewrites) implements Recompilation {}

  /**
   * A refusal.
   *
   * @param reason names the instruction or the device feature
   * @param offset of the instruction that is refused, in bytes, if one is
   */
  record Unsupported(String reason, OptionalInt offset) implements Recompilation {
    public Unsupported(String reason) {
      this(reason, OptionalInt.empty());
    }
  }
}
