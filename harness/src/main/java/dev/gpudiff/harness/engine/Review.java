package dev.gpudiff.harness.engine;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;

/** The last word on a run whose base is no recompiler, and in which head stands on both sides. */
public interface Review {
  /** Leaves all as it is. */
  Review NONE = new Review() {};

  /** Returns how the results name base. */
  default SideInfo base(Sides sides) {
    return sides.base().info();
  }

  /** Returns the result to report for one case on one device. Any thread may call it. */
  default CaseResult revise(Judge.Judgement judgement, DeviceInfo device) {
    return judgement.result();
  }

  /** Adds what only the whole run shows. */
  default RunResults conclude(RunResults run) {
    return run;
  }
}
