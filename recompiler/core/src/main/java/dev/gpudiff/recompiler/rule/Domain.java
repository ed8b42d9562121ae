package dev.gpudiff.recompiler.rule;

import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Type;
import java.util.stream.IntStream;

/** The values that a pattern's constant can have. */
public enum Domain {
  BOOL(Type.BOOL, 0, 1),
  /** The number of a bit: a shift's count, or a field's offset. */
  BIT(Type.U32, 0, 31),
  /** A field's width. */
  WIDTH(Type.U32, 1, 32),
  DWORD(Type.U32, Integer.MIN_VALUE, Integer.MAX_VALUE);

  private final Type type;
  private final int first;
  private final int last;

  Domain(Type type, int first, int last) {
    this.type = type;
    this.first = first;
    this.last = last;
  }

  IntStream members() {
    return IntStream.rangeClosed(first, last);
  }

  boolean has(Node node) {
    return node.isConstant()
        && node.type() == type
        && node.immediate() >= first
        && node.immediate() <= last;
  }
}
