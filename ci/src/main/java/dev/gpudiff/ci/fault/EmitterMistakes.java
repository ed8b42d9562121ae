package dev.gpudiff.ci.fault;

import dev.gpudiff.ci.fault.Fault.Kind;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/** The mistakes that can be made where the emitter writes SPIR-V. */
final class EmitterMistakes {
  static final List<Class<?>> WRITERS = List.of(FunctionWriter.class, ModuleWriter.class);

  /** Opcodes with the same types. A call that writes none of the keys alters no module. */
  private static final Map<Integer, Integer> CONFUSIONS =
      Map.ofEntries(
          Map.entry(Spv.SpvOpIAdd, Spv.SpvOpISub),
          Map.entry(Spv.SpvOpISub, Spv.SpvOpIAdd),
          Map.entry(Spv.SpvOpIMul, Spv.SpvOpIAdd),
          Map.entry(Spv.SpvOpUDiv, Spv.SpvOpUMod),
          Map.entry(Spv.SpvOpUMod, Spv.SpvOpUDiv),
          Map.entry(Spv.SpvOpBitwiseAnd, Spv.SpvOpBitwiseOr),
          Map.entry(Spv.SpvOpBitwiseOr, Spv.SpvOpBitwiseAnd),
          Map.entry(Spv.SpvOpLogicalAnd, Spv.SpvOpLogicalOr),
          Map.entry(Spv.SpvOpLogicalOr, Spv.SpvOpLogicalAnd),
          Map.entry(Spv.SpvOpShiftLeftLogical, Spv.SpvOpShiftRightLogical),
          Map.entry(Spv.SpvOpShiftRightLogical, Spv.SpvOpShiftLeftLogical),
          Map.entry(Spv.SpvOpIEqual, Spv.SpvOpINotEqual),
          Map.entry(Spv.SpvOpINotEqual, Spv.SpvOpIEqual),
          Map.entry(Spv.SpvOpULessThan, Spv.SpvOpULessThanEqual),
          Map.entry(Spv.SpvOpAtomicIAdd, Spv.SpvOpAtomicISub),
          Map.entry(Spv.SpvOpAtomicOr, Spv.SpvOpAtomicAnd));

  private EmitterMistakes() {}

  static Stream<Fault> at(Call call) {
    String name = call.method().getName();
    if (call.method().getDeclaringClass() == ModuleWriter.class) {
      return name.equals("uint")
          ? altered(call, Kind.OFF_BY_ONE, "is off by one", Mistakes::neighbour)
          : Stream.empty();
    }
    return switch (name) {
      case "value", "uint", "bool" ->
          altered(
              call,
              Kind.WRONG_OPERATION,
              "has another opcode",
              opcode -> CONFUSIONS.getOrDefault((Integer) opcode, (Integer) opcode));
      case "store" -> Stream.of(new Fault(call, Kind.DROPPED_STEP, "is left out", in -> in[0]));
      case "when" ->
          Stream.of(
              new Fault(
                  call,
                  Kind.DROPPED_STEP,
                  "loses its condition",
                  in -> {
                    ((Runnable) in[2]).run();
                    return in[0];
                  }));
      default -> Stream.empty();
    };
  }

  private static Stream<Fault> altered(
      Call call, Kind kind, String mistake, Function<Object, Object> ofFirstArgument) {
    return Stream.of(
        new Fault(
            call,
            kind,
            mistake,
            in -> {
              in[1] = ofFirstArgument.apply(in[1]);
              return Mistakes.invoke(call.method(), in);
            }));
  }
}
