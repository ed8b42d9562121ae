package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.triage.bisect.RewriteSteps.Step;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Printer;
import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Rewrite;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.results.report.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shows what lies between two steps of head's rewrites. It shows nothing of a private program. */
final class RewriteView {
  private static final int MOST_LINES = 40;

  /** A step's module, and its IR after each pass. */
  private record Snapshot(String name, Recompilation module, Map<String, String> listings) {
    List<String> after(String pass) {
      return listings.getOrDefault(pass, "").lines().toList();
    }

    /** The size and the bound on ids move with every rewrite. */
    List<String> instructions() {
      return SpirvListing.of(module).stream()
          .filter(line -> !line.matches("; (\\d+ words|Bound: \\d+)"))
          .toList();
    }
  }

  private final Case subject;
  private final Rewrite rewrite;
  private final Snapshot before;
  private final Snapshot after;

  RewriteView(Case subject, DeviceProfile profile, Step good, Step bad) {
    this.subject = subject;
    rewrite = bad.rewrite().orElseThrow();
    before = snapshot("before", good, subject, profile);
    after = snapshot("after", bad, subject, profile);
  }

  private static Snapshot snapshot(String name, Step step, Case subject, DeviceProfile profile) {
    return new Snapshot(
        name, step.side().recompile(subject, profile), step.side().listings(subject, profile));
  }

  /** Names the later step's rule and guest instruction. */
  List<String> place() {
    String description =
        Changes.withRules().stream()
            .filter(change -> change.name().equals(rewrite.rule()))
            .map(change -> ": " + change.description())
            .findFirst()
            .orElse("");
    return List.of("  rule   " + rewrite.rule() + description, "  guest  " + instruction());
  }

  private String instruction() {
    int offset = rewrite.guestOffset();
    if (offset < 0) {
      return "no single instruction";
    }
    if (subject.isPrivate()) {
      return "0x%04x".formatted(offset);
    }
    Program program = subject.program();
    Decoder decoder = new Decoder(program.code().arch(), program.waveSize());
    return "0x%04x: %s"
        .formatted(offset, Printer.print(decoder.decode(program.code().words(), offset)));
  }

  /** Returns the start of the differences in the IR and in the SPIR-V. */
  List<String> differences() {
    if (subject.isPrivate()) {
      return List.of("", "The case is private, so its instructions, IR and SPIR-V are left out.");
    }
    List<String> lines = new ArrayList<>(List.of(""));
    Optional<String> pass = firstPassThatDiffers();
    lines.add(pass.map(name -> "IR after " + name + ":").orElse("The IR is the same."));
    pass.ifPresent(name -> lines.addAll(difference(before.after(name), after.after(name))));
    lines.addAll(List.of("", "SPIR-V:"));
    lines.addAll(difference(before.instructions(), after.instructions()));
    return lines;
  }

  private Optional<String> firstPassThatDiffers() {
    return after.listings().keySet().stream()
        .filter(pass -> !after.after(pass).equals(before.after(pass)))
        .findFirst();
  }

  private List<String> difference(List<String> earlier, List<String> later) {
    List<String> old = unaligned(earlier);
    List<String> all =
        SpirvListing.difference(
            before.name(), old, after.name(), Renumbering.like(old, unaligned(later)));
    if (all.size() <= MOST_LINES) {
      return all;
    }
    List<String> start = new ArrayList<>(all.subList(0, MOST_LINES));
    start.add(
        "... and %d more lines; --out writes both sides whole".formatted(all.size() - MOST_LINES));
    return start;
  }

  /** Padding depends on the widths of ids. */
  private static List<String> unaligned(List<String> lines) {
    return lines.stream().map(line -> " " + line.strip().replaceAll(" +;", "  ;")).toList();
  }

  /** Writes each step's IR, and its module as words and as text. */
  void writeInto(Path folder) {
    String pass =
        firstPassThatDiffers()
            .orElse(after.listings().keySet().stream().reduce("", (earlier, later) -> later));
    for (Snapshot snapshot : List.of(before, after)) {
      write(folder.resolve(snapshot.name() + ".ir"), text(snapshot.after(pass)));
      write(folder.resolve(snapshot.name() + ".spvasm"), text(SpirvListing.of(snapshot.module())));
      if (snapshot.module() instanceof Recompilation.Compiled compiled) {
        write(folder.resolve(snapshot.name() + ".spv"), Dwords.toBytes(compiled.spirv()));
      }
    }
  }

  private static byte[] text(List<String> lines) {
    return (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);
  }

  private static void write(Path file, byte[] content) {
    try {
      AtomicFile.write(file, stream -> stream.write(content));
    } catch (IOException e) {
      throw InputFiles.failure("write", file, e);
    }
  }
}
