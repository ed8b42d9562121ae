package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Prober;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A quirk's probe.
 *
 * @param mayHangHardware whether a hazardous probe runs on more than software drivers
 */
public record ProbeExperiment(Quirk quirk, boolean mayHangHardware) implements Experiment {
  @Override
  public Observation on(Device device) {
    Probe probe = quirk.probe();
    if (probe.hazardous() && !mayHangHardware && device.usesGpu()) {
      return Observation.untried("the probe can hang a GPU; --hazardous runs it");
    }
    Prober.Rows rows = new Prober(device, Cache.NONE).run(probe.module(), List.of(probe.input()));
    return switch (rows.label()) {
      case COMPLETED -> Observation.of(new Output(Dwords.toBytes(rows.outputs().get(0)), 0));
      case CRASHED ->
          Observation.of(SideResult.undispatched(State.CRASHED, rows.ending().why(), null));
      case HUNG -> Observation.of(SideResult.undispatched(State.HUNG, rows.ending().why(), null));
      case NOT_RUN -> Observation.untried(rows.ending().why());
    };
  }

  @Override
  public String account(Observation seen) {
    if (seen.output().isEmpty()) {
      return Experiment.super.account(seen);
    }
    byte[] bytes = seen.output().get().bytes();
    if (Arrays.equals(bytes, Dwords.toBytes(quirk.probe().right()))) {
      return "is right";
    }
    return Arrays.equals(bytes, Dwords.toBytes(quirk.probe().wrong()))
        ? "has the quirk"
        : "is wrong in another way";
  }

  @Override
  public BitSet chanceBytes() {
    return new BitSet();
  }

  @Override
  public List<String> contrast(BitSet bytes, Output earlier, Output later) {
    return List.of(hex(earlier) + " became " + hex(later));
  }

  private static String hex(Output output) {
    return String.join(
        " ", Probe.hex(Arrays.stream(Dwords.fromBytes(output.bytes())).boxed().toList()));
  }
}
