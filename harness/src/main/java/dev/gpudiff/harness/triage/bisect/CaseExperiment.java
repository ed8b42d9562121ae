package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.engine.Observation;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.engine.Reasons;
import dev.gpudiff.harness.engine.Reliance;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Output;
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
  public Sample on(Device device) {
    Optional<String> lack = Reliance.unmet(profile, build.binding().layout(), device.profile());
    if (lack.isPresent()) {
      return new Untested("lacks " + lack.get() + ", which head's module may need");
    }
    Observation seen = Observation.of(oracle, build, device, 1);
    SideResult result = seen.result();
    String account = Reasons.account(result);
    if (result.state() == SideResult.State.CRASHED || result.state() == SideResult.State.HUNG) {
      return new Lost(account);
    }
    boolean unjudged = result.state() == SideResult.State.RIGHT && !oracle.canJudge();
    return seen.output()
        .<Sample>map(output -> new Gave(output, unjudged ? "ran, with no reference" : account))
        .orElse(new Untested(account));
  }

  @Override
  public BitSet chanceBytes() {
    return oracle.chanceBytes();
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
