package dev.gpudiff.harness.quirk;

import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.ProbeResult.Status;
import dev.gpudiff.results.report.PlainText;
import dev.gpudiff.results.report.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Probes' results for a person to read: quirk by device, then each result that needs a word. */
public final class ProbeTable {
  private ProbeTable() {}

  /** Returns the lines for files that each have a result for every quirk, in the same order. */
  public static List<String> lines(List<Quirk> quirks, List<ProbeFile> files) {
    TextTable table =
        new TextTable(
            Stream.concat(Stream.of("quirk"), files.stream().map(file -> file.device().id()))
                .toList());
    List<String> notes = new ArrayList<>();
    for (int row = 0; row < quirks.size(); row++) {
      Quirk quirk = quirks.get(row);
      List<Object> cells = new ArrayList<>(List.of(quirk.name()));
      for (ProbeFile file : files) {
        ProbeResult result = file.probes().get(row);
        cells.add(result.status());
        if (result.status().isNews() || result.status() == Status.NOT_RUN) {
          notes.add(
              "%s: %s on %s: %s"
                  .formatted(result.status(), quirk.name(), result.device(), note(quirk, result)));
        }
      }
      table.add(cells);
    }
    List<String> lines = new ArrayList<>();
    for (ProbeFile file : files) {
      DeviceInfo device = file.device();
      lines.add(
          "device  %s: %s (%s, driver %s)"
              .formatted(device.id(), device.name(), device.kind(), device.driverVersion()));
    }
    lines.add("");
    lines.addAll(table.lines());
    if (!notes.isEmpty()) {
      lines.add("");
      lines.addAll(notes.stream().sorted().toList());
    }
    return lines.stream().map(PlainText::of).toList();
  }

  private static String note(Quirk quirk, ProbeResult result) {
    Probe probe = quirk.probe();
    String known = probe.wrong().isEmpty() ? "" : ", the quirk gives " + dwords(probe.wrong());
    return switch (result.status()) {
      case NEW -> "it fires where the registry does not expect it";
      case STALE -> "the registry expects it, and the probe is right";
      case OTHER -> result.reading() + "; right is " + dwords(probe.right()) + known;
      default -> result.reading().detail();
    };
  }

  private static String dwords(List<Integer> values) {
    return String.join(" ", Probe.hex(values));
  }
}
