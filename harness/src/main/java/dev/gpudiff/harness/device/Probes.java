package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.spirv.SpirvTools;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Small modules that measure what a driver does not tell, or tells wrongly. */
final class Probes {
  /** The invocations of either probe's workgroup, which every device allows. */
  private static final int INVOCATIONS = 128;

  private static final int FLOAT_ROW = 8;
  private static final int SUM = 5;
  private static final int PRODUCT = 6;
  private static final int FUSED = 7;

  private static final Set<Feature> MEASURED =
      Set.of(Feature.NEAREST_EVEN_ADD_MULTIPLY, Feature.FUSED_FMA);

  private Probes() {}

  /** Returns a profile with its subgroup size measured, and the float features that hold. */
  static DeviceProfile measure(DeviceProfile claimed, Function<Job, Ending> device)
      throws WorkerLost {
    Set<Feature> features = EnumSet.noneOf(Feature.class);
    features.addAll(claimed.features());
    // A driver that cannot run this probe has not shown that its floats can be relied on.
    features.removeAll(MEASURED);
    output(run("float-rounding", 0, floatOperands(), device))
        .map(Probes::floatFeatures)
        .ifPresent(features::addAll);
    Ending count = run("subgroup-count", claimed.subgroupSize(), new int[1], device);
    int subgroups =
        output(count)
            .orElseThrow(() -> new WorkerLost("the probe subgroup-count failed: " + count))[0];
    if (Integer.bitCount(subgroups) != 1 || subgroups > INVOCATIONS) {
      throw new WorkerLost(INVOCATIONS + " invocations ran as " + subgroups + " subgroups");
    }
    return new DeviceProfile(
        INVOCATIONS / subgroups,
        claimed.maxInvocations(),
        claimed.maxSharedBytes(),
        Collections.unmodifiableSet(features),
        claimed.maxUnpinnedInvocations());
  }

  /**
   * Returns rows of a, b, c, d, e and room for a + b, a * b and fma(c, d, e). Every other row has
   * short significands, whose products often tie; sums of neighbours tie anyway. In half of the
   * rows e cancels the rounded c * d, which leaves just what a second rounding would lose.
   */
  static int[] floatOperands() {
    Random random = new Random(0);
    int[] rows = new int[INVOCATIONS * FLOAT_ROW];
    for (int row = 0; row < INVOCATIONS; row++) {
      int start = row * FLOAT_ROW;
      int signAndSignificand = row % 2 == 0 ? 0x807f_ffff : 0x807f_f800;
      for (int operand = 0; operand < SUM; operand++) {
        rows[start + operand] =
            random.nextInt() & signAndSignificand | (126 + random.nextInt(3)) << 23;
      }
      if (row % 4 < 2) {
        rows[start + 4] = Float.floatToIntBits(-at(rows, start + 2) * at(rows, start + 3));
      }
    }
    return rows;
  }

  /** Returns the features that the filled rows show. */
  static Set<Feature> floatFeatures(int[] rows) {
    Set<Feature> features = EnumSet.copyOf(MEASURED);
    for (int start = 0; start < rows.length; start += FLOAT_ROW) {
      float a = at(rows, start);
      float b = at(rows, start + 1);
      if (at(rows, start + SUM) != a + b || at(rows, start + PRODUCT) != a * b) {
        features.remove(Feature.NEAREST_EVEN_ADD_MULTIPLY);
      }
      float fused = Math.fma(at(rows, start + 2), at(rows, start + 3), at(rows, start + 4));
      if (at(rows, start + FUSED) != fused) {
        features.remove(Feature.FUSED_FMA);
      }
    }
    return features;
  }

  private static float at(int[] rows, int index) {
    return Float.intBitsToFloat(rows[index]);
  }

  private static Ending run(
      String name, int subgroupSize, int[] data, Function<Job, Ending> device) {
    int[] module = SpirvTools.assemble(Resources.text(name + ".spvasm"));
    return device.apply(
        Job.onOneBuffer(new Shader(module, Map.of(), subgroupSize), Dwords.toBytes(data)));
  }

  private static Optional<int[]> output(Ending ending) {
    return ending instanceof Ending.Completed done && done.validationErrors().isEmpty()
        ? Optional.of(Dwords.fromBytes(done.outputs().get(0)))
        : Optional.empty();
  }
}
