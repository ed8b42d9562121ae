package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.ValueFlow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/**
 * Drops the cut to 16 bits after a 32-bit multiply whose factors both provably fit in 16 bits. The
 * cut may be a mask, a field extract or a pair of shifts.
 */
final class UncutProduct extends Model {
  private static final int HALF = 16;
  private static final int LOW_HALF = 0xffff;
  private static final int WIDE_FIELD = 24;

  /** An instruction that keeps the low half of {@code operand}, which is a copy of the product. */
  private record Cut(Statement statement, int operand, Statement product) {}

  @Override
  void imitate(ModuleEditor editor) {
    for (Cut cut : cuts(editor.module())) {
      widenFactors(editor, cut.product());
      // Unlike a copy, an OR may change the signedness, as the cut could.
      editor.replace(
          cut.statement(),
          () ->
              editor.emit(
                  Spv.SpvOpBitwiseOr, cut.statement().type(), cut.operand(), cut.operand()));
    }
  }

  @Override
  void avoid(ModuleEditor editor) {
    cuts(editor.module()).forEach(cut -> widenFactors(editor, cut.product()));
  }

  private static void widenFactors(ModuleEditor editor, Statement product) {
    IntUnaryOperator widen =
        factor ->
            editor.emit(
                Spv.SpvOpBitFieldUExtract,
                editor.typeOf(factor),
                factor,
                editor.constant(0),
                editor.constant(WIDE_FIELD));
    editor.replace(
        product,
        () ->
            editor.emit(
                Spv.SpvOpIMul,
                product.type(),
                Arrays.stream(product.operands()).map(widen).toArray()));
  }

  private static List<Cut> cuts(ModuleIndex module) {
    ValueFlow flow = new ValueFlow(module);
    List<Cut> cuts = new ArrayList<>();
    for (Statement statement : module.statements()) {
      if (module.integerWidth(statement.type()) == Integer.SIZE) {
        halved(statement, module, flow)
            .mapToObj(operand -> new Cut(statement, operand, flow.origin(operand)))
            .filter(cut -> cut.product().is(Spv.SpvOpIMul))
            .forEach(cuts::add);
      }
    }
    if (!cuts.isEmpty()) {
      Ranges ranges = new Ranges(module, flow);
      cuts.removeIf(
          cut -> !Arrays.stream(cut.product().operands()).allMatch(id -> ranges.fits(id, HALF)));
    }
    return cuts;
  }

  /** Returns the value whose low half an instruction yields, if it does. */
  private static IntStream halved(Statement statement, ModuleIndex module, ValueFlow flow) {
    BiPredicate<Integer, Integer> holds =
        (id, value) -> module.constant(flow.origin(id).id()).equals(OptionalInt.of(value));
    int[] in = statement.operands();
    return switch (statement.opcode()) {
      case Spv.SpvOpBitwiseAnd ->
          IntStream.of(0, 1)
              .filter(side -> holds.test(in[1 - side], LOW_HALF))
              .map(side -> in[side]);
      case Spv.SpvOpBitFieldUExtract ->
          IntStream.of(in[0]).filter(id -> holds.test(in[1], 0) && holds.test(in[2], HALF));
      case Spv.SpvOpShiftRightLogical ->
          Stream.of(module.definition(in[0]))
              .filter(left -> left.is(Spv.SpvOpShiftLeftLogical))
              .filter(left -> holds.test(left.operand(1), HALF) && holds.test(in[1], HALF))
              .mapToInt(left -> left.operand(0));
      default -> IntStream.empty();
    };
  }
}
