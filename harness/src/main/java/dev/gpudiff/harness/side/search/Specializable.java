package dev.gpudiff.harness.side.search;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.util.spvc.Spv;

/**
 * What a module says of its specialization constants.
 *
 * @param defaults by id, their values when they are given none
 * @param axes for x, y and z, the id of the one that is the workgroup's size, or -1
 */
record Specializable(Map<Integer, Integer> defaults, List<Integer> axes) {
  static Specializable of(ModuleIndex module) {
    Annotations annotations = new Annotations(module);
    Map<Integer, Integer> defaults = new HashMap<>();
    int[] size = new int[3];
    for (Statement each : module.statements()) {
      int flag = each.is(Spv.SpvOpSpecConstantTrue) ? 1 : 0;
      annotations
          .of(each.id(), Spv.SpvDecorationSpecId)
          .ifPresent(
              id -> defaults.put(id, each.is(Spv.SpvOpSpecConstant) ? each.operand(0) : flag));
      if (each.is(Spv.SpvOpExecutionModeId) && each.operand(1) == Spv.SpvExecutionModeLocalSizeId) {
        size = each.operandsFrom(2);
      } else if (each.is(Spv.SpvOpSpecConstantComposite)
          && annotations.of(each.id(), Spv.SpvDecorationBuiltIn).isPresent()) {
        size = each.operands();
      }
    }
    return new Specializable(
        defaults,
        Arrays.stream(size)
            .mapToObj(id -> annotations.of(id, Spv.SpvDecorationSpecId).orElse(-1))
            .toList());
  }
}
