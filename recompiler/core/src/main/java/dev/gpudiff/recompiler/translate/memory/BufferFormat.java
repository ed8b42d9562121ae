package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.floats.MemoryFloats;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a format's number stands for. A number that names no format has no components.
 *
 * @param widths the bits of x, y, z and w, a byte each
 * @param kind one of the constants of {@link MemoryFloats}
 */
record BufferFormat(Node widths, Node kind) {

  /** Numbers that follow each other, with the same components and kinds in order. */
  private record Run(int first, int last, List<Integer> bits) {
    int widths() {
      return IntStream.range(0, bits.size()).map(n -> bits.get(n) << 8 * n).sum();
    }

    /** Returns the number that unorm has, or would have: dwords come only as uint and later. */
    int origin() {
      return bits.get(0) == 32 ? first - MemoryFloats.UINT : first;
    }
  }

  private static final List<Run> RUNS =
      List.of(
          new Run(1, 6, List.of(8)),
          new Run(7, 13, List.of(16)),
          new Run(14, 19, List.of(8, 8)),
          new Run(20, 22, List.of(32)),
          new Run(23, 29, List.of(16, 16)),
          new Run(30, 36, List.of(11, 11, 10)),
          new Run(37, 43, List.of(10, 11, 11)),
          new Run(44, 49, List.of(2, 10, 10, 10)),
          new Run(50, 55, List.of(10, 10, 10, 2)),
          new Run(56, 61, List.of(8, 8, 8, 8)),
          new Run(62, 64, List.of(32, 32)),
          new Run(65, 71, List.of(16, 16, 16, 16)),
          new Run(72, 74, List.of(32, 32, 32)),
          new Run(75, 77, List.of(32, 32, 32, 32)));

  /** Looks a number up; a constant one gives constants. */
  static BufferFormat of(Builder ir, Node number) {
    List<Node> fields =
        number.isConstant()
            ? lookUp(ir.folding(), number)
            : ir.call("buffer_format", (body, arguments) -> lookUp(body, arguments.get(0)), number);
    return new BufferFormat(fields.get(0), fields.get(1));
  }

  private static List<Node> lookUp(Builder ir, Node number) {
    Node widths = ir.constant(0);
    Node origin = number;
    for (Run run : RUNS) {
      Node inRun = ir.leU(ir.sub(number, run.first()), run.last() - run.first());
      widths = ir.select(inRun, ir.constant(run.widths()), widths);
      origin = ir.select(inRun, ir.constant(run.origin()), origin);
    }
    return List.of(widths, ir.sub(number, origin));
  }

  /** Returns a component's bits, or 0 if the format lacks it. Components count modulo 4. */
  Node width(Builder ir, Node component) {
    return byteOf(ir, widths, component);
  }

  /** Returns the bit at which a component starts. None crosses from one dword to the next. */
  Node offset(Builder ir, Node component) {
    return byteOf(ir, ir.mul(widths, 0x0101_0100), component);
  }

  /** Returns the size in bytes: 0, 1, 2, or whole dwords. */
  Node size(Builder ir) {
    return ir.shr(ir.mul(widths, 0x0101_0101), 24 + 3);
  }

  /** Returns whether it has two components. */
  Node isPair(Builder ir) {
    return ir.and(ir.gtU(widths, 0xff), ir.leU(widths, 0xffff));
  }

  Node isInteger(Builder ir) {
    return ir.or(ir.eq(kind, MemoryFloats.UINT), ir.eq(kind, MemoryFloats.SINT));
  }

  private static Node byteOf(Builder ir, Node bytes, Node index) {
    return ir.and(ir.shr(bytes, ir.shl(index, 3)), 0xff);
  }
}
