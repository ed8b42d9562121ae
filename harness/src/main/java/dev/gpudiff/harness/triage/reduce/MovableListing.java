package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.isa.Argument;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Printer;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Code that may lie anywhere: branches and calls name labels, so it closes up over what is removed.
 *
 * @param all its lines from the entry on, the removed ones too
 * @param functions the origins of the lines that computed calls go to
 * @param readsOldCode whether it finds data at the addresses that the code used to have
 */
record MovableListing(List<Line> all, List<Integer> functions, boolean readsOldCode)
    implements Listing {
  private static final Pattern LABEL = Pattern.compile("\\bL\\p{XDigit}+\\b");

  static MovableListing of(Oracle oracle) {
    Code code = oracle.guest().program().code();
    SortedMap<Integer, Instruction> instructions = Listing.instructionsOf(oracle);
    SortedMap<Integer, String> texts = new TreeMap<>();
    instructions.forEach(
        (offset, instruction) -> texts.put(offset, print(instruction, instructions.keySet())));
    Set<Integer> functions = new TreeSet<>();
    boolean readsOldCode = false;
    for (Instruction instruction : instructions.values()) {
      if (instruction.mnemonic().equals("s_getpc_b64")) {
        OptionalInt target = relabelJump(instruction, instructions, texts);
        target.ifPresent(functions::add);
        if (target.isEmpty()) {
          pinAddress(instruction, code, texts);
          readsOldCode = true;
        }
      }
    }
    functions.retainAll(code.functions());
    List<Line> lines =
        Stream.of(texts.tailMap(code.entry()), texts.headMap(code.entry()))
            .flatMap(part -> part.entrySet().stream())
            .map(entry -> new Line(entry.getKey(), entry.getValue()))
            .toList();
    return new MovableListing(lines, List.copyOf(functions), readsOldCode);
  }

  private static String print(Instruction instruction) {
    return Printer.print(instruction).replaceFirst("^(\\S+)_e32\\b", "$1");
  }

  /** A branch that leads out of the code has no line to name, and keeps its distance. */
  private static String print(Instruction instruction, Set<Integer> offsets) {
    String text = print(instruction);
    return instruction.opcode().arguments().contains(Argument.Immediate.LABEL)
            && offsets.contains(instruction.branchTarget())
        ? text.replaceFirst("\\S+$", Line.label(instruction.branchTarget()))
        : text;
  }

  /** Spells with labels the sum by which compilers reach other code, and returns its target. */
  private static OptionalInt relabelJump(
      Instruction getpc, Map<Integer, Instruction> instructions, Map<Integer, String> texts) {
    Instruction low = instructions.get(getpc.next());
    Instruction high = low == null ? null : instructions.get(low.next());
    if (low == null
        || high == null
        || !low.mnemonic().equals("s_add_u32")
        || !high.mnemonic().equals("s_addc_u32")
        || !(low.operand(Role.SRC1) instanceof Operand.Constant distance)
        || !instructions.containsKey(getpc.next() + (int) distance.bits())) {
      return OptionalInt.empty();
    }
    int target = getpc.next() + (int) distance.bits();
    String difference = Line.label(target) + "-" + Line.label(getpc.next());
    texts.put(low.offset(), print(low).replaceFirst("\\S+$", difference));
    texts.put(high.offset(), print(high).replaceFirst("\\S+$", "(" + difference + ")>>32"));
    return OptionalInt.of(target);
  }

  /** Gives the address that an {@code s_getpc_b64} used to give, where the old code will lie. */
  private static void pinAddress(Instruction getpc, Code code, Map<Integer, String> texts) {
    long address = code.address() + getpc.next();
    int first = ((Operand.Sgpr) getpc.operand(Role.DST)).index();
    for (int half = 0; half < 2; half++) {
      // No instruction starts at an odd offset.
      texts.put(
          getpc.offset() + half,
          "s_mov_b32 s%s, 0x%x".formatted(first + half, (int) (address >>> Integer.SIZE * half)));
    }
  }

  @Override
  public List<Line> lines() {
    return all.stream().filter(line -> !line.isRemoved()).toList();
  }

  @Override
  public Listing edited(Map<Integer, String> texts) {
    return new MovableListing(
        all.stream()
            .map(line -> new Line(line.origin(), texts.getOrDefault(line.origin(), line.text())))
            .toList(),
        functions,
        readsOldCode);
  }

  @Override
  public void writeTo(CaseText text, Assembler assembler) {
    Set<String> named =
        all.stream()
            .flatMap(line -> LABEL.matcher(line.text()).results())
            .map(MatchResult::group)
            .collect(Collectors.toSet());
    StringBuilder source = new StringBuilder();
    for (Line line : all) {
      String label = Line.label(line.origin());
      source.append(named.contains(label) ? label + ":\n" : "");
      source.append(line.isRemoved() ? "" : line.text() + "\n");
    }
    List<String> called = functions.stream().map(Line::label).filter(named::contains).toList();
    if (!called.isEmpty()) {
      text.set("functions", offsetsOf(called, source.toString(), assembler));
    }
    text.set("code", "|\n" + source.toString().indent(2).stripTrailing());
  }

  private static List<Integer> offsetsOf(List<String> labels, String source, Assembler assembler) {
    String table =
        labels.stream().map(label -> ".long " + label + "-start\n").collect(Collectors.joining());
    int[] words = assembler.assemble("start:\n" + source + table);
    return Arrays.stream(words, words.length - labels.size(), words.length).boxed().toList();
  }

  @Override
  public List<Instruction> decode(Program program) {
    Decoder decoder = new Decoder(program.code().arch(), program.waveSize());
    int[] words = program.code().words();
    List<Instruction> instructions = new ArrayList<>();
    int offset = 0;
    while (offset < Integer.BYTES * words.length) {
      Instruction instruction = decoder.decode(words, offset);
      instructions.add(instruction);
      offset = instruction.next();
    }
    return instructions;
  }
}
