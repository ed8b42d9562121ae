package dev.gpudiff.harness.quirk;

import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.cases.yaml.YamlReader;
import dev.gpudiff.harness.quirk.model.Models;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.json.ImageText;
import dev.gpudiff.protocol.json.ProtocolException;
import dev.gpudiff.results.ProbeResult.Ending;
import java.util.List;
import java.util.Optional;

/** Reads {@code NAME.quirk.yaml}. */
final class QuirkReader {
  static final int FORMAT = 1;

  private static final List<String> KEYS =
      List.of(
          "format about kind affects reported workaround model covers spoils rare probe measured"
              .split(" "));
  private static final List<String> PROBE_KEYS =
      List.of(
          "needs invocations pinned hazardous input right permitted wrong symptom image texels declarations code"
              .split(" "));

  /** Every device allows workgroups of these sizes. */
  private static final List<Integer> INVOCATIONS = List.of(1, 2, 4, 8, 16, 32, 64, 128);

  private QuirkReader() {}

  static Fields fields(String file, String text) {
    return YamlReader.readVerbatim(file, text, "a quirk").fields(KEYS);
  }

  static Quirk read(String name, String file, String text) {
    Fields fields = fields(file, text);
    Quirk quirk = quirk(name, fields);
    try {
      quirk.probe().module().assemble();
    } catch (IllegalArgumentException e) {
      throw fields.get("probe").names().errorAt("code", "not valid SPIR-V: " + e.getMessage());
    }
    return quirk;
  }

  /** Leaves the probe's code unchecked until it is to run. */
  static Quirk readTrusted(String name, String file, String text) {
    return quirk(name, fields(file, text));
  }

  private static Quirk quirk(String name, Fields quirk) {
    quirk.get("format").oneOf(List.of(FORMAT));
    return new Quirk(
        name,
        quirk.get("about").text().strip(),
        quirk.get("kind").oneOf(List.of(Quirk.Kind.values())),
        quirk.list("affects", QuirkReader::range),
        quirk.list("reported", source -> source.matching("(?s).+", "a source")),
        quirk.list("measured", QuirkReader::measurement),
        quirk.find("workaround").map(QuirkReader::workaround),
        quirk.find("model").map(model -> model.oneOf(List.copyOf(Models.BY_NAME.keySet()))),
        quirk.list(
            "covers",
            each -> each.matching("(\\w+|\\*)/(\\w+|\\*)", "of the form operation/operands")),
        quirk.find("spoils").map(jobs -> jobs.oneOf(List.of(Spoiled.values()))),
        quirk.bool("rare", false),
        probe(quirk.get("probe").fields(PROBE_KEYS)));
  }

  private static DriverRange range(Node node) {
    Fields fields = node.fields(List.of("driver", "from", "to"));
    DriverRange range =
        new DriverRange(
            fields.get("driver").text(), version(fields, "from"), version(fields, "to"));
    if (range.isEmpty()) {
      throw fields.errorAt("from", range.from() + " is later than " + range.to());
    }
    return range;
  }

  private static String version(Fields range, String key) {
    return range
        .find(key)
        .map(
            version -> version.matching(DriverRange.VERSION.pattern(), "numbers with dots between"))
        .orElse("");
  }

  private static Quirk.Measurement measurement(Node node) {
    Fields fields = node.fields(List.of("driver", "version", "present", "file"));
    return new Quirk.Measurement(
        fields.get("driver").text(),
        fields.get("version").text(),
        fields.bool("present", false),
        fields.get("file").text());
  }

  private static Quirk.Workaround workaround(Node node) {
    Fields fields = node.fields(List.of("about", "switches"));
    return new Quirk.Workaround(
        fields.get("about").text().strip(),
        fields.list("switches", each -> each.matching("[-+].+", "+NAME or -NAME")));
  }

  private static int dword(Node node) {
    return (int) node.bits(Integer.SIZE);
  }

  private static Optional<ProbeImage> image(Fields probe) {
    if (!probe.has("image")) {
      probe.refuse(List.of("texels"), "only a probe with an image has them");
      return Optional.empty();
    }
    Layout.BoundImage bound;
    try {
      bound = ImageText.image(probe.get("image").text(), ProbeImage.SLOT);
    } catch (ProtocolException e) {
      throw probe.errorAt("image", String.valueOf(e.getMessage()));
    }
    List<Integer> texels = probe.list("texels", QuirkReader::dword);
    if (Integer.BYTES * (texels.size() - 1L) >= bound.image().bytes()) {
      throw probe.errorAt("texels", "the image has only " + bound.image().bytes() + " bytes");
    }
    return Optional.of(new ProbeImage(bound, texels));
  }

  private static Probe probe(Fields probe) {
    List<Integer> input = probe.list("input", QuirkReader::dword);
    List<Integer> right = probe.list("right", QuirkReader::dword);
    List<Integer> wrong = probe.list("wrong", QuirkReader::dword);
    Ending symptom =
        probe
            .find("symptom")
            .map(node -> node.oneOf(List.of(Ending.CRASHED, Ending.HUNG)))
            .orElse(Ending.COMPLETED);
    if (right.isEmpty()) {
      throw probe.errorAt("right", "give a dword for each output");
    }
    if (probe.has("wrong") && probe.has("symptom")) {
      throw probe.errorAt("wrong", "a probe that crashes or hangs has no wrong values");
    }
    if (probe.has("wrong") && (wrong.size() != right.size() || wrong.equals(right))) {
      throw probe.errorAt("wrong", "give as many dwords as 'right' has, and not the same ones");
    }
    List<Integer> permitted = probe.list("permitted", QuirkReader::dword);
    if (probe.has("permitted") && (permitted.size() != right.size() || permitted.equals(wrong))) {
      throw probe.errorAt(
          "permitted", "give as many dwords as 'right' has, and not the wrong ones");
    }
    List<String> features = ProbeModule.CAPABILITIES.keySet().stream().sorted().toList();
    ProbeModule module =
        new ProbeModule(
            probe.list("needs", feature -> feature.oneOf(features)),
            probe
                .find("invocations")
                .map(count -> count.oneOf(INVOCATIONS))
                .orElse(ProbeModule.DEFAULT_INVOCATIONS),
            probe.bool("pinned", false),
            probe.find("declarations").map(Node::text).orElse(""),
            probe.get("code").text(),
            input.size(),
            right.size(),
            image(probe));
    boolean hazardous = probe.bool("hazardous", false) || symptom != Ending.COMPLETED;
    return new Probe(module, input, right, wrong, symptom, hazardous, permitted);
  }
}
