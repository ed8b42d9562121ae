package dev.gpudiff.harness.cli;

import dev.gpudiff.results.report.ResultsJson;
import dev.gpudiff.results.report.TextTable;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** A command that lists things, as a table or as JSON. */
abstract class ListCommand extends Subcommand {
  @Option(names = "--json", description = "Print a JSON array, for scripts.")
  private boolean json;

  /** Prints entries, which are records. */
  final <T> void list(List<T> entries, List<String> headings, Function<T, List<?>> row) {
    if (json) {
      printDocument(ResultsJson.toJson(entries));
      return;
    }
    TextTable table = new TextTable(headings);
    entries.stream().map(row).forEach(table::add);
    table.lines().forEach(this::print);
  }
}
