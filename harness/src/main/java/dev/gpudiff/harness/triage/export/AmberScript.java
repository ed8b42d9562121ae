package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.SpirvTools;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a dispatch in Amber's language. The script passes on a driver that is right. */
final class AmberScript {
  private static final int VALUES_IN_A_LINE = 8;

  /** A larger buffer is read from its file. */
  private static final int MOST_INLINE_BYTES = 64 << 10;

  /** For each buffer, of the right elements and again of the wrong ones. */
  private static final int MOST_EXPECTED = 4096;

  private final Dispatched dispatched;
  private final Job job;
  private final List<String> lines = new ArrayList<>();

  private AmberScript(Dispatched dispatched) {
    this.dispatched = dispatched;
    job = dispatched.job();
  }

  /** Takes a job that has no {@link Requirements#obstacle}. */
  static String of(Dispatched dispatched) {
    return new AmberScript(dispatched).write();
  }

  private String write() {
    lines.add("#!amber");
    Requirements requirements = new Requirements(job);
    lines.add("# Run with: amber -d -v " + requirements.vulkan() + " " + Reproducer.SCRIPT);
    lines.addAll(requirements.commands());
    lines.add("");
    lines.add(
        "SHADER compute shader SPIRV-ASM TARGET_ENV spv1." + (job.shader().spirv()[1] >> 8 & 0xff));
    // Amber ends a shader at the first END, even in a name or a string.
    lines.add(SpirvTools.disassemble(job.shader().spirv()).replace("END", "End").stripTrailing());
    lines.add("END");
    IntStream.range(0, job.buffers().size()).forEach(this::declare);
    if (!job.pushConstants().isEmpty()) {
      declare("constants", Dwords.toBytes(job.pushConstants()), Integer.BYTES);
    }
    pipeline();
    lines.add("");
    lines.add(
        "RUN pipeline %s %s %s".formatted(job.groups().x(), job.groups().y(), job.groups().z()));
    lines.add("");
    IntStream.range(0, job.buffers().size()).forEach(this::expect);
    return String.join("\n", lines) + "\n";
  }

  private void declare(int index) {
    Resource.Buffer buffer = job.buffers().get(index);
    int element = dispatched.buffers().get(index).elementBytes();
    if (buffer.size() <= MOST_INLINE_BYTES) {
      declare(JobFile.name(index), Arrays.copyOf(buffer.content(), buffer.size()), element);
    } else {
      lines.add("");
      lines.add(
          "BUFFER %s DATA_TYPE uint%s SIZE %s FILE BINARY %s"
              .formatted(
                  JobFile.name(index),
                  Byte.SIZE * element,
                  buffer.size() / element,
                  JobFile.fileOf(index)));
    }
  }

  private void declare(String name, byte[] bytes, int element) {
    lines.add("");
    lines.add("BUFFER %s DATA_TYPE uint%s DATA".formatted(name, Byte.SIZE * element));
    for (int at = 0; at < bytes.length; at += VALUES_IN_A_LINE * element) {
      lines.add(
          "  "
              + values(
                  bytes, at, Math.min(bytes.length, at + VALUES_IN_A_LINE * element), element));
    }
    lines.add("END");
  }

  private void pipeline() {
    Shader shader = job.shader();
    lines.add("");
    lines.add("PIPELINE compute pipeline");
    StringBuilder attach =
        new StringBuilder(
            "  ATTACH shader TYPE compute ENTRY_POINT "
                + shader.entryPoint().replace("END", "End"));
    new TreeMap<>(shader.specialization())
        .forEach(
            (id, value) ->
                attach.append(
                    " SPECIALIZE %s AS uint32 %s".formatted(id, Integer.toUnsignedString(value))));
    lines.add(attach.toString());
    if (shader.subgroupSize() != 0) {
      lines.addAll(
          List.of(
              "  SUBGROUP shader",
              "    FULLY_POPULATED on",
              "    REQUIRED_SIZE " + shader.subgroupSize(),
              "  END"));
    }
    job.slots().stream().filter(slot -> slot.element() == 0).forEach(this::bind);
    if (!job.pushConstants().isEmpty()) {
      lines.add("  BIND BUFFER constants AS push_constant");
    }
    lines.add("END");
  }

  private void bind(Layout.Slot first) {
    List<Resource.Range> elements =
        job.ranges().stream()
            .filter(
                range -> range.at().set() == first.set() && range.at().binding() == first.binding())
            .sorted(Comparator.comparingInt(range -> range.at().element()))
            .toList();
    Function<Function<Resource.Range, Object>, String> each =
        part -> elements.stream().map(part).map(Object::toString).collect(Collectors.joining(" "));
    boolean areWhole =
        elements.stream()
            .allMatch(range -> range.size() == job.buffers().get(range.buffer()).size());
    lines.add(
        "  BIND %s %s AS %s DESCRIPTOR_SET %s BINDING %s%s"
            .formatted(
                elements.size() > 1 ? "BUFFER_ARRAY" : "BUFFER",
                each.apply(range -> JobFile.name(range.buffer())),
                job.kinds().get(first) == Resource.Kind.UNIFORM ? "uniform" : "storage",
                first.set(),
                first.binding(),
                areWhole
                    ? ""
                    : " DESCRIPTOR_OFFSET %s DESCRIPTOR_RANGE %s"
                        .formatted(
                            each.apply(Resource.Range::offset), each.apply(Resource.Range::size))));
  }

  private void expect(int index) {
    Dispatched.Contents contents = dispatched.buffers().get(index);
    int element = contents.elementBytes();
    String start = "EXPECT " + JobFile.name(index) + " IDX ";
    BitSet left = new BitSet();
    contents.checked().stream()
        .filter(offset -> offset % element == 0 && contents.isChecked(offset, element))
        .limit(MOST_EXPECTED)
        .forEach(offset -> left.set(offset, offset + element));
    contents.wrongElements().forEach(offset -> left.clear(offset, offset + element));
    for (int offset : contents.wrongElements().limit(MOST_EXPECTED).toArray()) {
      Integer ulp = element == 1 ? null : contents.tolerances().get(offset);
      lines.add(
          start
              + offset
              + (ulp == null ? "" : " TOLERANCE " + ulp)
              + " EQ "
              + Dispatched.hex(contents.wanted(), offset, element)
              + " # was "
              + Dispatched.hex(contents.actual(), offset, element));
    }
    int from = left.nextSetBit(0);
    while (from >= 0) {
      int to = Math.min(left.nextClearBit(from), from + VALUES_IN_A_LINE * element);
      lines.add(start + from + " EQ " + values(contents.wanted(), from, to, element));
      from = left.nextSetBit(to);
    }
  }

  private static String values(byte[] bytes, int from, int to, int element) {
    return IntStream.iterate(from, at -> at < to, at -> at + element)
        .mapToObj(at -> Dispatched.hex(bytes, at, element))
        .collect(Collectors.joining(" "));
  }
}
