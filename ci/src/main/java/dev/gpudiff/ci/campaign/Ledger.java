package dev.gpudiff.ci.campaign;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.quirk.ProbeFile;
import dev.gpudiff.results.DeviceInfo;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A campaign's folder. It has a folder for each device and driver version, with the files that show
 * differences, and a list of modules for each source. Folders from several machines can be joined.
 */
record Ledger(Path folder) {
  private static final String SUFFIX = ".modules";

  /** The mark at the end shows that the line is whole. */
  private static final Pattern LINE = Pattern.compile("(\\d+) (\\w*) (\\d+) ([A-Z_]+) (.*);");

  private record Entry(int attempt, Source.Tried module) {}

  static String nameOf(DeviceInfo device) {
    return new ProbeFile(ProbeFile.FORMAT, device, List.of()).name().replaceFirst("\\.json$", "");
  }

  /** Returns the numbers of the attempts that have been made. */
  Set<Integer> done(DeviceInfo device, Source source) {
    return read(list(device, source)).stream().map(Entry::attempt).collect(Collectors.toSet());
  }

  Path evidence(DeviceInfo device, Source source, int attempt) {
    return folder.resolve(nameOf(device)).resolve(source.name() + "-" + attempt);
  }

  synchronized void add(DeviceInfo device, Source source, int attempt, List<Source.Tried> modules) {
    String lines =
        modules.stream()
            .map(
                module ->
                    "\n%s %.16s %s %s %s;"
                        .formatted(
                            attempt,
                            module.sha256(),
                            module.words(),
                            module.outcome(),
                            module.account().replaceAll("\\s+", " ")))
            .collect(Collectors.joining());
    write(list(device, source), lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  static void write(Path file, String text, StandardOpenOption... options) {
    try {
      Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      Files.writeString(file, text, options);
    } catch (IOException e) {
      throw new InputException(file + ": cannot be written: " + e);
    }
  }

  /** Prints each difference and a table, and returns how many modules had each outcome. */
  Map<Source.Outcome, Long> report(PrintWriter out) {
    List<String> table = new ArrayList<>();
    Set<String> distinct = new HashSet<>();
    Map<Source.Outcome, Long> totals = new EnumMap<>(Source.Outcome.class);
    String row = "%-28s %-12s %9s %9s %6s %11s %8s %8s";
    table.add(
        row.formatted(
            "driver",
            "source",
            "modules",
            "unchecked",
            "known",
            "differences",
            "median",
            "largest"));
    for (Path list : lists()) {
      String source = list.getFileName().toString().replace(SUFFIX, "");
      Map<String, Source.Tried> modules = new HashMap<>();
      for (Entry entry : read(list)) {
        Source.Tried module = entry.module();
        if (module.outcome() == Source.Outcome.DIFFERENCE) {
          out.println(
              list.resolveSibling(source + "-" + entry.attempt()) + ": " + module.account());
        }
        if (module.outcome() != Source.Outcome.NOT_DISPATCHED) {
          modules.merge(
              module.sha256(),
              module,
              BinaryOperator.maxBy(Comparator.comparing(Source.Tried::outcome)));
        }
      }
      Map<Source.Outcome, Long> counts =
          modules.values().stream()
              .collect(Collectors.groupingBy(Source.Tried::outcome, Collectors.counting()));
      int[] words = modules.values().stream().mapToInt(Source.Tried::words).sorted().toArray();
      if (words.length > 0) {
        table.add(
            row.formatted(
                folder.relativize(list).getName(0),
                source,
                words.length,
                counts.getOrDefault(Source.Outcome.UNCHECKED, 0L),
                counts.getOrDefault(Source.Outcome.KNOWN, 0L),
                counts.getOrDefault(Source.Outcome.DIFFERENCE, 0L),
                words[words.length / 2],
                words[words.length - 1]));
      }
      distinct.addAll(modules.keySet());
      counts.forEach((outcome, count) -> totals.merge(outcome, count, Long::sum));
    }
    table.forEach(out::println);
    out.println(distinct.size() + " distinct modules were dispatched. Sizes are in words.");
    return totals;
  }

  private Path list(DeviceInfo device, Source source) {
    return folder.resolve(nameOf(device)).resolve(source.name() + SUFFIX);
  }

  private List<Path> lists() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder, 2)) {
      return files.filter(file -> file.toString().endsWith(SUFFIX)).sorted().toList();
    } catch (IOException e) {
      throw new InputException(folder + ": cannot be read: " + e);
    }
  }

  private static List<Entry> read(Path list) {
    String text = Files.exists(list) ? InputFiles.text(list) : "";
    return text.lines()
        .map(LINE::matcher)
        .filter(Matcher::matches)
        .map(
            line ->
                new Entry(
                    Integer.parseInt(line.group(1)),
                    new Source.Tried(
                        line.group(2),
                        Integer.parseInt(line.group(3)),
                        Source.Outcome.valueOf(line.group(4)),
                        line.group(5))))
        .toList();
  }
}
