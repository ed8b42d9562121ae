package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.importer.PiglitSection.Setting;
import dev.gpudiff.isa.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A piglit program test: a {@code .cl} file with its settings in a comment, or a {@code
 * .program_test} file, which holds or names its source.
 */
final class PiglitFile {
  private static final Pattern SECTION = Pattern.compile("\\[\\s*(\\w[\\w\\s]*?)\\s*]");
  private static final Pattern SETTING = Pattern.compile("(\\w+)\\s*:\\s*(\\S.*)");
  private static final List<String> SHARED_KEYS =
      List.of(
          "name",
          "kernel_name",
          "expect_test_fail",
          "dimensions",
          "global_size",
          "local_size",
          "global_offset");
  private static final List<String> TEST_KEYS = List.of("arg_in", "arg_out");
  private static final List<String> CONFIG_KEYS =
      List.of(
          "clc_version_min",
          "clc_version_max",
          "platform_regex",
          "device_regex",
          "require_platform_extensions",
          "require_device_extensions",
          "program_source_file",
          "program_binary_file",
          "build_options",
          "expect_build_fail",
          "need_image_support");

  private final Path path;
  private final String text;
  private final List<String> lines;
  private final List<PiglitSection> sections = new ArrayList<>();
  private final List<String> inlineSource = new ArrayList<>();
  private int next;

  /** Reads a file; it throws {@link NotImported} if the file is sound but holds no test. */
  PiglitFile(Path path) {
    this.path = path;
    text = InputFiles.text(path);
    lines = settingsText().lines().toList();
    while (next < lines.size()) {
      readLine();
    }
    if (sections.size() < 2) {
      throw new NotImported("it has no [test], so piglit only builds it");
    }
  }

  Path path() {
    return path;
  }

  PiglitSection config() {
    return sections.get(0);
  }

  List<PiglitSection> tests() {
    return sections.subList(1, sections.size());
  }

  String source() {
    if (isSource()) {
      return text;
    }
    Optional<String> named = config().text("program_source_file");
    if (named.isPresent() == inlineSource.isEmpty()) {
      return named
          .map(name -> InputFiles.text(path.resolveSibling(name)))
          .orElse(String.join("\n", inlineSource));
    }
    throw new NotImported("it needs one source: a program_source_file or a [program source]");
  }

  private boolean isSource() {
    return !path.toString().endsWith(".program_test");
  }

  /** Returns the settings on their own lines of the file. */
  private String settingsText() {
    if (!isSource()) {
      return text;
    }
    int start = text.indexOf("/*!");
    int end = text.lastIndexOf("!*/");
    if (start < 0 || end < start + 3) {
      return "";
    }
    return text.substring(0, start).replaceAll("[^\r\n]", "") + text.substring(start + 3, end);
  }

  private void readLine() {
    int number = next + 1;
    StringBuilder joined = new StringBuilder(takeLine());
    while (!joined.isEmpty() && joined.charAt(joined.length() - 1) == '\\') {
      joined.setLength(joined.length() - 1);
      joined.append(next < lines.size() ? takeLine() : "");
    }
    String line = joined.toString().strip();
    Matcher section = SECTION.matcher(line);
    Matcher setting = SETTING.matcher(line);
    if (section.matches()) {
      open(section.group(1), number);
    } else if (setting.matches()) {
      add(new Setting(path, number, setting.group(1), setting.group(2)));
    } else if (!line.isEmpty()) {
      throw new InputException(path.toString(), number, "expected [section] or key: value");
    }
  }

  private String takeLine() {
    return lines.get(next++).split("#", 2)[0].stripTrailing();
  }

  private void open(String name, int number) {
    if (name.equals("program binary")) {
      throw new NotImported("its program is a binary for some other device");
    } else if (name.equals("program source")) {
      while (next < lines.size() && !SECTION.matcher(lines.get(next).strip()).matches()) {
        inlineSource.add(lines.get(next++));
      }
    } else if (name.equals(sections.isEmpty() ? "config" : "test")) {
      List<Setting> settings =
          new ArrayList<>(sections.isEmpty() ? List.of() : config().settings());
      settings.removeIf(setting -> setting.key().equals("name"));
      sections.add(new PiglitSection(path, number, settings));
    } else {
      throw new InputException(
          path.toString(),
          number,
          "[" + name + "] is out of place; one [config] comes first, then each [test]");
    }
  }

  private void add(Setting setting) {
    if (sections.isEmpty()) {
      throw setting.error(setting.key() + " comes before [config]");
    }
    List<String> known = new ArrayList<>(SHARED_KEYS);
    known.addAll(sections.size() == 1 ? CONFIG_KEYS : TEST_KEYS);
    if (!known.contains(setting.key())) {
      throw setting.error(
          "this section has no key '"
              + setting.key()
              + "'"
              + Spelling.closest(setting.key(), known)
                  .map(key -> "; did you mean '" + key + "'?")
                  .orElse(""));
    }
    sections.get(sections.size() - 1).settings().add(setting);
  }
}
