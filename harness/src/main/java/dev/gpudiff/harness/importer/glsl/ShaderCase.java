package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.RadvCompiler;
import dev.gpudiff.harness.device.radv.CaseKeys;
import dev.gpudiff.harness.device.radv.Executable;
import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.pair.CannotRun;
import dev.gpudiff.harness.side.pair.DataSet;
import dev.gpudiff.harness.side.pair.RoundingAllowance;
import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.results.report.Findings;
import dev.gpudiff.spirv.Needs;
import dev.gpudiff.spirv.reflect.ShaderInterface.Writes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** One shader's case: RADV's code for it, and the bytes that the original wrote on a device. */
final class ShaderCase {
  private static final int RUNS = 4;
  private static final int WAVE = 64;
  private static final Set<ReferenceResult.Reason> ROUNDING =
      Set.of(ReferenceResult.Reason.APPROXIMATE, ReferenceResult.Reason.DISPUTED);

  private final Original original;
  private final Device witness;
  private final Original.Output output;
  private final Executable executable;
  private final String code;
  private final String about;
  private final String origin;
  private final List<DataSet.Buffer> buffers;
  private final List<BitSet> unsure = new ArrayList<>();
  private final List<String> caveats = new ArrayList<>();

  ShaderCase(Original original, Device witness, Original.Output output, RadvCompiler radv)
      throws CannotRun {
    this.original = original;
    this.witness = witness;
    this.output = output;
    buffers = original.data().buffers();
    IntStream.range(0, original.regions()).forEach(i -> unsure.add(new BitSet()));
    if (IntStream.range(0, original.regions())
        .allMatch(i -> Arrays.equals(written(i), original.content(i)))) {
      throw new CannotRun("it changed no byte on this data; a side file can give other values");
    }
    try {
      executable = radv.compile(original.job(), WAVE);
      code = CodeText.of(executable);
    } catch (RadvException | DecodeException e) {
      throw new CannotRun(String.valueOf(e.getMessage()));
    }
    if (executable.sharesVgprs()) {
      throw new CannotRun("RADV shuffles it through shared VGPRs, which a case cannot describe");
    }
    about = original.inputs().about().orElse("The shader " + original.file().getFileName() + ".");
    origin =
        "# Code: RADV %s. Expected values: the original shader on %s %s.\n"
            .formatted(radv.version(), witness.info().driver(), witness.info().driverVersion());
  }

  /** Returns what the case lacks or will show, once {@link #finish} has run. */
  List<String> caveats() {
    return caveats;
  }

