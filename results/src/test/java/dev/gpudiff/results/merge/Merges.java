package dev.gpudiff.results.merge;

import dev.gpudiff.results.Comment;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SampleRun;
import dev.gpudiff.results.report.ResultsJson;
import dev.gpudiff.results.report.TerminalReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Merges made-up runs, result files and comments. */
final class Merges {
  static final Commits CURRENT = new Commits(SampleRun.BASE, SampleRun.HEAD.substring(0, 7));

  private Merges() {}

  static RunResults merge(Object... inputs) throws Exception {
    return mergeFor(Commits.ANY, inputs);
  }

  static RunResults mergeFor(Commits commits, Object... inputs) throws IOException, MergeException {
    Merge merge = new Merge();
    for (Object input : inputs) {
      if (input instanceof String comment) {
        merge.addPasted(comment, Comment.NONE);
      } else {
        merge.add(input instanceof SampleRun run ? run.build() : (RunResults) input);
      }
    }
    return merge.join(commits);
  }

  static RunResults saved(RunResults run) throws IOException {
    Path file = Files.createTempFile(Path.of("target"), "results", ".json");
    ResultsJson.write(run, file);
    return ResultsJson.read(file);
  }

  static Gate requiring(String driver, boolean trustPasted) {
    return new Gate(false, Gate.Modules.ANY, List.of(driver), trustPasted);
  }

  static String report(RunResults run) {
    return String.join("\n", TerminalReport.lines(run, Gate.LENIENT.decide(run)));
  }

  static List<String> cells(RunResults run) {
    return run.results().stream().map(result -> result.label() + " " + result.verdict()).toList();
  }
}
