package dev.gpudiff.recompiler.emit;

import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.pass.Rewrites;
import dev.gpudiff.recompiler.pass.Uniformity;
import java.util.function.ToIntFunction;

/**
 * How guest lanes become host invocations.
 *
 * @param subgroupSize the size of the subgroups that each run one wave, or 0 when lanes are laid
 *     straight onto the workgroup's invocations
 * @param fencesWait whether a fence is a control barrier, and not a memory barrier alone
 */
public record LaneMapping(int waveSize, int waves, int subgroupSize, boolean fencesWait) {
  public static final String MEMORY_FENCES = "memory-fences";
  public static final String INDEPENDENT_LANES = "independent-lanes";

  /** Chooses for a graph with no dead nodes. */
  public static LaneMapping choose(Graph graph, Request request, Rewrites rewrites) {
    Program program = request.program();
    DeviceProfile device = request.device();
    LaneMapping direct = new LaneMapping(program.waveSize(), program.wavesPerGroup(), 0, true);
    if (direct.invocations() <= device.maxInvocations()
        && isIndependent(graph)
        && rewrites.apply(INDEPENDENT_LANES, -1)) {
      return direct;
    }
    if (!device.has(Feature.SUBGROUP_EXCHANGE)
        || Integer.bitCount(device.subgroupSize()) != 1
        || program.waveSize() > 32 * device.subgroupSize()) {
      throw new UnsupportedException("waves need the device's subgroup ballot and shuffle");
    }
    boolean fencesWait =
        graph.nodes().stream().noneMatch(node -> node.op() == Op.FENCE)
            || !rewrites.apply(MEMORY_FENCES, -1);
    LaneMapping mapping =
        new LaneMapping(
            program.waveSize(), program.wavesPerGroup(), device.subgroupSize(), fencesWait);
    if (mapping.invocations() > device.maxInvocations()) {
      throw new UnsupportedException(
          program.wavesPerGroup()
              + " waves need "
              + mapping.invocations()
              + " invocations, past the device's maxComputeWorkGroupInvocations");
    }
    return mapping;
  }

  /** Returns how many loops over an invocation's lanes each block of a graph would be given. */
  public ToIntFunction<Block> laneLoops(Graph graph) {
    if (slots() == 1) {
      return block -> 0;
    }
    Schedule schedule = new Schedule(graph, Uniformity.inWave(graph), this);
    return block ->
        (int)
            schedule.stages(block).stream()
                .filter(stage -> !stage.lanes().isEmpty() || stage.writesPhis())
                .count();
  }

  /**
   * No lane sees another's registers, and all waves take one path, so that a workgroup barrier can
   * stand anywhere.
   */
  private static boolean isIndependent(Graph graph) {
    Uniformity uniformity = Uniformity.inWorkgroup(graph);
    return graph.nodes().stream()
            .noneMatch(node -> Uniformity.gathers(node) || node.op() == Op.SHUFFLE)
        && graph.blocks().stream()
            .flatMap(block -> block.conditions().stream())
            .noneMatch(uniformity::isPerLane);
  }

  boolean isDirect() {
    return subgroupSize == 0;
  }

  int invocations() {
    return waves * (isDirect() ? waveSize : subgroupSize);
  }

  /**
   * Returns how many lanes an invocation carries. Its slot k is lane {@code k * subgroupSize +
   * invocation}.
   */
  public int slots() {
    return isDirect() ? 1 : Math.max(1, waveSize / subgroupSize);
  }

  /**
   * Returns whether a subgroup has spare invocations. They repeat the wave's lanes, and write
   * nothing.
   */
  boolean hasSpares() {
    return subgroupSize > waveSize;
  }

  /** Returns whether the waves can be at different places when they reach a barrier. */
  boolean wavesDiverge() {
    return !isDirect() && waves > 1;
  }
}
