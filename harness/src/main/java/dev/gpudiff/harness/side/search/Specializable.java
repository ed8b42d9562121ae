package dev.gpudiff.harness.side.search;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.reflect.Unrolling;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.lwjgl.util.spvc.Spv;

/**
 * What a module says of its specialization constants.
 *
 * @param defaults by id, their values when they are given none
 * @param axes for x, y and z, the id of the one that is the workgroup's size, or -1
 * @param counts the ids of the others that may bound an unrolled loop
 */
record Specializable(Map<Integer, Integer> defaults, List<Integer> axes, List<Integer> counts) {
  /** How many times as far as at the start a specialization may have loops unrolled. */
  private static final int MOST_GROWTH = 8;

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
    List<Integer> axes =
        Arrays.stream(size)
            .mapToObj(id -> annotations.of(id, Spv.SpvDecorationSpecId).orElse(-1))
            .toList();
    return new Specializable(
        defaults,
        axes,
        Unrolling.constantsOf(module).stream().filter(id -> !axes.contains(id)).toList());
  }

  /** Returns a launch in which those of the counts that were changed unroll only so much more. */
  Launch tamed(Launch launch, Launch start) {
    Map<Integer, Integer> values = new TreeMap<>(launch.specialization());
    ToDoubleFunction<Integer> growth =
        id ->
            Math.max(
                1, (double) count(values, id) / Math.max(1, count(start.specialization(), id)));
    while (counts.stream().mapToDouble(growth).reduce(1, (a, b) -> a * b) > MOST_GROWTH) {
      int largest = Collections.max(counts, Comparator.comparingDouble(growth));
      values.put(largest, (int) (count(values, largest) / 2));
      values.remove(largest, defaults.get(largest));
    }
    return new Launch(launch.buffers(), launch.pushConstants(), values, launch.groups());
  }

  private long count(Map<Integer, Integer> values, int id) {
    return Integer.toUnsignedLong(values.getOrDefault(id, defaults.getOrDefault(id, 0)));
  }
}
