package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The floats of memory instructions: atomics, and the components of buffer formats. Only atomics
 * read the MODE register, and only for what it says of denormals.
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

  /** Keeps denormals, and widens a signalling NaN as it is. */
  private static final FloatMode KEEPING = new FloatMode(0, 0, 3, 3, false, false);

  private MemoryFloats() {}

  /** The updates of a float in memory, of one dword or two. Each returns the new value. */
  public record Atomics(Builder ir, Node mode, List<Node> memory) {
    public List<Node> add(List<Node> data) {
      return call("atomic_add", in -> Sums.add(fixed(in), in.real(1), in.real(0)), data);
    }

    public List<Node> min(List<Node> data) {
      return call("atomic_min", in -> Order.min(fixed(in), in.real(1), in.real(0)), data);
    }

    public List<Node> max(List<Node> data) {
      return call("atomic_max", in -> Order.max(fixed(in), in.real(1), in.real(0)), data);
    }

    public List<Node> swapIfEqual(List<Node> data, List<Node> comparand) {
      Formula swap = in -> in.bits(0).unless(Order.isEqual(in.real(0), in.real(2)), in.bits(1));
      return run("atomic_swap", swap, List.of(memory, data, comparand));
    }

    private static Mode fixed(Sources in) {
      return in.mode().rounding(Rounding.NEAREST_EVEN).quieting(true);
    }

    private List<Node> call(String name, Function<Sources, Real> update, List<Node> data) {
      return run(name, in -> update.apply(in).bits(), List.of(memory, data));
    }

    private List<Node> run(String name, Formula formula, List<List<Node>> sources) {
      return new Operation(name, memory.size() == 2 ? F64 : F32, formula)
          .call(mode, Host.NOTHING, sources.stream().map(dwords -> new Wide(ir, dwords)).toList())
          .dwords();
    }
  }

  /** Returns a register's value for the component in the lowest bits of a dword. */
  public static Node load(Builder ir, Node bits, Node width, Node number) {
    return call(ir, "load_component", KEEPING, in -> Component.of(in).load(), bits, width, number);
  }

  /** Returns the component, zero-extended, for a register's value. */
  public static Node store(Builder ir, Node value, Node width, Node number) {
    return call(
        ir, "store_component", KEEPING, in -> Component.of(in).store(), value, width, number);
  }

  /** Returns, zero-extended, the half that a {@code d16} load makes of a loaded value. */
  public static Node narrow(Builder ir, Node value, Node number) {
    Formula narrow =
        in ->
            new Component(in.mode(), in.dword(0), in.ir().constant(Short.SIZE), in.dword(1))
                .narrow(in.mode(F16));
    return call(ir, "narrow_component", KEEPING, narrow, value, number);
  }

  /** Returns the value that a {@code d16} store makes of the low half of a dword. */
  public static Node widen(Builder ir, Node half, Node number) {
    return call(ir, "widen_component", KEEPING, MemoryFloats::widened, half, number);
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

  private static Node call(Builder ir, String name, FloatMode mode, Formula formula, Node... in) {
    List<Wide> sources = Stream.of(in).map(dword -> Wide.of(ir, dword)).toList();
    return new Operation(name, F32, formula)
        .call(ir.constant(mode.bits()), Host.NOTHING, sources)
        .low();
  }
}
