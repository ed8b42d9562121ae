package dev.gpudiff.recompiler.translate.floats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.translate.OneLane;
import dev.gpudiff.recompiler.translate.OneLane.Setting;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** On a host that follows IEEE 754, {@code native-floats} agrees with the exact translation. */
public class NativeFloatsTest {
  private static final Exact HALF = new Exact(FloatFormat.F16, Bench.KEEPING);
  private static final Exact SINGLE = new Exact(FloatFormat.F32, Bench.KEEPING);
  private static final double[] VALUES = {-2.5, -0.25, 0, 0.125, 1, 3.5};

  @DataProvider
  static Object[] operations() {
    return ("add sub subrev mul fma min max min3 max3 rndne trunc floor ceil fract rcp sqrt rsq log"
            + " exp sin cos cmp_lt cmp_nle cmp_gt cmp_nge cmp_eq cmp_neq cmp_lg")
        .split(" ");
  }

  @Test(dataProvider = "operations")
  void usesTheHostAndAgreesOnPlainValues(String operation) {
    for (Exact exact : List.of(HALF, SINGLE)) {
      String line = Bench.line(exact.format().mnemonic(operation));
      OneLane guest = Bench.lane(line, Bench.KEEPING, Set.of());
      OneLane host = onHost(line, Set.of());
      assertThat(host.inlined()).anyMatch(node -> node.op() == Op.HOST_FLOAT);
      for (double a : VALUES) {
        for (double b : VALUES) {
          long[] in = {exact.result(a), exact.result(b), exact.result(0.5)};
          assertThat(exact.value(host.run(in)))
              .as("%s of %s, %s", line, a, b)
              .isCloseTo(exact.value(guest.run(in)), within(1e-5));
          assertThat(host.vcc()).isEqualTo(guest.vcc());
        }
      }
    }
  }

  @Test
  void doublesStayExactOnADeviceWithoutThem() {
    String line = Bench.line("v_fma_f64");
    assertThat(onHost(line, Set.of()).inlined()).noneMatch(node -> node.type() == Type.F64);
    assertThat(onHost(line, Set.of(DeviceProfile.Feature.FLOAT64)).inlined())
        .anyMatch(node -> node.type() == Type.F64);
  }

  private static OneLane onHost(String line, Set<DeviceProfile.Feature> features) {
    Setting setting = new Setting(Bench.KEEPING, true, features, Set.of(NativeFloats.CHANGE));
    return new OneLane(Bench.translations(), line, setting, NativeFloatsTest::host);
  }

  private static int host(Node node, ToIntFunction<Node> values) {
    double[] in =
        node.inputs().stream()
            .mapToDouble(input -> Float.intBitsToFloat(values.applyAsInt(input)))
            .toArray();
    HostFloat operation = node.detail(HostFloat.class);
    return switch (operation) {
      case LESS -> in[0] < in[1] ? 1 : 0;
      case AT_MOST -> in[0] <= in[1] ? 1 : 0;
      case EQUAL -> in[0] == in[1] ? 1 : 0;
      case NOT_EQUAL -> in[0] < in[1] || in[0] > in[1] ? 1 : 0;
      case PACK_HALVES -> (int) (HALF.result(in[0]) | HALF.result(in[1]) << 16);
      case UNPACK_HALF ->
          (int) SINGLE.result(HALF.value(values.applyAsInt(node.input(0)) & 0xffff));
      default -> (int) SINGLE.result(number(operation, in));
    };
  }

  private static double number(HostFloat operation, double[] in) {
    return switch (operation) {
      case ADD -> in[0] + in[1];
      case SUB -> in[0] - in[1];
      case MUL -> in[0] * in[1];
      case DIV -> in[0] / Math.copySign(defined(Math.abs(in[1])), in[1]);
      case FMA -> Math.fma(in[0], in[1], in[2]);
      case MIN -> Math.min(in[0], in[1]);
      case MAX -> Math.max(in[0], in[1]);
      case ROUND_EVEN -> Math.rint(in[0]);
      case TRUNC -> (long) in[0];
      case FLOOR -> Math.floor(in[0]);
      case CEIL -> Math.ceil(in[0]);
      case FRACT -> in[0] - Math.floor(in[0]);
      case SIN -> Math.sin(in[0]);
      case COS -> Math.cos(in[0]);
      case EXP2 -> Math.pow(2, in[0]);
      case LOG2 -> Math.log(defined(in[0])) / Math.log(2);
      case SQRT -> Math.sqrt(defined(in[0]));
      case INVERSE_SQRT -> 1 / Math.sqrt(defined(in[0]));
      default -> throw new AssertionError(operation);
    };
  }

  private static double defined(double operand) {
    assertThat(operand).as("an operand for which SPIR-V defines a result").isPositive();
    return operand;
  }
}
