package dev.gpudiff.recompiler.ir;

import java.util.List;

/** Arithmetic on lane numbers and lane masks. */
public final class Masks {
  private Masks() {}

  /** Returns a lane's bit of a mask of one or two dwords. */
  public static Node bit(Builder ir, List<Node> mask, Node lane) {
    if (mask.stream().allMatch(dword -> dword.is(-1))
        || mask.stream().allMatch(dword -> dword.is(0))) {
      return ir.bool(mask.get(0).is(-1));
    }
    Node dword =
        mask.size() == 1 ? mask.get(0) : ir.select(ir.ltU(lane, 32), mask.get(0), mask.get(1));
    return ir.test(ir.shr(dword, lane), 1);
  }

  /**
   * Returns the source lane when groups of {@code 2^bits} lanes each pick by a field of {@code
   * selects}.
   */
  public static Node permute(Builder ir, Node lane, int bits, int selects) {
    int within = (1 << bits) - 1;
    Node field = ir.shr(ir.constant(selects), ir.mul(ir.and(lane, within), bits));
    return ir.or(ir.and(lane, ~within), ir.and(field, within));
  }

  /** Returns the lowest lane of a mask, or lane 0 if it is empty. */
  public static Node firstLane(Builder ir, List<Node> mask) {
    return ir.maxS(
        mask.size() == 1 ? ir.lowestBit(mask.get(0)) : ir.pairs().lowestBit(Pair.at(mask, 0)), 0);
  }
}
