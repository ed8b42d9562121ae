package dev.gpudiff.harness.recompiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * A device of any subgroup size, with 32-bit integers only. It is as unhelpful as Vulkan allows:
 * each invocation runs alone for as long as it can, the last one first, so a missing barrier shows.
 * It is kinder in one way: a subgroup meets at a memory barrier, as one that runs in step does.
 */
record InterpretedDevice(int subgroupSize) implements Device {
  @Override
  public DeviceInfo info() {
    return new DeviceInfo(
        "interpreted-" + subgroupSize, "", DeviceInfo.Kind.SOFTWARE, "", "", "", "", 0, 0, "");
  }

  @Override
  public DeviceProfile profile() {
    return new DeviceProfile(
        subgroupSize, 1024, 64 << 10, Set.of(DeviceProfile.Feature.SUBGROUP_EXCHANGE));
  }

  @Override
  public Ending dispatch(Job job) {
    ParsedModule module = new ParsedModule(job.shader().spirv(), job.shader().specialization());
    Map<Integer, int[]> buffers = new HashMap<>();
    for (Resource.Buffer buffer : job.buffers()) {
      int[] dwords = new int[buffer.size() / 4];
      ByteBuffer.wrap(Arrays.copyOf(buffer.content(), buffer.size()))
          .order(ByteOrder.LITTLE_ENDIAN)
          .asIntBuffer()
          .get(dwords);
      buffers.put(binding(buffer), dwords);
    }
    Dim3 groups = job.groups();
    for (int group = 0; group < groups.volume(); group++) {
      runGroup(
          module,
          buffers,
          new int[] {
            group % groups.x(), group / groups.x() % groups.y(), group / groups.x() / groups.y()
          });
    }
    return new Ending.Completed(
        job.buffers().stream()
            .filter(Resource.Buffer::output)
            .map(buffer -> Dwords.toBytes(buffers.get(binding(buffer))))
            .toList(),
        List.of());
  }

  private void runGroup(ParsedModule module, Map<Integer, int[]> buffers, int[] groupId) {
    Map<Integer, int[]> shared = new HashMap<>();
    List<HostInvocation> all =
        IntStream.range(0, module.invocations)
            .mapToObj(
                index ->
                    new HostInvocation(
                        module,
                        (id, junk) -> {
                          Integer binding =
                              module.decorations.get(List.of(id, Spv.SpvDecorationBinding));
                          return switch (module.decorations.getOrDefault(
                              List.of(id, Spv.SpvDecorationBuiltIn), -1)) {
                            case Spv.SpvBuiltInWorkgroupId -> groupId;
                            case Spv.SpvBuiltInLocalInvocationIndex -> new int[] {index};
                            case Spv.SpvBuiltInSubgroupId -> new int[] {index / subgroupSize};
                            case Spv.SpvBuiltInSubgroupLocalInvocationId ->
                                new int[] {index % subgroupSize};
                            default ->
                                binding != null
                                    ? buffers.get(binding)
                                    : shared.computeIfAbsent(id, key -> junk);
                          };
                        }))
            .toList();
    while (!all.get(0).hasEnded()) {
      for (int first = (all.size() - 1) / subgroupSize * subgroupSize;
          first >= 0;
          first -= subgroupSize) {
        runSubgroup(all.subList(first, Math.min(all.size(), first + subgroupSize)));
      }
      assertTogether(all);
      all.stream().filter(invocation -> !invocation.hasEnded()).forEach(HostInvocation::resume);
    }
  }

  /** Runs until the end or a workgroup barrier. */
  private static void runSubgroup(List<HostInvocation> subgroup) {
    while (true) {
      for (int index = subgroup.size() - 1; index >= 0; index--) {
        subgroup.get(index).run();
      }
      assertTogether(subgroup);
      HostInvocation first = subgroup.get(0);
      if (first.hasEnded()
          || first.opcode() == Spv.SpvOpControlBarrier
              && first.operand(1) == Spv.SpvScopeWorkgroup) {
        return;
      }
      if (first.opcode() == Spv.SpvOpControlBarrier || first.opcode() == Spv.SpvOpMemoryBarrier) {
        subgroup.forEach(HostInvocation::resume);
        continue;
      }
      int[] given = subgroup.stream().mapToInt(invocation -> invocation.operand(4)).toArray();
      if (first.opcode() == Spv.SpvOpGroupNonUniformShuffle) {
        subgroup.forEach(invocation -> invocation.resume(given[invocation.operand(5)]));
      } else {
        int[] ballot = new int[4];
        IntStream.range(0, given.length)
            .forEach(index -> ballot[index / 32] |= given[index] << index % 32);
        subgroup.forEach(invocation -> invocation.resume(ballot));
      }
    }
  }

  private static void assertTogether(List<HostInvocation> invocations) {
    assertThat(invocations.stream().mapToInt(HostInvocation::position).distinct().count())
        .as("places at which invocations wait for one another")
        .isOne();
  }

  private static int binding(Resource.Buffer buffer) {
    return buffer.slot().orElseThrow().binding();
  }

  @Override
  public Optional<String> retirement() {
    return Optional.empty();
  }

  @Override
  public void close() {}
}
