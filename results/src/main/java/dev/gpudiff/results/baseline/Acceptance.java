package dev.gpudiff.results.baseline;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.report.PlainText;
import java.util.Locale;
import java.util.Optional;

/**
 * One line of a baseline: this case may give this output on this driver.
 *
 * @param output head's {@linkplain SideResult#signature signature}
 */
record Acceptance(Subject subject, String output) {
  private static final int LONGEST_NAME = 4_096;

  /** A case on a driver. */
  record Subject(String driver, String name) {
    /** What is accepted of a simulation or an emulation says nothing of the hardware. */
    static Subject of(DeviceInfo device, CaseResult result) {
      String driver =
          switch (device.kind()) {
            case REAL, SOFTWARE -> device.driver();
            case EMULATED, SIMULATED -> device.kind() + ":" + device.driver();
            case NONE -> DeviceInfo.NO_DEVICE.id();
          };
      return new Subject(word(driver), PlainText.line(result.name(), LONGEST_NAME).strip());
    }

    /** Returns the line that would accept a result, unless its output is not steady. */
    Optional<Acceptance> accepting(CaseResult result) {
      return result.head().signature().word().map(output -> new Acceptance(this, word(output)));
    }

    private static String word(String text) {
      return text.isEmpty()
          ? "unknown"
          : text.replaceAll("[^\\w.:-]", "_").toLowerCase(Locale.ROOT);
    }
  }

  @Override
  public String toString() {
    return subject.driver() + " " + output + " " + subject.name();
  }
}
