package dev.gpudiff.spirv.interpret;

import static dev.gpudiff.spirv.interpret.Machine.SUBGROUP_SIZE;

import java.util.List;
import org.lwjgl.util.spvc.Spv;

/** What invocations know of their place in a dispatch. They are numbered group after group. */
record BuiltIns(List<Integer> groups, List<Integer> workgroup, int groupSize) {
  long value(int builtIn, int component, int invocation) {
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
