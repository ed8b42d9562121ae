package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ValueFlow;
import java.util.Set;
import java.util.stream.Collectors;
import org.lwjgl.util.spvc.Spv;

/** Makes an ordered not-equal true for NaN where a ballot takes it, in subgroups of any size. */
final class UnorderedBallot extends Model {
  @Override
  void imitate(ModuleEditor editor) {
    ValueFlow flow = new ValueFlow(editor.module());
    Set<Integer> votes =
        editor.module().statements().stream()
            .filter(each -> each.is(Spv.SpvOpGroupNonUniformBallot))
            .map(ballot -> flow.origin(ballot.operand(1)).id())
            .collect(Collectors.toSet());
    replaceEach(
        editor,
        each -> each.is(Spv.SpvOpFOrdNotEqual) && votes.contains(each.id()),
        compare -> editor.bool(Spv.SpvOpFUnordNotEqual, compare.operands()));
  }
}
