package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.engine.Base;
import dev.gpudiff.harness.engine.EarlierRun;
import dev.gpudiff.results.ExitCode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The two runs whose base is no recompiler: against earlier results, and for git bisect. */
final class StandInOptions {
  private static final String GIT_BISECT = "--git-bisect";

  /** To {@code git bisect run}, any other code from 1 to 127 means a bad commit. */
  private static final int GIT_SKIP = 125;

  private static final int GIT_ABORT = 128;

  private static final List<String> NEED_A_RECOMPILER =
      List.of("--change", "--time", "--expect-identical");
  private static final List<String> NEED_A_BASE =
      List.of("--base", "--expect-change", "--baseline", "--update-baseline");

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = GIT_BISECT,
      description =
          "Judge head alone and uncached, for 'git bisect run' in a driver's tree. Exit 1 if it is"
              + " wrong, even by a known quirk; 125 if it cannot be tested; 128 for bad usage.")
  private boolean gitBisect;

  /**
   * Translates any exit code for git if the arguments ask for that, even ones that do not parse.
   */
  static int forCaller(int exitCode, String... arguments) {
    if (Arrays.stream(arguments).noneMatch(argument -> argument.startsWith(GIT_BISECT))) {
      return exitCode;
    }
    return switch (exitCode) {
      case ExitCode.OK, ExitCode.FAILED -> exitCode;
      case ExitCode.COULD_NOT_TEST -> GIT_SKIP;
      default -> GIT_ABORT;
    };
  }

  boolean isGitBisect() {
    return gitBisect;
  }

  /** Returns nothing for a run of two recompilers. */
  Optional<Base> base(Optional<Path> earlierResults, DeviceChoice devices) {
    if (gitBisect) {
      refuse(NEED_A_RECOMPILER, GIT_BISECT + " judges head alone");
      refuse(NEED_A_BASE, GIT_BISECT + " judges head alone");
      return Optional.of(Base.NONE);
    }
    if (earlierResults.isPresent()) {
      refuse(NEED_A_RECOMPILER, "earlier results are no recompiler");
    }
    return earlierResults.map(file -> EarlierRun.read(file, !devices.isGiven()));
  }

  private void refuse(List<String> options, String reason) {
    var parsed = Objects.requireNonNull(command).commandLine().getParseResult();
    for (String option : options) {
      if (parsed.hasMatchedOption(option)) {
        throw new InputException(reason + ", so leave out " + option);
      }
    }
  }
}
