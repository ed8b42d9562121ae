package dev.gpudiff.harness.cli.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** What the user typed, and so which of a file's keys are still open. */
record Typed(ParseResult parsed) {
  private static final List<String> TAKE_CASES = List.of("run", "conform", "cases");

  /** For the others, {@code --out} is a folder of cases or of some other kind. */
  private static final List<String> WRITE_RESULTS = List.of("run", "conform", "merge");

  /** By a typed option, the keys that would contradict it. */
  private static final Map<String, List<String>> OVERRULED =
      Map.of(
          "change", List.of(Setting.BASE, Setting.HEAD, "build", "repo"),
          "base", List.of("change"),
          "head", List.of("change"),
          "expect-change", List.of("expect-identical"),
          "expect-identical", List.of("expect-change"),
          "git-bisect",
              List.of(
                  Setting.BASE, "change", "time", "expect-change", "expect-identical", "baseline"));

  /** Returns the keys of a command and of all below it. */
  static Set<String> keysBelow(CommandSpec command) {
    Set<String> keys = new TreeSet<>(Set.of(Setting.CASES));
    command.options().forEach(option -> keys.add(keyOf(option)));
    command.subcommands().values().forEach(child -> keys.addAll(keysBelow(child.getCommandSpec())));
    return keys;
  }

  private static String keyOf(OptionSpec option) {
    return option.longestName().substring(2);
  }

  CommandSpec command() {
    List<CommandLine> path = parsed.asCommandLineList();
    return path.get(path.size() - 1).getCommandSpec();
  }

  /** The sides of {@code merge} are commits, and no recompilers. */
  boolean isMerge() {
    return command().name().equals("merge");
  }

  /** Returns, by key, all that a file may set for this command. */
  Map<String, ArgSpec> options() {
    Map<String, ArgSpec> options = new HashMap<>();
    command().options().forEach(option -> options.put(keyOf(option), option));
    options.remove(Setting.CASES);
    if (TAKE_CASES.contains(command().name())) {
      options.put(Setting.CASES, command().positionalParameters().get(0));
    }
    if (!WRITE_RESULTS.contains(command().name())) {
      options.remove("out");
    }
    if (isMerge()) {
      options.keySet().removeAll(List.of(Setting.BASE, Setting.HEAD));
    }
    return options;
  }

  /** Returns an option's first value, if it was typed. */
  Optional<String> value(String key) {
    return Stream.iterate(parsed, Objects::nonNull, ParseResult::subcommand)
        .flatMap(level -> Stream.ofNullable(level.matchedOption("--" + key)))
        .map(option -> option.originalStringValues().stream().findFirst().orElse(""))
        .findFirst();
  }

  /** Returns the settings that neither repeat nor contradict what was typed. */
  List<Setting> open(List<Setting> settings) {
    List<Setting> open = new ArrayList<>(settings);
    open.removeIf(setting -> value(setting.key()).isPresent());
    OVERRULED.forEach(
        (key, rivals) ->
            open.removeIf(each -> value(key).isPresent() && rivals.contains(each.key())));
    String base = side(Setting.BASE, open).orElse("");
    Optional<String> head = side(Setting.HEAD, open);
    if (!base.startsWith(Setting.GIT) && !head.orElse(Setting.GIT).startsWith(Setting.GIT)) {
      open.removeIf(setting -> List.of("build", "repo").contains(setting.key()));
    }
    boolean comparesModules = value(Setting.BASE).orElse("").startsWith("spv:");
    if (comparesModules
        || !command().commandLine().getParseResult().matchedPositionals().isEmpty()) {
      open.removeIf(setting -> setting.key().equals(Setting.CASES));
    }
    return open;
  }

  private Optional<String> side(String key, List<Setting> settings) {
    return value(key)
        .or(
            () ->
                settings.stream()
                    .filter(each -> each.key().equals(key))
                    .map(Setting::value)
                    .findFirst());
  }
}
