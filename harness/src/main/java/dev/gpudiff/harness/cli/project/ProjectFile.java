package dev.gpudiff.harness.cli.project;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.cases.yaml.YamlReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;

/**
 * A {@code gpudiff.yaml}, as it was read.
 *
 * @param folder where it lies in the working tree
 */
record ProjectFile(Path folder, Fields fields) {
  static final String NAME = "gpudiff.yaml";

  /** As for every YAML file, with the suffix that an editor on Windows adds unseen. */
  private static final Pattern NAMES = Pattern.compile("(?i)gpudiff(\\.ya?ml)+(\\.txt)?");

  private static final String FORMAT = "format";

  /** As a default, each of these would make a run pass that tested nothing, or decide on trust. */
  private static final List<String> TYPED_ONLY =
      List.of("update-baseline", "git-bisect", "help", "version", "trust-config", "no-config");

  /** Returns the one file of this kind among the names in a folder. */
  static Optional<String> among(Stream<String> names, Path folder) {
    List<String> found = names.filter(NAMES.asMatchPredicate()).sorted().toList();
    if (found.size() > 1) {
      throw new InputException(
          "%s has both %s and %s; remove one".formatted(folder, found.get(0), found.get(1)));
    }
    return found.stream().findFirst();
  }

  /**
   * Reads a file, or a copy of one.
   *
   * @param label names it in messages
   */
  static ProjectFile read(Path file, String label, Path folder) {
    String text = InputFiles.text(file);
    boolean onlyComments = text.lines().allMatch(line -> line.strip().matches("(#.*|---)?"));
    Fields fields = YamlReader.read(label, onlyComments ? "{}" : text, NAME).names();
    Optional<Node> format = fields.find(FORMAT);
    if (format.isPresent() && format.get().integer(1, Integer.MAX_VALUE) > 1) {
      throw format.get().error("this format needs a newer gpudiff");
    }
    fields.refuse(TYPED_ONLY, "cannot be a default; type it on the command line");
    return new ProjectFile(folder, fields);
  }

  /**
   * Returns the settings for the options of one command.
   *
   * @param anyCommand gives the keys that are no mistake; it is asked only if the file has others
   */
  List<Setting> settings(Map<String, ArgSpec> options, Supplier<Set<String>> anyCommand) {
    List<Setting> settings = new ArrayList<>();
    for (String key : fields.keys()) {
      ArgSpec option = options.get(key);
      if (option != null) {
        values(fields.get(key), option)
            .forEach(value -> settings.add(new Setting(key, value, folder)));
      } else if (!key.equals(FORMAT) && !anyCommand.get().contains(key)) {
        throw fields.key(key).unknown("option", anyCommand.get());
      }
    }
    return settings;
  }

  private static List<String> values(Node given, ArgSpec option) {
    if (option.isMultiValue() && given.is("")) {
      return List.of();
    }
    Class<?> type = option.auxiliaryTypes()[0];
    if (type == boolean.class) {
      return given.bool() ? List.of("true") : List.of();
    }
    List<Node> items = option.isMultiValue() ? given.oneOrMore() : List.of(given);
    return items.stream().map(item -> text(item, type, option.isPositional())).toList();
  }

  /** No value may pass for an option of its own. */
  private static String text(Node item, Class<?> type, boolean positional) {
    if (List.of(int.class, Integer.class, long.class, Long.class).contains(type)) {
      return Long.toString(
          item.signed(type == long.class || type == Long.class ? Long.SIZE : Integer.SIZE));
    }
    if (type == double.class || type == Double.class) {
      return item.matching("\\d+(\\.\\d*)?|\\.\\d+", "a number");
    }
    String text = item.text().strip();
    if (text.isEmpty() || text.startsWith(positional ? "-" : "--") || text.indexOf(0) >= 0) {
      throw item.mustBe("a value");
    }
    return text;
  }
}
