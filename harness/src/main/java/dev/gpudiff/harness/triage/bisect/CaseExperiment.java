package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Profiles;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.SideResult;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Head's module of a case.
 *
 * @param profile what the module was made for
 */
public record CaseExperiment(Oracle oracle, Build.Ready build, DeviceProfile profile)
    implements Experiment {
  private static final int MISMATCHES_SHOWN = 6;

  @Override
  public Observation on(Device device) {
    return Profiles.unmet(profile, build.binding().layout(), device.profile())
        .map(lack -> Observation.untried("it lacks " + lack + ", which head's module may need"))
        .orElseGet(() -> Bench.observe(oracle, build, device, 1));
  }

  @Override
  public String account(Observation seen) {
    boolean unjudged = seen.result().state() == SideResult.State.RIGHT && !oracle.canJudge();
    return unjudged ? "ran, with no reference" : Experiment.super.account(seen);
  }

  @Override
  public BitSet chanceBytes() {
    return (BitSet) oracle.chanceBytes().clone();
  }

  @Override
  public List<String> contrast(BitSet bytes, Output earlier, Output later) {
    return oracle.contrast(bytes, earlier, later).stream()
        .limit(MISMATCHES_SHOWN)
        .map(CaseExperiment::line)
        .toList();
  }

  private static String line(Mismatch mismatch) {
    String offset =
        (mismatch.offset() < 0 ? "-0x%x" : "+0x%x").formatted(Math.abs(mismatch.offset()));
    String origin =
        Optional.ofNullable(mismatch.store())
            .map(Mismatch.Store::producer)
            .map(line -> ", from 0x%04x: %s".formatted(line.address(), line.text()))
            .orElse("");
    return "%s%s: %s became %s%s"
        .formatted(mismatch.region(), offset, mismatch.wanted(), mismatch.actual(), origin);
  }
}
