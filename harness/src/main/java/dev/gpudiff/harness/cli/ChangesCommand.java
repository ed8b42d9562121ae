package dev.gpudiff.harness.cli;

import dev.gpudiff.recompiler.Change;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Labels;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** Lists the recompiler's switches. */
@Command(name = "changes", description = "List the changes, and their rules, that can be switched.")
final class ChangesCommand extends ListCommand {
  private record Entry(
      String name, String kind, boolean onByDefault, boolean exact, String description) {}

  @Override
  public Integer call() {
    list(
        Changes.all().stream()
            .flatMap(change -> Stream.concat(Stream.of(change), change.rules().stream()))
            .map(ChangesCommand::entry)
            .toList(),
        List.of("name", "kind", "default", "exact", "description"),
        entry ->
            List.of(
                entry.name(),
                entry.kind(),
                entry.onByDefault() ? "on" : "off",
                entry.exact() ? "yes" : "no",
                entry.description()));
    return ExitCode.OK;
  }

  private static Entry entry(Change change) {
    return new Entry(
        change.name(),
        Labels.of(change.kind()),
        change.onByDefault(),
        change.exact(),
        change.description());
  }
}
