package dev.gpudiff.ci;

import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.judge.GuestCode;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.protocol.json.LineReader;
import dev.gpudiff.protocol.json.Question;
import dev.gpudiff.protocol.json.Reply;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.SwitchTerms;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.Mismatch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The built-in recompiler with faults to order, as an outside side. Each argument is a rule:
 *
 * <ul>
 *   <li>{@code OLD=>NEW} translates an instruction whose text holds OLD as if it held NEW;
 *   <li>{@code refuse:TEXT} and {@code crash:TEXT} do that at an instruction that holds TEXT;
 *   <li>{@code refuse-at:TEXT} refuses with the offset, and with no word of the instruction;
 *   <li>{@code refuse-past:N} and {@code crash-past:N} do that for over N instructions;
 *   <li>{@code greet:KEYS} adds keys to the greeting, and {@code switches:LIST} sets the switches.
 * </ul>
 */
public final class Filter {
  private final List<String> rules;

  private Filter(List<String> rules) {
    this.rules = rules;
  }

  /** Returns the side for some rules, none of which has an apostrophe. */
  static String side(String... rules) {
    List<String> words =
        Child.java("--enable-native-access=ALL-UNNAMED", "-XX:TieredStopAtLevel=1");
    words.addAll(List.of("-cp", System.getProperty("java.class.path"), Filter.class.getName()));
    words.addAll(List.of(rules));
    return words.stream().collect(Collectors.joining("' '", "exec:'", "'"));
  }

  public static void main(String[] arguments) throws IOException {
    Filter filter = new Filter(List.of(arguments));
    System.out.println(
        filter
            .values("greet:")
            .map(keys -> ", " + keys)
            .collect(Collectors.joining("", "{\"protocol\": 1", "}")));
    LineReader lines = new LineReader(System.in, Reply.LONGEST_LINE);
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      Question question = Question.parse(line.get());
      System.out.println(filter.answer(question.request()).line(question.id()));
    }
  }

  private Stream<String> values(String kind) {
    return rules.stream()
        .filter(rule -> rule.startsWith(kind))
        .map(rule -> rule.substring(kind.length()));
  }

  private Reply answer(Request request) {
    Program program = request.program();
    Assembler assembler = new Assembler(program.code().arch(), program.waveSize());
    List<Mismatch.Line> code = GuestCode.reachable(program);
    if (values("crash-past:").anyMatch(most -> code.size() > Integer.parseInt(most))) {
      return new Reply.Failed("too long");
    }
    if (values("refuse-past:").anyMatch(most -> code.size() > Integer.parseInt(most))) {
      return reply(new Recompilation.Unsupported("too long"));
    }
    for (Mismatch.Line line : code) {
      if (values("refuse-at:").anyMatch(line.text()::contains)) {
        return reply(new Recompilation.Unsupported("not yet", OptionalInt.of(line.address())));
      }
      if (values("crash:").anyMatch(line.text()::contains)) {
        return new Reply.Failed("planted at " + line.text().split(" ")[0]);
      }
      if (values("refuse:").anyMatch(line.text()::contains)) {
        return reply(new Recompilation.Unsupported("no " + line.text().split(" ")[0]));
      }
      for (String rule : rules) {
        String[] texts = rule.split("=>");
        if (texts.length == 2 && line.text().contains(texts[0])) {
          int[] words = assembler.assemble(line.text().replace(texts[0], texts[1]));
          System.arraycopy(words, 0, program.code().words(), line.address() / 4, words.length);
        }
      }
    }
    Switches switches =
        values("switches:").map(SwitchTerms::parse).findAny().orElse(Switches.defaults());
    return reply(new Recompiler(switches).recompile(request));
  }

  private static Reply reply(Recompilation answer) {
    return new Reply.Answered(answer, Optional.empty(), Map.of());
  }
}
