package dev.gpudiff.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The judge of every encoding. A batch takes one process. */
record LlvmMc(Target target) {
  private static final String SEPARATOR = "[0x34,0x12,0x80,0xbf]\n";
  private static final String PRINTED_SEPARATOR = "\ts_nop 0x1234\n";
  private static final Pattern ERROR = Pattern.compile("(?m)^<stdin>:(\\d+):\\d+: error");
  private static final Pattern ENCODING = Pattern.compile("encoding: \\[(.*)]");

  /** Returns the text of the instruction that each array starts with; empty where there is none. */
  List<String> disassemble(List<int[]> instructions) {
    StringBuilder input = new StringBuilder();
    for (int[] words : instructions) {
      input.append(
          IntStream.range(0, 4 * words.length)
              .mapToObj(index -> Integer.toString(words[index / 4] >> 8 * (index % 4) & 0xff))
              .collect(Collectors.joining(",", "[", "]\n" + SEPARATOR)));
    }
    String[] parts =
        run(input.toString(), "--disassemble")
            .output()
            .replace("\t.text\n", "")
            .split(PRINTED_SEPARATOR, -1);
    assertThat(parts.length - 1).as("llvm-mc's answers").isEqualTo(instructions.size());
    return List.of(parts).subList(0, instructions.size()).stream()
        .map(
            part ->
                part.lines()
                    .map(line -> line.replaceFirst(";.*", "").strip().replace("  ", " "))
                    .filter(line -> !line.isEmpty() && !line.startsWith(".set"))
                    .findFirst()
                    .orElse(""))
        .toList();
  }

  /** Returns each line's words; empty where it is refused. */
  List<Optional<String>> assemble(List<String> lines) {
    Tool run = run(String.join("\n", lines) + "\n", "--show-encoding");
    Set<Integer> refused =
        ERROR
            .matcher(run.errors())
            .results()
            .map(error -> Integer.parseInt(error.group(1)) - 1)
            .collect(Collectors.toSet());
    List<MatchResult> encodings = ENCODING.matcher(run.output()).results().toList();
    assertThat(encodings.size() + refused.size()).as("llvm-mc's answers").isEqualTo(lines.size());
    Iterator<MatchResult> next = encodings.iterator();
    List<Optional<String>> results = new ArrayList<>();
    for (int line = 0; line < lines.size(); line++) {
      results.add(refused.contains(line) ? Optional.empty() : words(next.next().group(1)));
    }
    return results;
  }

  /** A byte that waits for an undefined symbol is shown as a letter. */
  private static Optional<String> words(String encoding) {
    if (encoding.contains("A")) {
      return Optional.empty();
    }
    String[] bytes = encoding.split(",", -1);
    int[] words = new int[bytes.length / 4];
    for (int index = 0; index < bytes.length; index++) {
      words[index / 4] |= Integer.decode(bytes[index]) << 8 * (index % 4);
    }
    return Optional.of(Target.hex(words));
  }

  Tool run(String input, String... options) {
    List<String> command = new ArrayList<>(List.of("llvm-mc-19", "-triple=amdgcn"));
    command.add("-mcpu=" + target.arch());
    command.add("-mattr=+wavefrontsize" + target.waveSize());
    command.addAll(List.of(options));
    return Tool.run(input, command);
  }
}
