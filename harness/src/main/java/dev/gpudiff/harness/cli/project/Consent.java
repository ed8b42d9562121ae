package dev.gpudiff.harness.cli.project;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.results.report.PlainText;
import java.io.Console;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The settings that the user has agreed to, each for one folder. They are kept in the user's cache,
 * where no repository can write.
 */
public final class Consent {
  private final Path folder;
  private final Predicate<String> agrees;

  /** Takes who is asked about settings that are new. */
  public Consent(UserCache cache, Predicate<String> agrees) {
    folder = cache.root().resolve("trusted");
    this.agrees = agrees;
  }

  /** Asks on the terminal. With none, the answer is no. */
  public static boolean askUser(String question) {
    Console console = System.console();
    String answer =
        console == null
            ? null
            : console.readLine("%s%nAllow that, now and later? [y/N] ", question);
    return answer != null && answer.strip().matches("(?i)y(es)?");
  }

  boolean isGiven(Setting setting) {
    return Files.exists(markOf(setting));
  }

  /** Returns only if the user agrees, or once did, to all of some settings. */
  void require(List<Setting> settings) {
    List<Setting> unknown = settings.stream().filter(setting -> !isGiven(setting)).toList();
    if (unknown.isEmpty()) {
      return;
    }
    String question =
        ProjectFile.NAME
            + " has settings that can run this project's code as you, or write outside it:"
            + unknown.stream()
                .map(setting -> "\n  " + PlainText.line(setting.toString(), Integer.MAX_VALUE))
                .collect(Collectors.joining());
    if (!agrees.test(question)) {
      throw new InputException(
          question + "\nIf you trust it, add --trust-config once; --no-config ignores the file.");
    }
    unknown.forEach(this::remember);
  }

  private void remember(Setting setting) {
    try {
      Files.createDirectories(folder);
      Files.writeString(markOf(setting), setting.folder() + "\n" + setting + "\n");
    } catch (IOException e) {
      throw InputFiles.failure("write", folder, e);
    }
  }

  private Path markOf(Setting setting) {
    String all = String.join("\0", setting.folder().toString(), setting.key(), setting.value());
    return folder.resolve(Sha256.of(all.getBytes(StandardCharsets.UTF_8)));
  }
}
