package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The parameter of a command that works on one case. */
final class CaseChoice {
  @Parameters(paramLabel = "CASE", description = "A case file, or the name of a built-in case.")
  private String name = "";

  Case load() {
    return source().load();
  }

  CaseSource source() {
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
