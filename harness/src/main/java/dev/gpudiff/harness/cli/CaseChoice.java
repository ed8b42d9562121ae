package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.side.pair.ModulePair;
import dev.gpudiff.harness.side.pair.ModulePairs;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The parameter of a command that works on one case. */
final class CaseChoice {
  @Parameters(
      arity = "0..1",
      paramLabel = "CASE",
      description =
          "A case file, or the name of a built-in case. With spv: folders, the name of a pair.")
  private @Nullable String name;

  /** Returns the pair of modules that it names. */
  ModulePair among(ModulePairs pairs) {
    return pairs.one(Optional.ofNullable(name));
  }

  Case load() {
    return source().load();
  }

  CaseSource source() {
    if (name == null) {
      throw new InputException(
          "CASE is missing: give a case file, or a name that 'gpudiff cases' lists");
    }
    return named(name);
  }

  static CaseSource named(String name) {
    List<CaseSource> found = CaseSelection.select(List.of(name));
    if (found.size() != 1) {
      throw new InputException(
          "'%s' names %d cases, and this command takes one; 'gpudiff cases' lists them"
              .formatted(name, found.size()));
    }
    return found.get(0);
  }
}
