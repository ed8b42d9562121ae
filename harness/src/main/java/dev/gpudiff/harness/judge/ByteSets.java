package dev.gpudiff.harness.judge;

import java.util.BitSet;
import java.util.stream.Stream;

/** Set operations that leave their operands alone. */
final class ByteSets {
  private ByteSets() {}

  static BitSet minus(BitSet bytes, BitSet... others) {
    BitSet rest = (BitSet) bytes.clone();
    Stream.of(others).forEach(rest::andNot);
    return rest;
  }

  static BitSet common(BitSet one, BitSet other) {
    BitSet both = (BitSet) one.clone();
    both.and(other);
    return both;
  }

  static BitSet union(BitSet one, BitSet other) {
    BitSet both = (BitSet) one.clone();
    both.or(other);
    return both;
  }
}
