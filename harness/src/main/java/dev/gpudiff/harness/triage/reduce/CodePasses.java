package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes instructions out, and simplifies those that stay. */
final class CodePasses {
  private static final Pattern WIDE_ACCESS = Pattern.compile("^(\\S+_(?:load|store)_dword)x\\d+ ");
  private static final Pattern MODIFIER =
      Pattern.compile(
          " (clamp|glc|slc|dlc|(mul|div|fi|bound_ctrl):\\d|offset:\\S+|(op_sel|op_sel_hi|neg_lo|neg_hi):\\S+)(?= |$)");

  private static final int SHORTEST_SIFTED_RUN = 24;
  private static final int MOST_CHECKS_OF_A_RUN = 48;

  private final Attempts attempts;

  CodePasses(Attempts attempts) {
    this.attempts = attempts;
  }

  void remove() {
    removeUnexecuted();
    // A run that held the last failing store would stay whole, so those stores are tried apart.
    for (boolean stores : List.of(true, false)) {
      attempts.removeAmong(
          listing().lines().stream()
              .filter(line -> attempts.failingStores().contains(line.origin()) == stores)
              .toList(),
          this::withoutMostOf);
    }
  }

  /**
   * Removes those of some lines that the rest can do without. A long run nearly always holds a few
   * that set up a register or end a loop; the reference finds them far faster than a driver would.
   */
  private Sketch withoutMostOf(List<Line> lines) {
    Sketch sketch = attempts.sketch();
    if (lines.size() < SHORTEST_SIFTED_RUN) {
      return sketch.with(listing().without(lines));
    }
    Deque<List<Line>> parts = new ArrayDeque<>(List.of(lines));
    for (int checks = 0; checks < MOST_CHECKS_OF_A_RUN && !parts.isEmpty(); checks++) {
      List<Line> part = parts.remove();
      Sketch smaller = sketch.with(sketch.listing().without(part));
      if (attempts.isSound(smaller)) {
        sketch = smaller;
      } else if (part.size() > 1) {
        parts.add(part.subList(part.size() / 2, part.size()));
        parts.add(part.subList(0, part.size() / 2));
      }
    }
    return sketch;
  }

  /** Gives each instruction, last first, the first of its simpler forms that keeps the failure. */
  void simplify() {
    List<Line> lines = listing().lines();
    for (int index = lines.size() - 1; index >= 0; index--) {
      // Edits remove only the line that they are for, so earlier ones keep their index.
      for (Map<Integer, String> edit : edits(index)) {
        if (attempts.attempt(attempts.sketch().with(listing().edited(edit)))) {
          break;
        }
      }
    }
  }

  private void removeUnexecuted() {
    if (attempts.best().oracle().reference() instanceof Finished done) {
      Set<Integer> executed =
          done.executed().stream().map(Instruction::offset).collect(Collectors.toSet());
      List<Line> lines = listing().lines();
      List<Instruction> instructions = instructions();
      List<Line> idle =
          IntStream.range(0, lines.size())
              .filter(index -> !executed.contains(instructions.get(index).offset()))
              .mapToObj(lines::get)
              .toList();
      attempts.attempt(attempts.sketch().with(listing().without(idle)));
    }
  }

  private List<Map<Integer, String>> edits(int index) {
    Line line = listing().lines().get(index);
    Instruction instruction = instructions().get(index);
    List<Map<Integer, String>> edits = new ArrayList<>();
    List<String> texts = new ArrayList<>(narrower(line.text(), instruction));
    Optional<String> result = register(instruction, Role.DST);
    if (result.isPresent()) {
      String move = result.get().charAt(0) + "_mov_b32";
      List<String> sources =
          Stream.of(Role.SRC0, Role.SRC1, Role.SRC2, Role.DATA, Role.ADDR)
              .flatMap(role -> register(instruction, role).stream())
              .filter(source -> !result.equals(Optional.of(source)))
              .distinct()
              .toList();
      sources.forEach(source -> edits.add(bypass(index, result.get(), source)));
      if (!line.text().startsWith(move + " ")) {
        Stream.concat(Stream.of("0"), sources.stream())
            .forEach(source -> texts.add(move + " " + result.get() + ", " + source));
      }
    }
    MODIFIER
        .matcher(line.text())
        .results()
        .forEach(
            found ->
                texts.add(
                    line.text().substring(0, found.start()) + line.text().substring(found.end())));
    texts.add(line.text().replaceAll("-?\\|([^|]+)\\||-(?=[vs][\\d\\[])", "$1"));
    texts.forEach(text -> edits.add(Map.of(line.origin(), text)));
    return edits;
  }

  /** Removes an instruction, and has the readers of its result read one of its sources. */
  private Map<Integer, String> bypass(int index, String result, String source) {
    List<Line> lines = listing().lines();
    List<Instruction> instructions = instructions();
    Map<Integer, String> edit = new HashMap<>(Map.of(lines.get(index).origin(), ""));
    for (int later = index + 1; later < lines.size(); later++) {
      String text = lines.get(later).text();
      boolean overwrites = register(instructions.get(later), Role.DST).equals(Optional.of(result));
      int from = overwrites ? text.indexOf(result) + result.length() : 0;
      edit.put(
          lines.get(later).origin(),
          text.substring(0, from)
              + text.substring(from).replaceAll("\\b" + result + "\\b", source));
      if (overwrites) {
        break;
      }
    }
    return edit;
  }

  /** Returns an access to each single dword of a wider one. */
  private static List<String> narrower(String text, Instruction instruction) {
    Matcher wide = WIDE_ACCESS.matcher(text);
    Operand data = instruction.operands().get(instruction.has(Role.DST) ? Role.DST : Role.DATA);
    if (!wide.find() || !(data instanceof Operand.Vgpr range)) {
      return List.of();
    }
    String whole = "v[%s:%s]".formatted(range.index(), range.index() + range.count() - 1);
    String narrow = wide.replaceFirst("$1 ").replaceFirst(" offset:\\S+", "");
    return IntStream.range(0, range.count())
        .mapToObj(
            dword ->
                narrow.replaceFirst(Pattern.quote(whole), "v" + (range.index() + dword))
                    + offset(instruction.field(Field.OFFSET) + Integer.BYTES * dword))
        .toList();
  }

  private static String offset(int bytes) {
    return bytes == 0 ? "" : " offset:" + bytes;
  }

  /** Returns an operand that is one plain register. */
  private static Optional<String> register(Instruction instruction, Role role) {
    Operand operand = instruction.operands().get(role);
    if (operand instanceof Operand.Vgpr vector && vector.count() == 1) {
      return Optional.of("v" + vector.index());
    }
    return operand instanceof Operand.Sgpr scalar
            && scalar.count() == 1
            && scalar.index() < Operand.Sgpr.VCC_LO
        ? Optional.of("s" + scalar.index())
        : Optional.empty();
  }

  private Listing listing() {
    return attempts.sketch().listing();
  }

  private List<Instruction> instructions() {
    return listing().decode(attempts.best().oracle().guest().program());
  }
}
