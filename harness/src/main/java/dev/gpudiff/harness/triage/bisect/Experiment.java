package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.side.Output;
import java.util.BitSet;
import java.util.List;

/** One module and its input, which every driver build is given unchanged. */
public interface Experiment {
  /** What one dispatch came to. Each account continues a sentence that starts with the build. */
  sealed interface Sample {
    /** Says what happened. */
    String account();
  }

  /** It gave an output, right or wrong. */
  record Gave(Output output, String account) implements Sample {}

  /** The driver crashed or hung. */
  record Lost(String account) implements Sample {}

  /** It could not be dispatched, or its output means nothing. */
  record Untested(String account) implements Sample {}

  /** Dispatches the module once. */
  Sample on(Device device);

  /** Returns a new set of the bytes that may differ from run to run, even on a faultless driver. */
  BitSet chanceBytes();

  /** Describes some of the bytes in which two outputs differ, a line for each. */
  List<String> contrast(BitSet bytes, Output earlier, Output later);
}
