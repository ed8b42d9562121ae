package dev.gpudiff.ci;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.RuleStanding;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.recompiler.Recompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the page that lists every mnemonic, its state, and whether outside truth has checked it.
 */
public final class InstructionPage {
  private static final String INTRODUCTION =
      """
      # Instructions

      `ci/make instructions` writes this page. Every mnemonic here decodes, prints and assembles.

      - **State.** A *supported* instruction runs in both the reference and the recompiler. The others
        are multisampling, ray tracing, GDS, traps and debugging, and graphics; a case that needs one is
        `unsupported`, by name. So is any instruction with `gds`, and a buffer load with `tfe`.
      - **Checked** means that the reference executed it in a piglit or hashcat case whose expected
        values it then matched. That does not cover all its modifiers and corners, nor prove that its
        result reached the output.
      - **Standing** says what the instruction's rule in [guest.md](guest.md) rests on: other people's
        measurements, the ISA's text, or our choice. This project has run nothing on an RDNA2 card.

      """;

  private InstructionPage() {}

  /** Takes the page's path, and then the folders of imported cases. */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length < 2) {
      System.err.println("usage: InstructionPage PAGE FOLDER...");
      System.exit(2);
    }
    try {
      Set<String> checked =
          CaseSelection.select(List.of(arguments).subList(1, arguments.length)).stream()
              .map(CaseSource::load)
              .flatMap(InstructionPage::checkedBy)
              .collect(Collectors.toSet());
      Files.writeString(Path.of(arguments[0]), text(checked));
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  /**
   * Returns the mnemonics that a case runs, if it has expectations and the reference meets them.
   */
  static Stream<String> checkedBy(Case guestCase) {
    if (!guestCase.expectations().isEmpty()
        && Reference.run(guestCase) instanceof ReferenceResult.Finished run
        && guestCase.expectations().stream()
            .allMatch(expected -> expected.check(run.bytes()).isEmpty())) {
      return run.executed().stream().map(Instruction::mnemonic);
    }
    return Stream.empty();
  }

  static String text(Set<String> checked) {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    long supported = Opcodes.all().stream().filter(InstructionPage::isSupported).count();
    page.append(
            "Of "
                + Opcodes.all().size()
                + " mnemonics, "
                + supported
                + " are supported and "
                + checked.size()
                + " checked.\n")
        .append(standings());
    for (Format format : Format.values()) {
      page.append(
          "\n## "
              + format
              + "\n\n| Mnemonic | Only on | State | Standing | Checked |\n|---|---|---|---|---|\n");
      Opcodes.all().stream()
          .filter(opcode -> opcode.format() == format)
          .forEach(opcode -> page.append(row(opcode, checked.contains(opcode.mnemonic()))));
    }
    return page.toString();
  }

  private static String standings() {
    List<RuleStanding> ofOpcodes =
        Opcodes.all().stream().filter(InstructionPage::isSupported).map(RuleStanding::of).toList();
    StringBuilder text =
        new StringBuilder("\n## Standing\n\n| Standing | Supported mnemonics |\n|---|---|\n");
    for (RuleStanding.Kind kind : RuleStanding.Kind.values()) {
      long count = ofOpcodes.stream().filter(standing -> standing.kind() == kind).count();
      text.append("| " + kind + " | " + count + " |\n");
    }
    text.append("\nA rule with no mnemonics is about a modifier or a processor.\n");
    text.append("\n| Rule | Mnemonics | Standing | Source |\n|---|---|---|---|\n");
    for (RuleStanding rule : RuleStanding.all()) {
      int count = Collections.frequency(ofOpcodes, rule);
      text.append(
          "| %s | %s | %s | %s |\n"
              .formatted(rule.rule(), count == 0 ? "" : count, rule.kind(), rule.source()));
    }
    return text.toString();
  }

  private static String row(Opcode opcode, boolean checked) {
    return String.format(
        "| `%s` | %s | %s | %s | %s |\n",
        opcode.mnemonic(),
        opcode.arches().size() == 1 ? opcode.arches().iterator().next() : "",
        isSupported(opcode) ? "supported" : "unsupported",
        isSupported(opcode) ? RuleStanding.of(opcode).kind() : "",
        checked ? "yes" : "");
  }

  private static boolean isSupported(Opcode opcode) {
    return Reference.supports(opcode) && Recompiler.supports(opcode);
  }
}
