package dev.gpudiff.harness.triage.export;

import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.report.PlainText;
import dev.gpudiff.results.report.Privacy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of a bug report, as Markdown that also reads well plain. */
final class BugText {
  private static final int MOST_ROWS = 8;

  private BugText() {}

  /** Takes lines that say how to reproduce it, and what else the reader must know. */
  static String of(Dispatched dispatched, DeviceInfo device, List<String> remarks) {
    SideResult result = dispatched.result();
    List<String> lines = new ArrayList<>();
    lines.add("# " + title(result.state(), dispatched));
    lines.add("");
    List<String> facts = new ArrayList<>();
    facts.add(
        "Device:  %s (%s; vendor 0x%04x, device 0x%04x)"
            .formatted(device.name(), device.kind(), device.vendorId(), device.deviceId()));
    facts.add(
        "Driver:  %s %s".formatted(device.driver(), device.driverVersion())
            + (device.driverInfo().isEmpty() ? "" : " (" + device.driverInfo() + ")"));
    facts.add("Vulkan:  " + device.apiVersion());
    facts.add(
        "System:  "
            + System.getProperty("os.name")
            + " "
            + System.getProperty("os.version")
            + ", "
            + System.getProperty("os.arch"));
    if (result.wrongRuns() > 0) {
      facts.add("Seen in: %s of %s runs".formatted(result.wrongRuns(), result.runs()));
    }
    result.detail().lines().forEach(line -> facts.add("Message: " + line));
    facts.addAll(table(dispatched));
    // Indented, so that nothing a driver says is taken for markup.
    facts.forEach(fact -> lines.add(("    " + PlainText.of(fact)).stripTrailing()));
    if (device.kind() == DeviceInfo.Kind.SIMULATED || device.kind() == DeviceInfo.Kind.EMULATED) {
      lines.add("");
      lines.add(
          "**This device is "
              + device.kind()
              + ".** Nothing here was measured on that vendor's hardware.");
    }
    lines.add("");
    remarks.forEach(remark -> lines.add("- " + remark));
    return Privacy.here().of(String.join("\n", lines)) + "\n";
  }

  private static String title(State state, Dispatched dispatched) {
    if (dispatched.buffers().stream().anyMatch(buffer -> !buffer.wrong().isEmpty())) {
      return "A compute shader writes wrong bytes";
    }
    return switch (state) {
      case CRASHED -> "A compute shader crashes the driver";
      case HUNG -> "A compute shader hangs the driver";
      case VALIDATION_ERROR -> "A compute dispatch draws a validation error";
      default -> "A compute shader that was not seen to fail";
    };
  }

  private static List<String> table(Dispatched dispatched) {
    List<String> rows = new ArrayList<>();
    long count = 0;
    for (int index = 0; index < dispatched.buffers().size(); index++) {
      Dispatched.Contents contents = dispatched.buffers().get(index);
      int element = contents.elementBytes();
      count += contents.wrongElements().count();
      for (int offset : contents.wrongElements().limit(MOST_ROWS - rows.size()).toArray()) {
        Integer ulp = contents.tolerances().get(offset);
        rows.add(
            row(
                    JobFile.name(index),
                    offset,
                    Dispatched.hex(contents.wanted(), offset, element),
                    Dispatched.hex(contents.actual(), offset, element))
                + (ulp == null ? "" : "(may be " + ulp + " ULP off)"));
      }
    }
    if (count > rows.size()) {
      rows.add("and " + (count - rows.size()) + " more");
    }
    if (count > 0) {
      rows.addAll(0, List.of("", row("Buffer", "Byte", "Expected", "Actual")));
    }
    return rows;
  }

  private static String row(Object... cells) {
    return Stream.of(cells).map("%-12s"::formatted).collect(Collectors.joining());
  }
}
