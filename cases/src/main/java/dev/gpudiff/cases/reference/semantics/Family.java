package dev.gpudiff.cases.reference.semantics;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Related opcodes, defined in a subclass's constructor. */
abstract class Family {
  private final Map<String, Semantics> definitions = new HashMap<>();

  /** A function of three sources. */
  @FunctionalInterface
  interface Ternary {
    long apply(long a, long b, long c);
  }

  Map<String, Semantics> definitions() {
    return definitions;
  }

  /** Defines an ALU opcode. Sources and result are as for an {@link Operation}. */
  final Rule define(String mnemonic, Operation operation) {
    return rule(mnemonic).yields(operation);
  }

  final Rule define(String mnemonic, LongUnaryOperator operator) {
    return define(mnemonic, (core, a, b, c) -> operator.applyAsLong(a));
  }

  final Rule define(String mnemonic, LongBinaryOperator operator) {
    return define(mnemonic, (core, a, b, c) -> operator.applyAsLong(a, b));
  }

  final Rule define(String mnemonic, Ternary operator) {
    return define(mnemonic, (core, a, b, c) -> operator.apply(a, b, c));
  }

  /** Defines an ALU opcode that has neither result nor flag yet. */
  final Rule rule(String mnemonic) {
    Rule rule = new Rule();
    act(mnemonic, rule);
    return rule;
  }

  /** Gives more opcodes the meaning of one; a packed opcode applies it to each half. */
  final void alias(String original, String... mnemonics) {
    for (String mnemonic : mnemonics) {
      act(mnemonic, Objects.requireNonNull(definitions.get(original), original));
    }
  }

  /** Defines an opcode that brings its own action. */
  final void act(String mnemonic, Semantics semantics) {
    if (definitions.put(mnemonic, semantics) != null) {
      throw new IllegalStateException(mnemonic + " is defined twice");
    }
  }

  /** Defines opcodes that change nothing that a program can see. */
  final void ignore(String... mnemonics) {
    for (String mnemonic : mnemonics) {
      act(mnemonic, instruction -> core -> {});
    }
  }
}
