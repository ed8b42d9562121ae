package dev.gpudiff.harness.triage.export;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.cases.yaml.YamlReader;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.json.ImageText;
import dev.gpudiff.protocol.json.ProtocolException;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.SideResult.State;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A job and its fault as {@code job.yaml}, beside a file for each buffer. */
public record JobFile(Job job, Optional<Fault> fault) {
  static final String NAME = "job.yaml";

  private static final int FORMAT = 1;
  private static final int MOST_SLOTS = 1 << 16;
  private static final List<String> KEYS =
      List.of(
          "format",
          "entry-point",
          "groups",
          "subgroup-size",
          "specialization",
          "push-constants",
          "pushed-addresses",
          "buffers",
          "ranges",
          "images",
          "samplers",
          "fault");
  private static final List<Resource.Kind> BUFFER_KINDS =
      List.of(Resource.Kind.STORAGE, Resource.Kind.UNIFORM);
  private static final List<Resource.Kind> TEXEL_KINDS =
      List.of(Resource.Kind.STORAGE_TEXELS, Resource.Kind.UNIFORM_TEXELS);

  static String name(int buffer) {
    return "buffer" + buffer;
  }

  static String fileOf(int buffer) {
    return name(buffer) + ".bin";
  }

  String yaml() {
    Shader shader = job.shader();
    List<String> lines = new ArrayList<>();
    lines.add("format: " + FORMAT);
    lines.add("entry-point: " + CaseText.quote(shader.entryPoint()));
    lines.add("groups: " + List.of(job.groups().x(), job.groups().y(), job.groups().z()));
    lines.add("subgroup-size: " + shader.subgroupSize() + " # of full subgroups; 0 is any");
    lines.add(
        "specialization: "
            + new TreeMap<>(shader.specialization())
                .entrySet().stream()
                    .map(each -> List.of(each.getKey(), hex(each.getValue())))
                    .toList()
            + " # [id, dword]");
    lines.add("push-constants: " + job.pushConstants().stream().map(JobFile::hex).toList());
    lines.add("# Buffer N starts as bufferN.bin. A slot is [set, binding, array element].");
    lines.add("# An address [W, B, N] puts the device address of byte N of buffer B at dword W.");
    lines.add("buffers:" + (job.buffers().isEmpty() ? " []" : ""));
    for (Resource.Buffer buffer : job.buffers()) {
      lines.add(
          "  - {%skind: %s, output: %s, addresses: %s}"
              .formatted(
                  buffer.slot().map(slot -> "slot: " + yaml(slot) + ", ").orElse(""),
                  Labels.of(buffer.kind()),
                  buffer.output(),
                  buffer.addresses().stream().map(JobFile::yaml).toList()));
    }
    section(
        lines,
        "pushed-addresses: # the same, over the push constants",
        Resource.PushedAddress.class,
        each -> yaml(each.address()));
    section(
        lines,
        "ranges: # slots that take some bytes of a buffer",
        Resource.Range.class,
        JobFile::yaml);
    section(
        lines,
        "images: # views of the texels in a buffer, in the recompiler protocol's JSON",
        Resource.Image.class,
        image ->
            "{slot: %s, buffer: %s, image: '%s'}"
                .formatted(
                    yaml(image.bound().slot()), image.buffer(), ImageText.of(image.bound())));
    section(
        lines,
        "samplers:",
        Resource.Sampler.class,
        sampler ->
            "{slot: %s, sampler: '%s'}"
                .formatted(yaml(sampler.at()), ImageText.of(sampler.state())));
    fault.ifPresent(present -> lines.add("fault: " + yaml(present)));
    return String.join("\n", lines) + "\n";
  }

  private <T extends Resource> void section(
      List<String> lines, String heading, Class<T> type, Function<T, String> entry) {
    if (!job.all(type).isEmpty()) {
      lines.add(heading);
      job.all(type).forEach(resource -> lines.add("  - " + entry.apply(resource)));
    }
  }

  private static String yaml(Layout.DeviceAddress address) {
    return List.of(address.word(), address.buffer(), address.offset()).toString();
  }

  private static String yaml(Layout.Slot slot) {
    return List.of(slot.set(), slot.binding(), slot.element()).toString();
  }

  private static String yaml(Resource.Range range) {
    return "{slot: %s, kind: %s, buffer: %s, offset: %s, size: %s%s}"
        .formatted(
            yaml(range.at()),
            Labels.of(range.kind()),
            range.buffer(),
            range.offset(),
            range.size(),
            range.format().map(format -> ", format: " + format).orElse(""));
  }

