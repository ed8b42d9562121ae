package dev.gpudiff.recompiler.translate.floats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Evaluator;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Routine;
import dev.gpudiff.recompiler.ir.Type;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The components of buffer formats, and the float atomics. */
public class MemoryFloatsTest {
  @Test
  void everyNormLoadsAsTheNearestFloatAndStoresBack() {
    ToIntFunction<int[]> load =
        compiled((ir, in) -> MemoryFloats.load(ir, in.get(0), in.get(1), in.get(2)));
    ToIntFunction<int[]> store =
        compiled((ir, in) -> MemoryFloats.store(ir, in.get(0), in.get(1), in.get(2)));
    for (int width : new int[] {2, 8, 10, 11, 16}) {
      for (int number : new int[] {MemoryFloats.UNORM, MemoryFloats.SNORM}) {
        int mask = Arithmetic.lowMask(width);
        int max = mask >> number;
        for (int integer = number == MemoryFloats.SNORM ? -max : 0; integer <= max; integer++) {
          int loaded = load.applyAsInt(new int[] {integer, width, number});
          assertThat(loaded).isEqualTo(Float.floatToIntBits((float) integer / max));
          assertThat(store.applyAsInt(new int[] {loaded, width, number})).isEqualTo(integer & mask);
        }
      }
    }
  }

  @DataProvider
  static Object[][] loads() {
    return new Object[][] {
      {0x80, 8, MemoryFloats.SNORM, bits(-1)},
      {0x1ff, 8, MemoryFloats.USCALED, bits(255)},
      {0x200, 10, MemoryFloats.SSCALED, bits(-512)},
      {0x8000, 16, MemoryFloats.SINT, -0x8000},
      {-1, 32, MemoryFloats.UINT, -1},
      {0x7f80_0001, 32, MemoryFloats.FLOAT, 0x7f80_0001},
      {0x8001, 16, MemoryFloats.FLOAT, bits(-0x1p-24f)},
      {0x3e0, 11, MemoryFloats.FLOAT, bits(1.5f)},
      {0x3e1, 10, MemoryFloats.FLOAT, 0x7f84_0000},
    };
  }

  @Test(dataProvider = "loads")
  void loads(int component, int width, int number, int value) {
    assertThat(
            value(
                ir ->
                    MemoryFloats.load(
                        ir, ir.constant(component), ir.constant(width), ir.constant(number))))
        .isEqualTo(value);
  }

  @DataProvider
  static Object[][] stores() {
    return new Object[][] {
      {bits(0.5f), 8, MemoryFloats.UNORM, 128},
      {bits(-2), 8, MemoryFloats.SNORM, 0x81},
      {bits(Float.NaN), 16, MemoryFloats.SNORM, 0},
      {bits(-1e9f), 8, MemoryFloats.SSCALED, 0x80},
      {bits(2.9f), 2, MemoryFloats.USCALED, 2},
      {-1, 10, MemoryFloats.UINT, 0x3ff},
      {-1000, 8, MemoryFloats.SINT, 0x80},
      {bits(-1e9f), 16, MemoryFloats.FLOAT, 0xfbff},
      {bits(-1), 11, MemoryFloats.FLOAT, 0},
      {bits(-0f), 11, MemoryFloats.FLOAT, 0},
      {0x7fa0_0000, 11, MemoryFloats.FLOAT, 0x7d0},
      {0xff80_0001, 10, MemoryFloats.FLOAT, 0x3f0},
    };
  }

  @Test(dataProvider = "stores")
  void stores(int value, int width, int number, int component) {
    assertThat(
            value(
                ir ->
                    MemoryFloats.store(
                        ir, ir.constant(value), ir.constant(width), ir.constant(number))))
        .isEqualTo(component);
  }

  @Test
  void halvesAreFloatsUnlessTheNumberIsAnInteger() {
    ToIntFunction<int[]> narrow =
        compiled((ir, in) -> MemoryFloats.narrow(ir, in.get(0), in.get(1)));
    ToIntFunction<int[]> widen = compiled((ir, in) -> MemoryFloats.widen(ir, in.get(0), in.get(1)));
    assertThat(narrow.applyAsInt(new int[] {bits(2051), MemoryFloats.USCALED})).isEqualTo(0x6802);
    assertThat(narrow.applyAsInt(new int[] {-2, MemoryFloats.SINT})).isEqualTo(0xfffe);
    assertThat(narrow.applyAsInt(new int[] {-2, MemoryFloats.UINT})).isEqualTo(0xffff);
    assertThat(narrow.applyAsInt(new int[] {bits(2051), MemoryFloats.FLOAT})).isEqualTo(0x6801);
    assertThat(widen.applyAsInt(new int[] {0x1_bc00, MemoryFloats.SNORM})).isEqualTo(bits(-1));
    assertThat(widen.applyAsInt(new int[] {0xfffe, MemoryFloats.SINT})).isEqualTo(-2);
    assertThat(widen.applyAsInt(new int[] {-2, MemoryFloats.UINT})).isEqualTo(0xfffe);
  }

  @Test
  void atomicsFlushByTheModeAndAlwaysQuiet() {
    FloatMode flushing = FloatMode.DEFAULT;
    assertThat(atomic(Bench.KEEPING, 1, 1, MemoryFloats.Atomics::add)).isEqualTo(2);
    assertThat(atomic(flushing, 1, 1, MemoryFloats.Atomics::add)).isZero();
    assertThat(atomic(flushing, 1, 0x7f80_0001, MemoryFloats.Atomics::add)).isEqualTo(0x7fc0_0001);
    assertThat(atomic(flushing, 0x7f80_0001, 1, MemoryFloats.Atomics::min)).isEqualTo(0x7fc0_0001);
    assertThat(atomic(Bench.KEEPING, 1, 2, MemoryFloats.Atomics::max)).isEqualTo(2);
    assertThat(atomic(flushing, 1, 2, MemoryFloats.Atomics::max)).isZero();
    assertThat(atomic(flushing, 0, 2, (memory, data) -> memory.swapIfEqual(data, data)))
        .isEqualTo(2);
    assertThat(atomic(Bench.KEEPING, 0, 2, (memory, data) -> memory.swapIfEqual(data, data)))
        .isZero();
  }

  private static int atomic(
      FloatMode mode,
      int old,
      int data,
      BiFunction<MemoryFloats.Atomics, List<Node>, List<Node>> update) {
    return value(
        ir ->
            update
                .apply(
                    new MemoryFloats.Atomics(
                        ir, ir.constant(mode.bits()), List.of(ir.constant(old))),
                    List.of(ir.constant(data)))
                .get(0));
  }

  private static int bits(float value) {
    return Float.floatToIntBits(value);
  }

  private static int value(Function<Builder, Node> expression) {
    return compiled((ir, in) -> expression.apply(ir)).applyAsInt(new int[0]);
  }

  private static ToIntFunction<int[]> compiled(BiFunction<Builder, List<Node>, Node> expression) {
    Graph graph = new Graph();
    Routine routine =
        graph.routine(
            "test",
            Collections.nCopies(3, Type.U32),
            (ir, in) -> List.of(expression.apply(ir, in)));
    Evaluator evaluator = new Evaluator(graph, new HostileHost());
    return arguments -> evaluator.call(routine, arguments)[0];
  }
}
