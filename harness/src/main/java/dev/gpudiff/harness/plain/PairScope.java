package dev.gpudiff.harness.plain;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.side.Scope;
import dev.gpudiff.results.RunResults;
import java.util.List;

/** The pairs of two {@code spv:} sides that the command line names; all, if it names none. */
public record PairScope(ModulePairs pairs, List<String> globs) implements Scope {
  @Override
  public List<CaseSource> cases() {
    return pairs.select(globs);
  }

  @Override
  public DeviceSet prepare(DeviceSet devices) {
    return pairs.guard(devices);
  }

  @Override
  public RunResults annotate(RunResults results) {
    return pairs.annotate(results);
  }
}
