package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Value;

/** Which bits of an operation's result its sources' open bits can reach. */
@FunctionalInterface
interface Spread {
  /** Right for every operation. */
  Spread EVERYWHERE = (operation, core, a, b, c) -> -1;

  /** For results whose every bit depends on at most one bit of each source. */
  Spread BITWISE = (operation, core, a, b, c) -> variation(operation, core, a, b, c, 0);

  /** For sums and products, in which a bit only reaches those above it. */
  Spread UPWARD = upward(BITWISE);

  /** For results that only rise or only fall with each unsigned source. */
  Spread MONOTONE = monotone(0);

  /** For a test of equality, which any determined difference settles. */
  Spread EQUALITY =
      (operation, core, a, b, c) -> ((a.bits() ^ b.bits()) & ~(a.open() | b.open())) != 0 ? 0 : -1;

  /** For a pair of halves, made from the first source and the second. */
  Spread HALVES =
      (operation, core, a, b, c) -> (a.open() == 0 ? 0 : 0xffff) | (b.open() == 0 ? 0 : ~0xffffL);

  /** Returns the open bits of the result. */
  long reach(Operation operation, Core core, Value a, Value b, Value c);

  /** Returns this spread for an operation that some bits of its sources steer, as a count does. */
  default Spread steeredBy(long inA, long inB, long inC) {
    return (operation, core, a, b, c) ->
        ((a.open() & inA) | (b.open() & inB) | (c.open() & inC)) != 0
            ? -1
            : reach(operation, core, a, b, c);
  }

  /** Returns the spread of a result that is monotone in sources with this sign bit, or none. */
  static Spread monotone(long signBit) {
    return (operation, core, a, b, c) -> variation(operation, core, a, b, c, signBit) == 0 ? 0 : -1;
  }

  private static Spread upward(Spread spread) {
    return (operation, core, a, b, c) -> -Long.lowestOneBit(spread.reach(operation, core, a, b, c));
  }

  /** Returns the bits that change as each source goes from its least value to its greatest. */
  private static long variation(
      Operation operation, Core core, Value a, Value b, Value c, long signBit) {
    long actual = operation.apply(core, a.bits(), b.bits(), c.bits());
    int varying = (a.open() == 0 ? 0 : 1) | (b.open() == 0 ? 0 : 2) | (c.open() == 0 ? 0 : 4);
    long differing = 0;
    for (int corner = 0; corner <= varying; corner++) {
      if ((corner & ~varying) == 0) {
        long x = extreme(a, corner & 1, signBit);
        long y = extreme(b, corner & 2, signBit);
        long z = extreme(c, corner & 4, signBit);
        differing |= actual ^ operation.apply(core, x, y, z);
      }
    }
    return differing;
  }

  private static long extreme(Value value, int greatest, long signBit) {
    return value.certain() | (value.open() & (greatest == 0 ? signBit : ~signBit));
  }
}
