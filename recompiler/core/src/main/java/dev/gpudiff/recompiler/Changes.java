package dev.gpudiff.recompiler;

import dev.gpudiff.recompiler.Change.Kind;
import dev.gpudiff.recompiler.emit.LaneMapping;
import dev.gpudiff.recompiler.memory.MemoryPlan;
import dev.gpudiff.recompiler.memory.SpanReads;
import dev.gpudiff.recompiler.pass.DeadCode;
import dev.gpudiff.recompiler.pass.DescriptorShapes;
import dev.gpudiff.recompiler.pass.FlatSkips;
import dev.gpudiff.recompiler.pass.RedundantValues;
import dev.gpudiff.recompiler.rule.BitcastRules;
import dev.gpudiff.recompiler.rule.ConstantRules;
import dev.gpudiff.recompiler.rule.KnownBitsRules;
import dev.gpudiff.recompiler.rule.Simplifier;
import dev.gpudiff.recompiler.rule.ZeroTestRules;
import dev.gpudiff.recompiler.table.SharedRoutines;
import dev.gpudiff.recompiler.translate.image.ImageTranslations;
import java.util.List;
import java.util.stream.Stream;

/** Every change, declared once. */
public final class Changes {
  static final String SPIRV_OPT = "spirv-opt";

  private static final List<Change> ALL =
      List.of(
          optimization(BitcastRules.NAME, "Cancel each cast to float and back"),
          optimization(
              KnownBitsRules.NAME,
              "Track which bits a value can hold and which its user reads",
              optimization(
                  KnownBitsRules.IDLE_MASK,
                  "Drop a mask that clears no possible bit, and a merged part with no bit under the mask"),
              optimization(KnownBitsRules.NESTED_MASKS, "Make one mask of two"),
              optimization(
                  KnownBitsRules.LOOK_THROUGH,
                  "Let an extract, shift or mask skip masks and merged parts that do not matter to it"),
              optimization(KnownBitsRules.SHIFT_PAIR, "Make a mask of a shift left and back"),
              optimization(
                  KnownBitsRules.WHOLE_EXTRACT,
                  "Drop an extract from bit 0 that covers every possible bit"),
              optimization(
                  KnownBitsRules.JOINED_MASKS,
                  "Make one mask of the OR of two masked parts of a word"),
              optimization(
                  KnownBitsRules.SHIFTED_EXTRACT,
                  "Let an extract of a left shift read the unshifted word")),
          change(
              "wide-multiply-factors",
              Kind.WORKAROUND,
              "Read the factors of a 16-bit multiply as 24-bit fields, for AMD's Windows driver"),
          change(
              Simplifier.KEEP_MULTIPLY_FACTORS,
              Kind.WORKAROUND,
              "Make known-bits spare an extract that feeds a multiply"),
          change(
              ZeroTestRules.NAME,
              Kind.WORKAROUND,
              "Test two dwords for zero by their OR, for AMD's Windows driver"),
          change(
              LaneMapping.MEMORY_FENCES,
              Kind.WORKAROUND,
              "Order a wave's accesses with no subgroup control barrier, for AMD's Windows driver"),
          optimization(
              RedundantValues.NAME, "Reuse a pure value that a dominating block already computed"),
          optimization(
              ConstantRules.NAME,
              "Compute operations on constants, and drop those that a constant makes idle"),
          optimization(DeadCode.NAME, "Drop vector results that reach neither memory nor a branch"),
          optimization(
              SpanReads.NAME,
              "Let adjacent dword loads from one address share a look-up in the range table"),
          optimization(
              MemoryPlan.DEVICE_ADDRESSES,
              "Reach guest memory by buffer device address, where the device has them"),
          optimization(
              DescriptorShapes.SPECIALIZE,
              "Fold the shape of buffers that user data describes into the SPIR-V"),
          optimization(
              ImageTranslations.ARRAYS,
              "Bind a table of images as an array and index it, where the device can"),
          optimization(
              ImageTranslations.WATERFALLS,
              "Run a waterfall loop once, with each lane's own index of an image"),
          new Change(
              SPIRV_OPT,
              "Run the optimizer of SPIRV-Tools on the module",
              Kind.OPTIMIZATION,
              false,
              true,
              List.of()),
          change(
              LaneMapping.INDEPENDENT_LANES,
              Kind.LOWERING,
              "Give each lane an invocation when nothing depends on how lanes form waves"),
          change(
              FlatSkips.NAME,
              Kind.LOWERING,
              "Drop a branch around a block that does nothing when no lane is active"),
          change(
              SharedRoutines.NAME,
              Kind.LOWERING,
              "Run a long program from a table of steps, so that drivers compile each kind of step once"),
          new Change(
              SharedRoutines.EVERYWHERE,
              "Run every program from such a table, which leaves a driver little to get wrong",
              Kind.LOWERING,
              false,
              true,
              List.of()),
          change(
              ImageTranslations.SETTLED_DESCRIPTORS,
              Kind.LOWERING,
              "Read descriptors of images at recompile time, where no store can reach them"),
          new Change(
              "native-floats",
              "Use the host's float instructions in place of the guest's exact bits",
              Kind.OPTIMIZATION,
              false,
              false,
              List.of()));

  private Changes() {}

  /** Returns the changes; each holds its own rules. */
  public static List<Change> all() {
    return ALL;
  }

  /** Returns the changes and their rules, each rule after its change. */
  public static List<Change> withRules() {
    return ALL.stream()
        .flatMap(change -> Stream.concat(Stream.of(change), change.rules().stream()))
        .toList();
  }

  private static Change optimization(String name, String description, Change... rules) {
    return new Change(name, description, Kind.OPTIMIZATION, true, true, List.of(rules));
  }

  private static Change change(String name, Kind kind, String description) {
    return new Change(name, description, kind, true, true, List.of());
  }
}
