package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Labels;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists cases. */
@Command(name = "cases", description = "List cases, and check that each one loads.")
final class CasesCommand extends ListCommand {
  private record Entry(String name, String hash, String arch, int wave, String about) {}

  @Parameters(
      paramLabel = "PATH-or-GLOB",
      description = "The cases to list, as for run (default: the built-in suite).")
  private List<String> cases = new ArrayList<>();

  @Override
  public Integer call() {
    list(
        Threads.map(
            CaseSelection.select(cases, this::notice),
            Threads.cores(),
            source -> entry(source.load())),
        List.of("name", "wave", "about"),
        entry -> List.of(entry.name(), entry.wave(), entry.about()));
    return ExitCode.OK;
  }

  private static Entry entry(Case subject) {
    return new Entry(
        subject.name(),
        subject.hash(),
        Labels.of(subject.program().code().arch()),
        subject.program().waveSize(),
        subject.about().strip());
  }
}
