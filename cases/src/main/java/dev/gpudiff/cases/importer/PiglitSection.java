package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The settings in force in a {@code [config]} or a {@code [test]}. A test's start with those of the
 * config, so the last setting of a key is the one that counts.
 */
record PiglitSection(Path file, int line, List<Setting> settings) {
  /** A line {@code key: value}. */
  record Setting(Path file, int line, String key, String value) {
    InputException error(String message) {
      return new InputException(file.toString(), line, message);
    }

    boolean bool() {
      if (!value.matches("0|1|false|true")) {
        throw error(key + " must be true or false");
      }
      return value.equals("1") || value.equals("true");
    }

    List<Long> numbers(int count) {
      List<Long> numbers = words().stream().map(word -> ClType.ULONG.parse(word, this)).toList();
      if (numbers.size() != count) {
        throw error(
            key
                + " takes "
                + count
                + " number"
                + (count == 1 ? "" : "s")
                + ", not "
                + numbers.size());
      }
      return numbers;
    }

    long number() {
      return numbers(1).get(0);
    }

    List<String> words() {
      return List.of(value.split("\\s+"));
    }
  }

  /** Returns a key's setting, unless there is none or it is NULL. */
  Optional<Setting> find(String key) {
    return all(key).stream()
        .reduce((earlier, later) -> later)
        .filter(setting -> !setting.value.matches("NULL|null"));
  }

  List<Setting> all(String key) {
    return settings.stream().filter(setting -> setting.key.equals(key)).toList();
  }

  Optional<String> text(String key) {
    return find(key).map(Setting::value);
  }

  boolean flag(String key) {
    return find(key).map(Setting::bool).orElse(false);
  }

  String place() {
    return file + ":" + line;
  }
}
