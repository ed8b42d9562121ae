package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.ValueFlow;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * Gives the opposite answer where two dwords of ballots are each tested for zero and the answers
 * are joined. No report says which answers are wrong, so this marks the shape and predicts no
 * value.
 */
final class NegatedZeroTest extends Model {
  private static final Map<Integer, Integer> TEST_UNDER_JOIN =
      Map.of(Spv.SpvOpLogicalAnd, Spv.SpvOpIEqual, Spv.SpvOpLogicalOr, Spv.SpvOpINotEqual);

  @Override
  void imitate(ModuleEditor editor) {
    ModuleIndex module = editor.module();
    ValueFlow flow = new ValueFlow(module);
    replaceEach(
        editor,
        join ->
            TEST_UNDER_JOIN.containsKey(join.opcode())
                && Arrays.stream(join.operands())
                    .mapToObj(module::definition)
                    .allMatch(
                        test ->
                            Objects.equals(TEST_UNDER_JOIN.get(join.opcode()), test.opcode())
                                && testsVotes(test, module, flow)),
        join ->
            editor.emit(
                Spv.SpvOpLogicalNot,
                join.type(),
                editor.emit(join.opcode(), join.type(), join.operands())));
  }

  private static boolean testsVotes(Statement test, ModuleIndex module, ValueFlow flow) {
    return IntStream.of(0, 1)
        .anyMatch(
            side ->
                module.constant(test.operand(side)).equals(OptionalInt.of(0))
                    && holdsVotes(test.operand(1 - side), module, flow));
  }

  /** A narrow subgroup builds a mask from several ballots, so bitwise logic is looked through. */
  private static boolean holdsVotes(int value, ModuleIndex module, ValueFlow flow) {
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(value));
    while (!open.isEmpty()) {
      int id = open.pop();
      Statement made = module.definition(id);
      if (made.is(Spv.SpvOpGroupNonUniformBallot)) {
        return true;
      }
      if (seen.add(id)) {
        open.addAll(flow.sources(id));
        switch (made.opcode()) {
          case Spv.SpvOpCompositeExtract, Spv.SpvOpShiftLeftLogical -> open.add(made.operand(0));
          case Spv.SpvOpBitwiseAnd, Spv.SpvOpBitwiseOr ->
              open.addAll(List.of(made.operand(0), made.operand(1)));
          case Spv.SpvOpSelect -> open.addAll(List.of(made.operand(1), made.operand(2)));
          default -> {}
        }
      }
    }
    return false;
  }
}
