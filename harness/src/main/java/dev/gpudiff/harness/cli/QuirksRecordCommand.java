package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.quirk.ProbeFile;
import dev.gpudiff.harness.quirk.Recorder;
import dev.gpudiff.results.ExitCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Records results from another machine. */
@Command(
    name = "record",
    description = "Write result files of 'quirks probe --out' into the registry.")
final class QuirksRecordCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = "One driver's result file.")
  private List<Path> files = new ArrayList<>();

  @ParentCommand private QuirksCommand parent = new QuirksCommand();

  @Override
  public Integer call() {

    List<ProbeFile> results = files.stream().map(ProbeFile::read).toList();
    results.forEach(result -> Recorder.requireMeasured(result.device()));
    Recorder recorder = parent.registry().recorder();
    results.forEach(result -> recorder.record(result).forEach(this::notice));
    return ExitCode.OK;
  }
}
