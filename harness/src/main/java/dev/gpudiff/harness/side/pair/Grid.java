package dev.gpudiff.harness.side.pair;

import dev.gpudiff.isa.Dim3;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/** How many workgroups modules get when the user does not say. */
final class Grid {
  private static final int ENOUGH_INVOCATIONS = 256;
  private static final int MOST_ALONG_AN_AXIS = 4096;

  private Grid() {}

  /**
   * Returns one module's groups. All the modules cover the same invocations, whatever their
   * workgroups' sizes. If none can tell its groups apart, more than one would only race.
   */
  static Dim3 groups(PlainModule module, List<PlainModule> all) {
    if (all.stream().noneMatch(each -> each.shader().usesGroupId())) {
      return Dim3.ONE;
    }
    long[] extent = IntStream.range(0, 3).mapToLong(axis -> commonExtent(all, axis)).toArray();
    boolean isLine = extent[1] == 1 && extent[2] == 1;
    extent[0] *= isLine ? Math.max(2, ENOUGH_INVOCATIONS / extent[0]) : 2;
    extent[1] *= extent[1] > 1 ? 2 : 1;
    extent[2] *= extent[2] > 1 ? 2 : 1;
    int[] groups =
        IntStream.range(0, 3)
            .map(
                axis ->
                    (int)
                        Math.min(
                            MOST_ALONG_AN_AXIS,
                            extent[axis] / module.shader().workgroup().get(axis)))
            .toArray();
    return new Dim3(groups[0], groups[1], groups[2]);
  }

  private static long commonExtent(List<PlainModule> all, int axis) {
    return all.stream()
        .map(each -> BigInteger.valueOf(each.shader().workgroup().get(axis)))
        .reduce(BigInteger.ONE, (one, other) -> one.multiply(other).divide(one.gcd(other)))
        .longValue();
  }
}
