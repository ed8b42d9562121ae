package dev.gpudiff.ci.fault;

import dev.gpudiff.ci.fault.Fault.Kind;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/** The mistakes that can be made where the emitter writes SPIR-V. */
final class EmitterMistakes {
  static final List<Class<?>> WRITERS = List.of(FunctionWriter.class, ModuleWriter.class);

  /** Opcodes with the same types. */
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
          Map.entry(Spv.SpvOpULessThanEqual, Spv.SpvOpULessThan),
          Map.entry(Spv.SpvOpSLessThan, Spv.SpvOpULessThan),
          Map.entry(Spv.SpvOpSLessThanEqual, Spv.SpvOpSLessThan),
          Map.entry(Spv.SpvOpSGreaterThan, Spv.SpvOpUGreaterThan),
          Map.entry(Spv.SpvOpBitwiseXor, Spv.SpvOpBitwiseOr),
          Map.entry(Spv.SpvOpLogicalNotEqual, Spv.SpvOpLogicalOr),
          Map.entry(Spv.SpvOpShiftRightArithmetic, Spv.SpvOpShiftRightLogical),
          Map.entry(Spv.SpvOpBitFieldSExtract, Spv.SpvOpBitFieldUExtract),
          Map.entry(Spv.SpvOpBitFieldUExtract, Spv.SpvOpBitFieldSExtract),
          Map.entry(Spv.SpvOpUMulExtended, Spv.SpvOpSMulExtended),
          Map.entry(Spv.SpvOpSMulExtended, Spv.SpvOpUMulExtended),
          Map.entry(Spv.SpvOpAtomicUMin, Spv.SpvOpAtomicSMin),
          Map.entry(Spv.SpvOpAtomicIAdd, Spv.SpvOpAtomicISub),
          Map.entry(Spv.SpvOpAtomicOr, Spv.SpvOpAtomicAnd));

  /** Opcodes whose last two operands have one type, and may not change places. */
  private static final Set<Integer> ORDERED =
      Set.of(
          Spv.SpvOpISub,
          Spv.SpvOpUDiv,
          Spv.SpvOpUMod,
          Spv.SpvOpShiftLeftLogical,
          Spv.SpvOpShiftRightLogical,
          Spv.SpvOpShiftRightArithmetic,
          Spv.SpvOpULessThan,
          Spv.SpvOpULessThanEqual,
          Spv.SpvOpSLessThan,
          Spv.SpvOpSLessThanEqual,
          Spv.SpvOpSGreaterThan,
          Spv.SpvOpSelect);

  /** Statements without which a module is still valid. */
  private static final Set<Integer> EFFECTS =
      Set.of(
          Spv.SpvOpStore,
          Spv.SpvOpAtomicStore,
          Spv.SpvOpImageWrite,
          Spv.SpvOpControlBarrier,
          Spv.SpvOpMemoryBarrier);

  private EmitterMistakes() {}

  static Stream<Fault> at(Call call) {
    if (call.method().getDeclaringClass() == ModuleWriter.class) {
      return call.name().equals("uint") ? Stream.of(offByOne(call)) : Stream.empty();
    }
    return switch (call.name()) {
      case "value", "uint", "bool" -> Stream.of(otherOpcode(call), swapped(call));
      case "store" -> Stream.of(new Fault(call, Kind.DROPPED_STEP, "is left out", in -> in[0]));
      case "statement" ->
          Stream.of(
              new Fault(
                  call,
                  Kind.DROPPED_STEP,
                  "is left out",
                  in -> EFFECTS.contains(in[1]),
                  in -> EFFECTS.contains(in[1]) ? in[0] : call.run(in)));
      case "when" ->
          unconditional(
              call,
              in -> {
                ((Runnable) in[2]).run();
                return in[0];
              });
      case "whenOrZero" -> unconditional(call, in -> ((IntSupplier) in[3]).getAsInt());
      default -> Stream.empty();
    };
  }

  private static Stream<Fault> unconditional(Call call, Function<Object[], Object> effect) {
    return Stream.of(new Fault(call, Kind.DROPPED_STEP, "loses its condition", effect));
  }

  private static Fault offByOne(Call call) {
    return new Fault(
        call,
        Kind.OFF_BY_ONE,
        "is off by one",
        in -> {
          in[1] = Mistakes.neighbour(in[1]);
          return call.run(in);
        });
  }

  private static Fault otherOpcode(Call call) {
    return new Fault(
        call,
        Kind.WRONG_OPERATION,
        "has another opcode",
        in -> CONFUSIONS.containsKey(in[1]),
        in -> {
          in[1] = CONFUSIONS.getOrDefault(in[1], (Integer) in[1]);
          return call.run(in);
        });
  }

  private static Fault swapped(Call call) {
    return new Fault(
        call,
        Kind.SWAPPED_OPERANDS,
        "operands are swapped",
        in -> ORDERED.contains(in[1]),
        in -> {
          if (ORDERED.contains(in[1])) {
            int[] right = (int[]) in[in.length - 1];
            int[] wrong = right.clone();
            wrong[right.length - 1] = right[right.length - 2];
            wrong[right.length - 2] = right[right.length - 1];
            in[in.length - 1] = wrong;
          }
          return call.run(in);
        });
  }
}
