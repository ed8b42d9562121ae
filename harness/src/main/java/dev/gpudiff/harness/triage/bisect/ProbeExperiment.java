package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Prober;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.side.Output;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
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
  public Sample on(Device device) {
    Probe probe = quirk.probe();
    if (probe.hazardous() && !mayHangHardware && device.info().kind() != DeviceInfo.Kind.SOFTWARE) {
      return new Untested("was not run: the probe can hang a GPU; --hazardous runs it");
    }
    Prober.Rows rows = new Prober(device, Cache.NONE).run(probe.module(), List.of(probe.input()));
    if (rows.label() == ProbeResult.Ending.NOT_RUN) {
      return new Untested("was not run: " + rows.ending().why());
    }
    if (rows.label() != ProbeResult.Ending.COMPLETED) {
      return new Lost(rows.label() + ": " + rows.ending().why());
    }
    List<Integer> dwords = rows.outputs().get(0);
    String meaning = dwords.equals(probe.wrong()) ? "has the quirk" : "is wrong in another way";
    return new Gave(
        new Output(Dwords.toBytes(dwords), 0), dwords.equals(probe.right()) ? "is right" : meaning);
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
        " ", Probe.hex(Arrays.stream(Dwords.fromBytes(output.image())).boxed().toList()));
  }
}
