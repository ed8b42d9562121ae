package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.judge.Reasons;
import java.util.BitSet;
import java.util.List;

/** One module and its input, which every driver build is given unchanged. */
public interface Experiment {
  /** Dispatches the module once. */
  Observation on(Device device);

  /** Says what a build did, as the rest of a sentence that starts with its name. */
  default String account(Observation seen) {
    return Reasons.account(seen.result());
  }

  /** Returns a new set of the bytes that may differ from run to run, even on a faultless driver. */
  BitSet chanceBytes();

  /** Describes some of the bytes in which two outputs differ, a line for each. */
  List<String> contrast(BitSet bytes, Output earlier, Output later);
}
