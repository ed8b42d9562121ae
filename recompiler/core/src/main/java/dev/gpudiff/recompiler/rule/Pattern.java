package dev.gpudiff.recompiler.rule;

import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.List;

/**
 * The shape of the nodes that a rule applies to. A name that stands twice must be the same node.
 */
public sealed interface Pattern {
  /** Any value of a type. */
  record Value(String name, Type type) implements Pattern {}

  /** Any constant of a domain. A rule is proved for that domain, and matches nothing outside it. */
  record Constant(String name, Domain domain) implements Pattern {}

  /** That very dword. */
  record Literal(int value) implements Pattern {}

  /** An operation; a commutative one matches in either order. */
  record Apply(Op op, List<Pattern> inputs) implements Pattern {}

  Value X = new Value("x", Type.U32);
  Value Y = new Value("y", Type.U32);

  Constant COUNT = new Constant("count", Domain.BIT);
  Constant OFFSET = new Constant("offset", Domain.BIT);
  Constant WIDTH = new Constant("width", Domain.WIDTH);

  static Apply op(Op op, Pattern... inputs) {
    return new Apply(op, List.of(inputs));
  }

  static Constant constant(String name) {
    return new Constant(name, Domain.DWORD);
  }
}
