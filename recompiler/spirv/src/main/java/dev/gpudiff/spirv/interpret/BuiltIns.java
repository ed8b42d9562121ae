package dev.gpudiff.spirv.interpret;

import static dev.gpudiff.spirv.interpret.Machine.SUBGROUP_SIZE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** What invocations know of their place in a dispatch. They are numbered group after group. */
final class BuiltIns {
  /** By built-in and component, what each invocation of a group has more than its first. */
  private final Map<List<Integer>, long[]> steps = new HashMap<>();

  private List<Integer> groups = List.of();
  private List<Integer> workgroup = List.of();
  private int groupSize;

  /** Starts a dispatch. */
  void start(List<Integer> counts, List<Integer> size) {
    if (!size.equals(workgroup)) {
      steps.clear();
    }
    groups = counts;
    workgroup = size;
    groupSize = size.get(0) * size.get(1) * size.get(2);
  }

  /** Gives the lanes of some whole groups their values, from an invocation on. */
  void fill(long[] lanes, int count, int builtIn, int component, int first) {
    long[] own =
        steps.computeIfAbsent(
            List.of(builtIn, component),
            key ->
                IntStream.range(0, groupSize)
                    .mapToLong(
                        local -> value(builtIn, component, local) - value(builtIn, component, 0))
                    .toArray());
    for (int start = 0; start < count; start += groupSize) {
      long least = value(builtIn, component, first + start);
      for (int local = 0; local < groupSize; local++) {
        lanes[start + local] = least + own[local];
      }
    }
  }

  private long value(int builtIn, int component, int invocation) {
    int local = invocation % groupSize;
    int group = invocation / groupSize;
    long own = 1L << local % SUBGROUP_SIZE;
    long word = component == 0 ? -1L >>> SUBGROUP_SIZE : 0;
    return switch (builtIn) {
      case Spv.SpvBuiltInNumWorkgroups -> groups.get(component);
      case Spv.SpvBuiltInWorkgroupSize -> workgroup.get(component);
      case Spv.SpvBuiltInWorkgroupId -> along(component, group, groups);
      case Spv.SpvBuiltInLocalInvocationId -> along(component, local, workgroup);
      case Spv.SpvBuiltInGlobalInvocationId ->
          along(component, group, groups) * workgroup.get(component)
              + along(component, local, workgroup);
      case Spv.SpvBuiltInLocalInvocationIndex -> local;
      case Spv.SpvBuiltInSubgroupSize -> SUBGROUP_SIZE;
      case Spv.SpvBuiltInNumSubgroups -> (groupSize + SUBGROUP_SIZE - 1) / SUBGROUP_SIZE;
      case Spv.SpvBuiltInSubgroupId -> local / SUBGROUP_SIZE;
      case Spv.SpvBuiltInSubgroupLocalInvocationId -> local % SUBGROUP_SIZE;
      case Spv.SpvBuiltInSubgroupEqMask -> word & own;
      case Spv.SpvBuiltInSubgroupGeMask -> word & -own;
      case Spv.SpvBuiltInSubgroupGtMask -> word & -2 * own;
      case Spv.SpvBuiltInSubgroupLeMask -> word & 2 * own - 1;
      case Spv.SpvBuiltInSubgroupLtMask -> word & own - 1;
      case Spv.SpvBuiltInDeviceIndex -> 0;
      default -> throw new NotInterpreted("the built-in with number " + builtIn);
    };
  }

  private static long along(int axis, int index, List<Integer> size) {
    int rest = index;
    for (int before = 0; before < axis; before++) {
      rest /= size.get(before);
    }
    return rest % size.get(axis);
  }
}