  private static String yaml(Fault fault) {
    if (fault instanceof Fault.WrongValue wrong) {
      return "{buffer: %s, offset: %s, wanted: \"%s\", actual: \"%s\"} # bytes in memory order"
          .formatted(
              wrong.buffer(),
              wrong.offset(),
              HexFormat.of().formatHex(wrong.wanted()),
              HexFormat.of().formatHex(wrong.actual()));
    }
    Fault.Misconduct misconduct = (Fault.Misconduct) fault;
    return "{state: %s, cause: %s}"
        .formatted(misconduct.state(), CaseText.quote(misconduct.cause()));
  }

  /**
   * Reads a folder that {@code export} wrote.
   *
   * @throws InputException if it is malformed
   */
  public static JobFile read(Path folder) {
    Path file = folder.resolve(NAME);
    Node root = YamlReader.read(file.toString(), InputFiles.text(file), "a job");
    Node format = root.names().get("format");
    if (format.integer(1, Integer.MAX_VALUE) > FORMAT) {
      throw format.error("this gpudiff reads up to format " + FORMAT + "; use a newer one");
    }
    Fields fields = root.fields(KEYS);
    Map<Integer, Integer> specialization = new TreeMap<>();
    for (Node constant : fields.get("specialization").list()) {
      List<Node> pair = tuple(constant, 2);
      specialization.put(
          pair.get(0).integer(0, Integer.MAX_VALUE), (int) pair.get(1).bits(Integer.SIZE));
    }
    List<Integer> groups = integers(fields.get("groups"), 3, Limits.GROUPS_ALONG_AN_AXIS);
    List<Node> entries = fields.get("buffers").list();
    List<Resource.Buffer> buffers =
        IntStream.range(0, entries.size())
            .mapToObj(
                index -> buffer(entries.get(index), folder.resolve(fileOf(index)), entries.size()))
            .toList();
    List<Resource> resources = new ArrayList<>(buffers);
    fields
        .find("ranges")
        .ifPresent(all -> all.list().forEach(entry -> resources.add(range(entry, buffers))));
    Map<Integer, List<Object>> shapes = new HashMap<>();
    fields
        .find("images")
        .ifPresent(
            all -> all.list().forEach(entry -> resources.add(image(entry, buffers, shapes))));
    fields
        .find("samplers")
        .ifPresent(all -> all.list().forEach(entry -> resources.add(sampler(entry))));
    int pushed = fields.get("push-constants").list().size();
    resources.addAll(
        fields.list(
            "pushed-addresses",
            entry -> new Resource.PushedAddress(address(entry, pushed, buffers.size()))));
    Job job =
        new Job(
            new Shader(
                Dwords.fromBytes(InputFiles.bytes(folder.resolve(Reproducer.MODULE))),
                specialization,
                fields.get("subgroup-size").integer(0, 128),
                fields.get("entry-point").text()),
            resources,
            fields.get("push-constants").list().stream()
                .map(dword -> (int) dword.bits(Integer.SIZE))
                .toList(),
            new Dim3(groups.get(0), groups.get(1), groups.get(2)));
    return new JobFile(job, fields.find("fault").map(node -> fault(node, buffers)));
  }

  private static Resource.Buffer buffer(Node entry, Path file, int count) {
    Fields fields = entry.fields(List.of("slot", "kind", "output", "addresses"));
    byte[] content = InputFiles.bytes(file);
    if (content.length == 0 || content.length % Integer.BYTES != 0) {
      throw new InputException(file + " must hold whole dwords; export the case again");
    }
    List<Layout.DeviceAddress> addresses =
        fields.get("addresses").list().stream()
            .map(address -> address(address, content.length / Integer.BYTES, count))
            .toList();
    return new Resource.Buffer(
        fields.find("slot").map(JobFile::slot),
        content.length,
        content,
        addresses,
        fields.get("output").bool(),
        kind(fields, BUFFER_KINDS));
  }

  private static Layout.DeviceAddress address(Node node, int dwords, int buffers) {
    List<Node> pair = tuple(node, node.list().size() == 2 ? 2 : 3);
    return new Layout.DeviceAddress(
        pair.get(0).integer(0, dwords - 2),
        pair.get(1).integer(0, buffers - 1),
        pair.size() == 2 ? 0 : pair.get(2).integer(0, Integer.MAX_VALUE));
  }

