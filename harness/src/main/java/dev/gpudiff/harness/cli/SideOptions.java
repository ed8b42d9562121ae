package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.run.Sides;
import dev.gpudiff.harness.side.BuiltinSide;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose base and head. */
final class SideOptions {
  @Option(
      names = "--base",
      paramLabel = "SIDE",
      description = "The recompiler without the change (default: builtin:none).")
  private @Nullable String base;

  @Option(
      names = "--head",
      paramLabel = "SIDE",
      description = "The recompiler with the change (default: builtin).")
  private @Nullable String head;

  @Option(
      names = "--change",
      paramLabel = "NAME",
      description = "Short for --base builtin:-NAME --head builtin:+NAME.")
  private @Nullable String change;

  Sides sides() {
    if (change == null) {
      return new Sides(
          BuiltinSide.parse(Objects.requireNonNullElse(base, "builtin:none")),
          BuiltinSide.parse(Objects.requireNonNullElse(head, "builtin")));
    }
    if (base != null || head != null) {
      throw new InputException("--change sets both sides, so leave out --base and --head");
    }
    return new Sides(
        BuiltinSide.parse("builtin:-" + change), BuiltinSide.parse("builtin:+" + change));
  }
}
