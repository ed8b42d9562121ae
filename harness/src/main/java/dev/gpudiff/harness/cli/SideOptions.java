package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.SidePair;
import dev.gpudiff.harness.side.pair.ModulePairs;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose base and head. {@link Main} closes the sides that were opened. */
final class SideOptions implements Closing {
  private static final String RESULTS = "results:";

  @Option(
      names = "--base",
      paramLabel = "SIDE",
      description =
          "The recompiler without the change: builtin[:SWITCHES], git:REV, jar:FILE, exec:COMMAND"
              + " or spv:FILE-or-DIR (default: builtin:none).")
  private @Nullable String base;

  @Option(
      names = "--head",
      paramLabel = "SIDE",
      description = "The recompiler with the change (default: builtin, or --repo's working tree).")
  private @Nullable String head;

  @Option(
      names = "--change",
      paramLabel = "NAME",
      description = "Short for --base builtin:-NAME --head builtin:+NAME.")
  private @Nullable String change;

  @Mixin private BuildOptions buildOptions = new BuildOptions();

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  private @Nullable SidePair pair;

  /** Returns the modules of two {@code spv:} sides, if that is what the sides are. */
  Optional<ModulePairs> modulePairs() {
    requireOneChoice();
    return ModulePairs.parse(
        Objects.requireNonNullElse(base, ""), Objects.requireNonNullElse(head, ""));
  }

  /** Builds and starts both sides. */
  Sides sides() {
    return new Sides(base(), head());
  }

  /** Builds and starts base, which must be a recompiler. */
  RecompilerSide base() {
    if (base != null && base.startsWith(RESULTS)) {
      throw misplacedResults();
    }
    return pair().base();
  }

  /** Builds and starts head, which must be a recompiler. */
  RecompilerSide head() {
    return pair().head();
  }

  /** Returns the file of an earlier run, if that is base. */
  Optional<Path> earlierResults() {
    if (base == null || !base.startsWith(RESULTS)) {
      return Optional.empty();
    }
    requireOneChoice();
    if (base.equals(RESULTS)) {
      throw new InputException("results: needs a file, as in results:out/results.json");
    }
    try {
      return Optional.of(Path.of(base.substring(RESULTS.length())));
    } catch (InvalidPathException e) {
      throw new InputException(RESULTS + " " + e.getMessage());
    }
  }

  /** Returns the two sides as they were named, which are built only when they are asked for. */
  SidePair pair() {
    if (pair == null) {
      if (modulePairs().isPresent()) {
        throw new InputException("only run, show, reduce and export take spv: sides");
      }
      if (head != null && head.startsWith(RESULTS)) {
        throw misplacedResults();
      }
      pair =
          new SidePair(
              change == null
                  ? Objects.requireNonNullElse(base, "builtin:none")
                  : "builtin:-" + change,
              Optional.ofNullable(change == null ? head : "builtin:+" + change),
              buildOptions.settings(),
              this::notice);
    }
    return pair;
  }

  private void requireOneChoice() {
    if (change != null && (base != null || head != null)) {
      throw new InputException("--change sets both sides, so leave out --base and --head");
    }
  }

  private static InputException misplacedResults() {
    return new InputException("only run takes results:FILE, and only as --base");
  }

  private void notice(String line) {
    ((Subcommand) Objects.requireNonNull(command).userObject()).notice(line);
  }

  @Override
  public void close() {
    if (pair != null) {
      pair.close();
    }
  }
}
