package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.harness.device.radv.Executable;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.AssemblyException;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Printer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An executable's words as assembly with labels, which gives the same words back but for {@code
 * s_clause}.
 */
final class CodeText {
  private static final int DATA_PER_LINE = 4;

  private final int[] words;
  private final Assembler assembler;
  private final List<String> lines = new ArrayList<>();

  private CodeText(Executable executable) {
    words = executable.words();
    assembler = new Assembler(Arch.GFX1030, executable.waveSize());
  }

  /** Returns a block scalar. Throws {@link DecodeException} if the code is not all instructions. */
  static String of(Executable executable) {
    Decoder decoder = new Decoder(Arch.GFX1030, executable.waveSize());
    List<Instruction> code = new ArrayList<>();
    for (int at = 0;
        at < Integer.BYTES * executable.codeWords();
        at = code.get(code.size() - 1).next()) {
      code.add(decoder.decode(executable.words(), at));
    }
    CodeText text = new CodeText(executable);
    text.addCode(code);
    text.addData(executable.codeWords());
    return "|\n  " + String.join("\n  ", text.lines);
  }

  private void addCode(List<Instruction> code) {
    Set<Integer> targets =
        code.stream()
            .filter(CodeText::branches)
            .map(Instruction::branchTarget)
            .collect(Collectors.toSet());
    Map<Integer, String> labels = new HashMap<>();
    code.stream()
        .map(Instruction::offset)
        .filter(targets::contains)
        .forEach(at -> labels.put(at, "block" + (labels.size() + 1)));
    for (Instruction each : code) {
      if (labels.containsKey(each.offset())) {
        lines.add(labels.get(each.offset()) + ":");
      }
      String target = branches(each) ? labels.get(each.branchTarget()) : null;
      lines.add(target == null ? faithful(each) : each.mnemonic() + " " + target);
    }
  }

  private static boolean branches(Instruction instruction) {
    return instruction.mnemonic().equals("s_branch")
        || instruction.mnemonic().startsWith("s_cbranch_");
  }

  /** The compiler may set bits, or spend a literal, where the assembler would not. */
  private String faithful(Instruction instruction) {
    int[] own =
        Arrays.copyOfRange(
            words, instruction.offset() / Integer.BYTES, instruction.next() / Integer.BYTES);
    String text = Printer.print(instruction);
    if (instruction.mnemonic().equals("s_clause")) {
      // It is only a hint, and a recompiler that lacks it would refuse the whole shader.
      return "s_nop 0 ; " + text;
    }
    return assemblesTo(text, own) ? text : data(own) + " ; " + text;
  }

  private boolean assemblesTo(String text, int[] wanted) {
    try {
      return Arrays.equals(assembler.assemble(text), wanted);
    } catch (AssemblyException e) {
      return false;
    }
  }

  /** Padding follows the code, and then any constants. */
  private void addData(int start) {
    int end = start;
    while (end < words.length && words[end] == words[start]) {
      end++;
    }
    if (end > start) {
      lines.add(".fill %d, 4, %#010x".formatted(end - start, words[start]));
    }
    for (int at = end; at < words.length; at += DATA_PER_LINE) {
      lines.add(data(Arrays.copyOfRange(words, at, Math.min(words.length, at + DATA_PER_LINE))));
    }
  }

  private static String data(int[] words) {
    return Arrays.stream(words)
        .mapToObj("%#010x"::formatted)
        .collect(Collectors.joining(", ", ".long ", ""));
  }
}
