package dev.gpudiff.harness.quirk;

import dev.gpudiff.harness.quirk.model.Models;
import dev.gpudiff.results.ProbeResult.Ending;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads {@code NAME.quirk.yaml}. */
final class QuirkReader {
  static final int FORMAT = 1;

  private static final List<String> KEYS =
      List.of(
          "format about kind affects reported workaround model covers probe measured".split(" "));
  private static final String[] PROBE_KEYS =
      "needs invocations pinned hazardous input right permitted wrong symptom declarations code"
          .split(" ");
  private static final String ANYTHING = "(?s).+";

  /** Every device allows workgroups of these sizes. */
  private static final List<Integer> INVOCATIONS = List.of(1, 2, 4, 8, 16, 32, 64, 128);

  private QuirkReader() {}

  static Fields fields(String file, String text) {
    return Fields.parse(file, text, KEYS);
  }

  static Quirk read(String name, String file, String text) {
    Fields quirk = fields(file, text);
    quirk.choice("format", List.of(FORMAT));
    return new Quirk(
        name,
        quirk.text("about").strip(),
        quirk.choice("kind", List.of(Quirk.Kind.values())),
        quirk.mappings("affects", "driver", "from", "to").stream().map(QuirkReader::range).toList(),
        quirk.texts("reported", ANYTHING, "a source"),
        quirk.mappings("measured", "driver", "version", "present", "file").stream()
            .map(QuirkReader::measurement)
            .toList(),
        quirk.has("workaround")
            ? Optional.of(workaround(quirk.mapping("workaround", "about", "switches")))
            : Optional.empty(),
        quirk.has("model")
            ? Optional.of(quirk.choice("model", Models.BY_NAME.keySet()))
            : Optional.empty(),
        quirk.texts("covers", "(\\w+|\\*)/(\\w+|\\*)", "of the form operation/operands"),
        probe(quirk.mapping("probe", PROBE_KEYS)));
  }

  private static DriverRange range(Fields fields) {
    DriverRange range =
        new DriverRange(fields.text("driver"), version(fields, "from"), version(fields, "to"));
    if (range.isEmpty()) {
      throw fields.error("from", range.from() + " is later than " + range.to());
    }
    return range;
  }

  private static String version(Fields range, String key) {
    String version = range.text(key, "");
    if (range.has(key) && !DriverRange.VERSION.matcher(version).matches()) {
      throw range.error(key, "'" + version + "' is no version; give numbers with dots between");
    }
    return version;
  }

  private static Quirk.Measurement measurement(Fields fields) {
    return new Quirk.Measurement(
        fields.text("driver"), fields.text("version"), fields.flag("present"), fields.text("file"));
  }

  private static Quirk.Workaround workaround(Fields fields) {
    return new Quirk.Workaround(
        fields.text("about").strip(), fields.texts("switches", "[-+].+", "+NAME or -NAME"));
  }

  private static Probe probe(Fields probe) {
    List<Integer> input = probe.dwords("input");
    List<Integer> right = probe.dwords("right");
    List<Integer> wrong = probe.dwords("wrong");
    Ending symptom =
        probe.has("symptom")
            ? probe.choice("symptom", List.of(Ending.CRASHED, Ending.HUNG))
            : Ending.COMPLETED;
    if (right.isEmpty()) {
      throw probe.error("right", "give a dword for each output");
    }
    if (probe.has("wrong") && probe.has("symptom")) {
      throw probe.error("wrong", "a probe that crashes or hangs has no wrong values");
    }
    if (probe.has("wrong") && (wrong.size() != right.size() || wrong.equals(right))) {
      throw probe.error("wrong", "give as many dwords as 'right' has, and not the same ones");
    }
    List<Integer> permitted = probe.dwords("permitted");
    if (probe.has("permitted") && (permitted.size() != right.size() || permitted.equals(wrong))) {
      throw probe.error("permitted", "give as many dwords as 'right' has, and not the wrong ones");
    }
    Set<String> features = new TreeSet<>(ProbeModule.CAPABILITIES.keySet());
    ProbeModule module =
        new ProbeModule(
            probe.texts("needs", String.join("|", features), "one of " + features),
            probe.has("invocations")
                ? probe.choice("invocations", INVOCATIONS)
                : ProbeModule.DEFAULT_INVOCATIONS,
            probe.flag("pinned"),
            probe.text("declarations", ""),
            probe.text("code"),
            input.size(),
            right.size());
    try {
      module.assemble();
    } catch (IllegalArgumentException e) {
      throw probe.error("code", "not valid SPIR-V: " + e.getMessage());
    }
    boolean hazardous = probe.flag("hazardous") || symptom != Ending.COMPLETED;
    return new Probe(module, input, right, wrong, symptom, hazardous, permitted);
  }
}
