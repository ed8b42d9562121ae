package dev.gpudiff.harness.device;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds why a driver's library does not load, which the Vulkan loader passes over in silence. */
final class LoadFailure {
  private static final Pattern NEWER_LIBRARY =
      Pattern.compile("(lib[^/ ]+): version `([^']+)' not found \\(required by (.+)\\)");
  private static final Pattern LINKER_ERROR =
      Pattern.compile(
          "[^ |]+: (cannot open shared object|undefined symbol|wrong ELF|invalid ELF).*");

  private LoadFailure() {}

  /**
   * Starts a worker whose loader tells its errors, and returns the first of the dynamic linker's.
   *
   * @param library a part of the name of the library in question
   */
  static Optional<String> of(Driver driver, String library) {
    List<String> lines;
    try {
      Worker worker = new Worker(driver.with("VK_LOADER_DEBUG", "error"), false);
      worker.close();
      lines = worker.lastWords();
    } catch (WorkerLost e) {
      lines = e.detail().lines().toList();
    }
    return lines.stream().anyMatch(line -> line.contains(library))
        ? lines.stream().flatMap(line -> cause(line).stream()).findFirst()
        : Optional.empty();
  }

  private static Optional<String> cause(String line) {
    Matcher newer = NEWER_LIBRARY.matcher(line);
    if (newer.find()) {
      return Optional.of(
          "this system's %s is too old: %s needs %s. ci/mesa unpacks a Mesa with its own libraries"
              .formatted(newer.group(1), newer.group(3), newer.group(2)));
    }
    return LINKER_ERROR.matcher(line).results().findFirst().map(MatchResult::group);
  }
}