  /** Returns the case's text, having held the reference against it. */
  String finish() throws CannotRun {
    Case bare = parse(text(List.of()));
    ReferenceResult reference = Reference.run(bare);
    if (!(reference instanceof Finished finished)) {
      throw new CannotRun(
          reference instanceof ReferenceResult.Unsupported unsupported
              ? "the reference cannot run RADV's code: " + unsupported.reason()
              : "RADV's code does not end in the reference; a side file can give fewer groups");
    }
    doubtWhatVaries(bare, finished);
    doubtWhatCancels();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < buffers.size(); i++) {
      if (buffers.get(i).writes() != Writes.NONE || buffers.get(i).tolerance().isPresent()) {
        RegionText.expected(
                original.region(i), buffers.get(i), output.buffers().get(i), unsure.get(i))
            .ifPresent(expected::add);
      }
    }
    for (int i = buffers.size(); i < original.regions(); i++) {
      if (original.image(i).storage()) {
        int start = bare.memory().indexOf(original.place(bare, i).orElseThrow().address());
        boolean loose =
            IntStream.range(start, start + written(i).length)
                .mapToObj(finished::openness)
                .anyMatch(open -> open.filter(own -> own.permitted().isEmpty()).isPresent());
        RegionText.expected(
                original.region(i),
                original.image(i).image().format(),
                loose,
                written(i),
                unsure.get(i))
            .ifPresent(expected::add);
      }
    }
    if (expected.isEmpty()) {
      throw new CannotRun("nothing that it writes is certain: it " + String.join("; ", caveats));
    }
    String text = text(expected);
    Oracle oracle = new Oracle(parse(text), finished);
    if (oracle.isContradicted()) {
      account("first " + Findings.values(oracle.contradictions().get(0)));
    }
    return text;
  }

  /** A miss that Vulkan allows makes a useless case. Any other is a finding, and is kept. */
  private void account(String misses) throws CannotRun {
    String finding =
        "RADV's code in the reference does not match the original on "
            + witness.info().id()
            + " ("
            + misses
            + ")";
    if (!output.strays().isEmpty()) {
      throw new CannotRun(
          finding
              + ", which goes out of range ("
              + String.join("; ", output.strays())
              + "); a side file can give sizes and values");
    }
    if (witness.profile().subgroupSize() != WAVE
        && Needs.of(original.module().spirv()).features().stream()
            .anyMatch(need -> need.contains("subgroup"))) {
      throw new CannotRun(
          finding
              + "; its output may depend on the subgroup size, which is "
              + WAVE
              + " in the case");
    }
    if (buffers.stream().anyMatch(buffer -> buffer.writes() == Writes.ROUNDED)) {
      throw new CannotRun(
          finding + "; if rounding explains that, state a 'tolerance' in a side file");
    }
    if (IntStream.range(buffers.size(), original.regions())
        .mapToObj(original::image)
        .anyMatch(image -> image.storage() && !image.image().format().kind().isInteger())) {
      throw new CannotRun(finding + ", which the precision of its texels may explain");
    }
    caveats.add(finding + ", so the case is a bad-case");
  }

  /** A software driver may settle a race the same way every time, so the reference has a say. */
  private void doubtWhatVaries(Case bare, Finished finished) throws CannotRun {
    List<Original.Output> repeats = new ArrayList<>();
    for (int run = 1; run < RUNS; run++) {
      repeats.add(original.runOn(witness));
    }
    int doubted = 0;
    for (int i = 0; i < original.regions(); i++) {
      int start = bare.memory().indexOf(original.place(bare, i).orElseThrow().address());
      byte[] first = written(i);
      for (int at = 0; at < first.length; at++) {
        boolean varies =
            finished
                .openness(start + at)
                .filter(open -> !ROUNDING.contains(open.reason()))
                .isPresent();
        for (Original.Output repeat : repeats) {
          varies |= repeat.buffers().get(i)[at] != first[at];
        }
        unsure.get(i).set(at, varies);
      }
      doubted += unsure.get(i).cardinality();
    }
    if (doubted > 0) {
      caveats.add("expects nothing of " + doubted + " bytes, which are racy or uninitialised");
    }
  }

  private void doubtWhatCancels() throws CannotRun {
    int doubted = 0;
    for (int i = 0; i < buffers.size(); i++) {
      Optional<RoundingAllowance> allowance =
          RoundingAllowance.of(buffers.get(i)).filter(own -> !own.stated());
      if (allowance.isPresent()) {
        BitSet bytes =
            allowance
                .get()
                .illConditioned(
                    buffers.get(i),
                    output.buffers().get(i),
                    original.runNudged(witness).buffers().get(i));
        doubted += bytes.cardinality();
        unsure.get(i).or(bytes);
      }
    }
    if (doubted > 0) {
      caveats.add("expects nothing of " + doubted + " bytes, whose floats magnify any rounding");
    }
  }

  private String text(List<String> expected) {
    List<String> memory = new ArrayList<>();
    for (String table : CaseKeys.tables(executable, original.job(), original::region)) {
      memory.add(table);
      // The driver sign-extends the address of a table, of which many recompilers keep 48 bits.
      memory.add(table.replaceFirst(": \\{base: 0xffff", "-48: {base: 0x"));
    }
    for (int i = 0; i < original.regions(); i++) {
      memory.add(
          RegionText.initial(
              original.region(i), original.content(i), CaseKeys.address(executable, i)));
    }
    CaseText text = new CaseText(about);
    CaseKeys.program(executable, original.job()).stream()
        .map(line -> line.split(": ", 2))
        .forEach(entry -> text.set(entry[0], entry[1]));
    return origin + text.set("code", code).block("memory", memory).block("expect", expected);
  }

  /** Returns what the original left in a buffer or an image. */
  private byte[] written(int index) {
    return Arrays.copyOf(output.buffers().get(index), original.content(index).length);
  }

  private Case parse(String text) throws CannotRun {
    try {
      return CaseFiles.parse("its", text);
    } catch (InputException e) {
      throw new CannotRun("it is past what a case file can hold: " + e.getMessage());
    }
  }
}