  private static Layout.Slot slot(Node node) {
    List<Integer> slot = integers(node, 3, MOST_SLOTS);
    return new Layout.Slot(slot.get(0), slot.get(1), slot.get(2));
  }

  private static Resource.Kind kind(Fields fields, List<Resource.Kind> kinds) {
    return kinds.get(fields.get("kind").choice(kinds.stream().map(Labels::of).toList()));
  }

  private static Resource.Range range(Node entry, List<Resource.Buffer> buffers) {
    Fields fields = entry.fields(List.of("slot", "kind", "buffer", "offset", "size", "format"));
    Optional<ImageFormat> format =
        fields
            .find("format")
            .map(
                name ->
                    ImageFormat.named(name.text())
                        .orElseThrow(() -> name.mustBe("a Vulkan format")));
    int buffer = fields.get("buffer").integer(0, buffers.size() - 1);
    int size = fields.get("size").integer(1, buffers.get(buffer).size());
    if (size % format.map(ImageFormat::bytes).orElse(1) != 0) {
      throw fields.get("size").mustBe("whole texels");
    }
    return new Resource.Range(
        slot(fields.get("slot")),
        kind(fields, format.isPresent() ? TEXEL_KINDS : BUFFER_KINDS),
        buffer,
        fields.get("offset").integer(0, buffers.get(buffer).size() - size),
        size,
        format);
  }

  private static Resource.Image image(
      Node entry, List<Resource.Buffer> buffers, Map<Integer, List<Object>> shapes) {
    Fields fields = entry.fields(List.of("slot", "buffer", "image"));
    Layout.BoundImage bound =
        json(fields.get("image"), line -> ImageText.image(line, slot(fields.get("slot"))));
    int buffer = fields.get("buffer").integer(0, buffers.size() - 1);
    List<Object> shape = Resource.Image.identity(bound);
    if (bound.image().bytes() > buffers.get(buffer).size()
        || !shapes.computeIfAbsent(buffer, key -> shape).equals(shape)) {
      throw fields.get("buffer").mustBe("a buffer that holds all of this image, and no other");
    }
    return new Resource.Image(bound, buffer);
  }

  private static Resource.Sampler sampler(Node entry) {
    Fields fields = entry.fields(List.of("slot", "sampler"));
    return new Resource.Sampler(
        slot(fields.get("slot")), json(fields.get("sampler"), ImageText::sampler));
  }

  private static <T> T json(Node node, Function<String, T> reader) {
    try {
      return reader.apply(node.text());
    } catch (ProtocolException e) {
      throw node.error(String.valueOf(e.getMessage()));
    }
  }

  private static Fault fault(Node node, List<Resource.Buffer> buffers) {
    if (node.names().has("state")) {
      Fields fields = node.fields(List.of("state", "cause"));
      List<State> states = Fault.Misconduct.STATES;
      return new Fault.Misconduct(
          states.get(fields.get("state").choice(states.stream().map(State::toString).toList())),
          fields.get("cause").text());
    }
    Fields fields = node.fields(List.of("buffer", "offset", "wanted", "actual"));
    int buffer = fields.get("buffer").integer(0, buffers.size() - 1);
    if (!buffers.get(buffer).output()) {
      throw fields.get("buffer").mustBe("a buffer that is an output");
    }
    byte[] wanted = bytes(fields.get("wanted"));
    byte[] actual = bytes(fields.get("actual"));
    int last = buffers.get(buffer).size() - Math.max(wanted.length, actual.length);
    return new Fault.WrongValue(buffer, fields.get("offset").integer(0, last), wanted, actual);
  }

  private static byte[] bytes(Node node) {
    if (!node.text().matches("(\\p{XDigit}{2}){1,4}")) {
      throw node.mustBe("one to four bytes in hexadecimal");
    }
    return HexFormat.of().parseHex(node.text());
  }

  private static List<Integer> integers(Node node, int count, int most) {
    return tuple(node, count).stream().map(item -> item.integer(0, most)).toList();
  }

  private static List<Node> tuple(Node node, int count) {
    if (node.list().size() != count) {
      throw node.mustBe("a list of " + count + " numbers");
    }
    return node.list();
  }

  private static String hex(int dword) {
    return "0x" + Integer.toHexString(dword);
  }
}
