package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Printer;
import dev.gpudiff.isa.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Code in which nothing moves, for programs that compute their jumps: a removed instruction leaves
 * {@code s_nop} behind, and no other edit is made.
 *
 * @param instructions those that are left, by offset
 */
record FixedListing(
    Code code, SortedMap<Integer, Instruction> instructions, Set<Integer> removedWords)
    implements Listing {
  private static final int NOP = 0xbf800000;
  private static final int MOST_WORDS_IN_A_LINE = 8;

  static FixedListing of(Oracle oracle) {
    return new FixedListing(
        oracle.guest().program().code(), Listing.instructionsOf(oracle), Set.of());
  }

  /** Returns the guest address of its first word. */
  long start() {
    return code.address() - lead();
  }

  long end() {
    return code.address() + (long) Integer.BYTES * code.words().length;
  }

  /** A case starts at its first word, so any other entry takes a branch in front of the code. */
  private int lead() {
    return code.entry() == 0 ? 0 : Integer.BYTES;
  }

  @Override
  public List<Line> lines() {
    return instructions.values().stream()
        .map(each -> new Line(each.offset(), Printer.print(each)))
        .toList();
  }

  @Override
  public Listing edited(Map<Integer, String> texts) {
    if (!texts.values().stream().allMatch(String::isEmpty)) {
      return this;
    }
    SortedMap<Integer, Instruction> left = new TreeMap<>(instructions);
    Set<Integer> removed = new HashSet<>(removedWords);
    for (Instruction instruction : instructions.values()) {
      if (texts.containsKey(instruction.offset())) {
        left.remove(instruction.offset());
        IntStream.range(instruction.offset() / Integer.BYTES, instruction.next() / Integer.BYTES)
            .forEach(removed::add);
      }
    }
    return new FixedListing(code, left, removed);
  }

  @Override
  public void writeTo(CaseText text, Assembler assembler) {
    int[] words = code.words().clone();
    removedWords.forEach(index -> words[index] = NOP);
    List<String> source = new ArrayList<>();
    int index = 0;
    if (code.entry() != 0) {
      source.add("s_branch " + code.entry() / Integer.BYTES);
    }
    while (index < words.length) {
      Instruction instruction = instructions.get(Integer.BYTES * index);
      int[] part =
          Arrays.copyOfRange(
              words,
              index,
              instruction == null ? endOfData(words, index) : instruction.next() / Integer.BYTES);
      String printed = instruction == null ? "" : Printer.print(instruction);
      source.add(Arrays.equals(assembler.assemble(printed), part) ? printed : data(part));
      index += part.length;
    }
    text.set("code-address", "0x" + Long.toHexString(start()));
    if (!code.functions().isEmpty()) {
      text.set("functions", code.functions().stream().map(offset -> offset + lead()).toList());
    }
    text.set("code", "|\n" + String.join("\n", source).indent(2).stripTrailing());
  }

  /** Returns the end of a run of one word, or else of a line's worth of words. */
  private int endOfData(int[] words, int start) {
    SortedMap<Integer, Instruction> later = instructions.tailMap(Integer.BYTES * start);
    int limit = later.isEmpty() ? words.length : later.firstKey() / Integer.BYTES;
    int end = start + 1;
    while (end < limit && words[end] == words[start]) {
      end++;
    }
    return Math.max(end, Math.min(limit, start + MOST_WORDS_IN_A_LINE));
  }

  private static String data(int[] words) {
    if (Arrays.stream(words).allMatch(word -> word == words[0])) {
      return ".fill %s, 4, 0x%x%s"
          .formatted(words.length, words[0], words[0] == NOP ? " ; s_nop" : "");
    }
    return Arrays.stream(words)
        .mapToObj(word -> "0x" + Integer.toHexString(word))
        .collect(Collectors.joining(", ", ".long ", ""));
  }

  @Override
  public List<Instruction> decode(Program program) {
    Decoder decoder = new Decoder(code.arch(), program.waveSize());
    return instructions.keySet().stream()
        .map(offset -> decoder.decode(program.code().words(), offset + lead()))
        .toList();
  }
}
