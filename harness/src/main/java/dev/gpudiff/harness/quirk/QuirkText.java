package dev.gpudiff.harness.quirk;

import dev.gpudiff.results.ProbeResult.Ending;
import dev.gpudiff.results.report.ResultsJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes the file of a new quirk, which has no image, workaround or model yet. */
public final class QuirkText {
  private QuirkText() {}

  /** Writes a draft. */
  public static void writeDraft(Quirk draft, Path file) {
    ProbeFile.write(file, of(draft));
  }

  private static String of(Quirk draft) {
    Probe probe = draft.probe();
    List<String> lines = new ArrayList<>();
    lines.add("format: " + QuirkReader.FORMAT);
    lines.add("about: " + scalar(draft.about()));
    lines.add("kind: " + draft.kind());
    lines.add(draft.affects().isEmpty() ? "affects: []" : "affects:");
    for (DriverRange range : draft.affects()) {
      lines.add(
          "  - {driver: %s, from: %s, to: %s}"
              .formatted(scalar(range.driver()), scalar(range.from()), scalar(range.to())));
    }
    lines.add("covers: " + draft.covers());
    if (draft.rare()) {
      lines.add("rare: true");
    }
    lines.add("probe:");
    ProbeModule module = probe.module();
    if (!module.needs().isEmpty()) {
      lines.add("  needs: " + module.needs());
    }
    if (module.invocations() != ProbeModule.DEFAULT_INVOCATIONS) {
      lines.add("  invocations: " + module.invocations());
    }
    lines.add("  input: " + Probe.hex(probe.input()));
    lines.add("  right: " + Probe.hex(probe.right()));
    lines.add(
        probe.symptom() == Ending.COMPLETED
            ? "  wrong: " + Probe.hex(probe.wrong())
            : "  symptom: " + probe.symptom());
    if (!module.declarations().isEmpty()) {
      lines.add("  declarations: |");
      module.declarations().lines().forEach(line -> lines.add("    " + line));
    }
    lines.add("  code: |");
    module.code().lines().forEach(line -> lines.add("    " + line));
    return String.join("\n", lines) + "\n";
  }

  /** Returns text as YAML, in JSON's quotes unless it is one plain word. */
  static String scalar(String text) {
    return text.matches("\\w[\\w.-]*") ? text : ResultsJson.toJson(text);
  }
}
