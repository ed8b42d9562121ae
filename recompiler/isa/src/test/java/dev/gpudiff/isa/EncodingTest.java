package dev.gpudiff.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Holds every variant of every opcode to llvm-mc, with random operands and modifiers. */
public class EncodingTest {
  private static final int RECIPROCAL_OF_TWO_PI = 248;
  private static final int SAMPLES = Integer.getInteger("gpudiff.samples", 4);

  /** What LLVM knows only for the other processor, and the printer writes alike for both. */
  private static final Map<Arch, Pattern> FOREIGN =
      Map.of(
          Arch.GFX1030,
          Pattern.compile("HW_REG_XNACK_MASK"),
          Arch.GFX1013,
          Pattern.compile("HW_REG_SHADER_CYCLES|s_waitcnt_depctr|^scratch.* off,.* off"));

  @DataProvider
  Object[] targets() {
    return Target.all();
  }

  @Test(dataProvider = "targets")
  void printsAndAssemblesAsLlvmDoes(Target target) {
    List<int[]> samples = new RandomInstructions(target, 1).ofEveryEncoding(SAMPLES);
    List<Instruction> decoded = samples.stream().map(target::decode).toList();
    List<String> texts = decoded.stream().map(Printer::print).toList();
    LlvmMc llvm = new LlvmMc(target);
    List<String> llvmTexts = llvm.disassemble(samples);
    List<Optional<String>> llvmWords = llvm.assemble(texts);
    List<Optional<String>> llvmOwnWords =
        llvm.assemble(llvmTexts.stream().map(text -> text.isEmpty() ? "none" : text).toList());

    List<String> differences = new ArrayList<>();
    for (int index = 0; index < samples.size(); index++) {
      String text = texts.get(index);
      Instruction instruction = decoded.get(index);
      boolean llvmRoundTrips =
          llvmOwnWords.get(index).equals(Optional.of(Target.hex(samples.get(index))));
      if (isBeyondLlvm(instruction, llvmRoundTrips)
          || FOREIGN.get(target.arch()).matcher(text).find()) {
        continue;
      }
      // LLVM remarks in a comment on an operand that its own compiler would not use.
      String llvmText = llvmTexts.get(index).replaceAll("/\\*.*?\\*/", "");
      Optional<String> words = target.tryAssemble(text);
      if (!text.equals(llvmText) || !words.equals(llvmWords.get(index))) {
        differences.add(
            String.format(
                "%s: ours %s %s, LLVM's %s %s",
                Target.hex(samples.get(index)), text, words, llvmText, llvmWords.get(index)));
      }
    }
    assertThat(differences).isEmpty();
  }

  /** The cases that docs/formats.md lists, in which LLVM is no judge. */
  private static boolean isBeyondLlvm(Instruction instruction, boolean llvmRoundTrips) {
    if (instruction.opcode().format() == Format.MIMG) {
      return !llvmRoundTrips;
    }
    if (instruction.mnemonic().equals("v_cndmask_b32") && instruction.flag(Field.SEXT)) {
      return true;
    }
    if (instruction.mnemonic().equals("s_setreg_imm32_b32")) {
      return Printer.print(instruction).contains(".");
    }
    if (instruction.opcode().has(Trait.HALF_CONSTANTS) && instruction.variant() == Variant.SDWA) {
      return instruction
          .operand(Role.SRC1)
          .equals(Constants.inline(RECIPROCAL_OF_TWO_PI, OperandType.F16));
    }
    if (instruction.opcode().has(Trait.EXTRA_SIGNS)
        && Stream.of(Field.NEG, Field.ABS, Field.OMOD).anyMatch(instruction::flag)) {
      return true;
    }
    if (instruction.opcode().has(Trait.EXTRA_CLAMP) && instruction.flag(Field.CLAMP)) {
      return true;
    }
    if (instruction.operands().values().stream().anyMatch(OperandCodes::endsInVcc)) {
      return true;
    }
    return instruction.opcode().has(Trait.EXTRA_OP_SEL) && instruction.flag(Field.OP_SEL);
  }

  /**
   * LLVM's text loses some bits, such as whether 1.0 is a literal, so not every sample can come
   * back. Each encoding must have one that does, by our assembler and by LLVM's.
   */
  @Test(dataProvider = "targets")
  void everyEncodingAssemblesBackToTheSameWords(Target target) {
    RandomInstructions random = new RandomInstructions(target, 2);
    List<String> texts = new ArrayList<>();
    List<String> words = new ArrayList<>();
    Set<String> wanted = new HashSet<>();
    for (Opcode opcode : target.opcodes()) {
      // An opcode with no operands is printed the same in every variant.
      for (Variant variant :
          opcode.arguments().isEmpty() ? Set.of(Variant.PLAIN) : opcode.variants()) {
        wanted.add(opcode + " " + variant);
        int found = 0;
        int enough =
            opcode.format() == Format.MIMG
                    || opcode.format() == Format.SOPP
                    || opcode.has(Trait.EXTRA_OP_SEL)
                ? 40
                : 2;
        for (int tries = 0; tries < 2000 && found < enough; tries++) {
          int[] sample = random.next(Encodings.of(opcode, variant));
          String text = Printer.print(target.decode(sample));
          if (!(opcode.has(Trait.EXTRA_CLAMP) && isBeyondLlvm(target.decode(sample), true))
              && target.tryAssemble(text).equals(Optional.of(Target.hex(sample)))) {
            texts.add(text);
            words.add(Target.hex(sample));
            found++;
          }
        }
      }
    }
    List<Optional<String>> llvmWords = new LlvmMc(target).assemble(texts);
    for (int index = 0; index < texts.size(); index++) {
      if (llvmWords.get(index).equals(Optional.of(words.get(index)))) {
        Instruction instruction = target.decode(target.assemble(texts.get(index)));
        wanted.remove(instruction.opcode() + " " + instruction.variant());
      }
    }
    assertThat(wanted).as("encodings that never came back").isEmpty();
  }
}
