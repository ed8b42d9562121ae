package dev.gpudiff.harness.side;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.results.RunResults;
import java.util.List;

/** What a run covers, which depends on the kind of its sides. */
public interface Scope {
  List<CaseSource> cases();

  /** Returns the devices as its cases must be run on them. The caller closes the given ones. */
  default DeviceSet prepare(DeviceSet devices) {
    return devices;
  }

  /** Returns the results with what only the scope knows. */
  RunResults annotate(RunResults results);
}
