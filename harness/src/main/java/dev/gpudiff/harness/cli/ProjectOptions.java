package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.cli.project.Consent;
import dev.gpudiff.harness.cli.project.Defaults;
import dev.gpudiff.harness.cli.project.DefaultsFinder;
import dev.gpudiff.harness.cli.project.Project;
import dev.gpudiff.harness.host.UserCache;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The options that say how far the project's {@code gpudiff.yaml} is followed. */
final class ProjectOptions {
  static final String TRUST = "--trust-config";

  /** These serve other programs or take no defaults, so they are the same in any folder. */
  private static final List<String> WITHOUT_FILE =
      List.of("init", "help", "completion", "recompile", "replay");

  @Option(names = "--no-config", scope = ScopeType.INHERIT, description = "Ignore gpudiff.yaml.")
  private boolean ignored;

  @Option(
      names = TRUST,
      scope = ScopeType.INHERIT,
      description = "Let gpudiff.yaml run the commands that it now names, without asking.")
  private boolean trusted;

  /**
   * Returns what the file adds. Parsing to learn that is lenient, as it may supply what is missing.
   */
  Defaults defaults(CommandLine commandLine, String... typed) {
    if (!Project.around(Path.of("").toAbsolutePath()).mayHaveFile(System.getenv(), typed)) {
      return Defaults.NONE;
    }
    ParseResult parsed = parseLeniently(commandLine, typed);
    if (ignored
        || !parsed.hasSubcommand()
        || WITHOUT_FILE.contains(parsed.subcommand().commandSpec().name())
        || parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested)) {
      return Defaults.NONE;
    }
    return DefaultsFinder.find(
        parsed, Main::specification, here(trusted ? question -> true : Consent::askUser));
  }

  /** Returns this process's surroundings. */
  static DefaultsFinder.Surroundings here(Predicate<String> agrees) {
    UserCache cache = UserCache.locate();
    return new DefaultsFinder.Surroundings(
        Path.of("").toAbsolutePath(), System.getenv(), cache, new Consent(cache, agrees));
  }

  static ParseResult parseLeniently(CommandLine commandLine, String... typed) {
    collectErrors(commandLine, true);
    try {
      return commandLine.parseArgs(typed);
    } finally {
      collectErrors(commandLine, false);
    }
  }

  private static void collectErrors(CommandLine command, boolean collect) {
    command.getCommandSpec().parser().collectErrors(collect);
    command.getSubcommands().values().forEach(child -> collectErrors(child, collect));
  }
}
