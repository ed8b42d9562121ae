package dev.gpudiff.recompiler.translate.integer;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/** An unsigned sum or difference, and whether it carried or borrowed. */
public record Carried(Node value, Node carry) {
  /** Returns {@code a + b}. */
  public static Carried sum(Builder ir, Node a, Node b) {
    Node sum = ir.add(a, b);
    return new Carried(sum, ir.ltU(sum, a));
  }

  /** Returns {@code a + b}, plus one where the bool holds. */
  public static Carried sum(Builder ir, Node a, Node b, Node carry) {
    Carried first = sum(ir, a, b);
    return first.then(ir, sum(ir, first.value, ir.bit(carry)));
  }

  /** Returns {@code a - b}. */
  public static Carried difference(Builder ir, Node a, Node b) {
    return new Carried(ir.sub(a, b), ir.ltU(a, b));
  }

  /** Returns {@code a - b}, less one where the bool holds. */
  public static Carried difference(Builder ir, Node a, Node b, Node borrow) {
    Carried first = difference(ir, a, b);
    return first.then(ir, difference(ir, first.value, ir.bit(borrow)));
  }

  private Carried then(Builder ir, Carried second) {
    return new Carried(second.value, ir.or(carry, second.carry));
  }
}
