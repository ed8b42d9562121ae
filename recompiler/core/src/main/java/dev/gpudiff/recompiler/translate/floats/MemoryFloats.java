package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import java.util.List;
import java.util.stream.Stream;

/**
 * The floats of memory instructions: atomics, and the components of buffer formats. None reads the
 * MODE register or flushes a denormal.
 *
 * <p>A component's {@code width} is its count of bits, and its {@code number} one of the constants
 * here. Both may vary at run time.
 */
public final class MemoryFloats {
  public static final int UNORM = 0;
  public static final int SNORM = 1;
  public static final int USCALED = 2;
  public static final int SSCALED = 3;
  public static final int UINT = 4;
  public static final int SINT = 5;
  public static final int FLOAT = 6;

  private static final FloatFormat F16 = FloatFormat.F16;
  private static final FloatFormat F32 = FloatFormat.F32;
  private static final FloatFormat F64 = FloatFormat.F64;

  private static final FloatMode QUIETING = new FloatMode(0, 0, 3, 3, false, true);
  private static final FloatMode NOT_QUIETING = new FloatMode(0, 0, 3, 3, false, false);

  private MemoryFloats() {}

  public static Node addF32(Builder ir, Node memory, Node data) {
    Formula add = in -> Sums.add(in.mode(), in.real(0), in.real(1)).bits();
    return call(ir, "atomic_add", QUIETING, add, memory, data);
  }

  public static Node minF32(Builder ir, Node memory, Node data) {
    return call(ir, "atomic_min", NOT_QUIETING, MemoryFloats::min, memory, data);
  }

  public static Node maxF32(Builder ir, Node memory, Node data) {
    return call(ir, "atomic_max", NOT_QUIETING, MemoryFloats::max, memory, data);
  }

  /** Returns a bool: whether the two are equal as numbers. */
  public static Node equalF32(Builder ir, Node memory, Node data) {
    return call(ir, "atomic_equal", NOT_QUIETING, MemoryFloats::equal, memory, data);
  }

  public static Pair minF64(Builder ir, Pair memory, Pair data) {
    return Pair.at(call(ir, "atomic_min", MemoryFloats::min, memory, data), 0);
  }

  public static Pair maxF64(Builder ir, Pair memory, Pair data) {
    return Pair.at(call(ir, "atomic_max", MemoryFloats::max, memory, data), 0);
  }

  /** Returns a bool: whether the two are equal as numbers. */
  public static Node equalF64(Builder ir, Pair memory, Pair data) {
    return call(ir, "atomic_equal", MemoryFloats::equal, memory, data).get(0);
  }

  /** Returns a register's value for the component in the lowest bits of a dword. */
  public static Node load(Builder ir, Node bits, Node width, Node number) {
    return call(ir, "load_component", QUIETING, in -> Component.of(in).load(), bits, width, number);
  }

  /** Returns the component, zero-extended, for a register's value. */
  public static Node store(Builder ir, Node value, Node width, Node number) {
    return call(
        ir, "store_component", QUIETING, in -> Component.of(in).store(), value, width, number);
  }

  /** Returns, zero-extended, the half that a {@code d16} load makes of a loaded value. */
  public static Node narrow(Builder ir, Node value, Node number) {
    Formula narrow =
        in ->
            Conversions.convert(in.mode(F16), in.real(0), F16)
                .bits()
                .unless(isInteger(in.ir(), in.dword(1)), in.bits(0).and(0xffff));
    return call(ir, "narrow_component", QUIETING, narrow, value, number);
  }

  /** Returns the value that a {@code d16} store makes of the low half of a dword. */
  public static Node widen(Builder ir, Node half, Node number) {
    return call(ir, "widen_component", QUIETING, MemoryFloats::widened, half, number);
  }

  static Node isInteger(Builder ir, Node number) {
    return ir.eq(ir.and(number, ~1), UINT);
  }

  private static Wide widened(Sources in) {
    Builder ir = in.ir();
    Wide half = in.bits(0).and(0xffff);
    return Conversions.convert(in.mode(), new Real(F16, half), F32)
        .bits()
        .unless(ir.eq(in.dword(1), UINT), half)
        .unless(ir.eq(in.dword(1), SINT), Wide.of(ir, ir.extractS(in.dword(0), 0, 16)));
  }

  private static Wide min(Sources in) {
    return Order.min(in.mode(), in.real(0), in.real(1)).bits();
  }

  private static Wide max(Sources in) {
    return Order.max(in.mode(), in.real(0), in.real(1)).bits();
  }

  private static Wide equal(Sources in) {
    return Wide.of(in.ir(), Order.isEqual(in.real(0), in.real(1)));
  }

  private static Node call(Builder ir, String name, FloatMode mode, Formula formula, Node... in) {
    List<Wide> sources = Stream.of(in).map(dword -> Wide.of(ir, dword)).toList();
    return new Operation(name, F32, formula)
        .call(ir.constant(mode.bits()), Host.NOTHING, sources)
        .low();
  }

  private static List<Node> call(Builder ir, String name, Formula formula, Pair a, Pair b) {
    List<Wide> sources = List.of(new Wide(ir, a.dwords()), new Wide(ir, b.dwords()));
    return new Operation(name, F64, formula)
        .call(ir.constant(NOT_QUIETING.bits()), Host.NOTHING, sources)
        .dwords();
  }
}
