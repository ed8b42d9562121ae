package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Comment;
import dev.gpudiff.results.Coverage;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Invocation;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every report says first: how much was compared, of what, how, and on whose word. */
final class Overview {
  private static final int GROUPS_SHOWN = 6;
  private static final int COMMANDS_SHOWN = 4;

  /** Something that a maintainer must know of a comment. */
  record Notice(String text, Comment comment) {
    @Override
    public String toString() {
      return comment.equals(Comment.NONE) ? text : text + " (" + comment + ")";
    }
  }

  private Overview() {}

  /** Says how much was compared, out of how much, and whether any module differed. */
  static String coverage(RunResults run, Coverage coverage) {
    boolean baseHasModules =
        run.base().recompiles()
            || coverage.differing() > 0
            || run.results().stream().anyMatch(result -> result.base().module() != null);
    Tally tally = run.tally();
    int pasted = tally.passed() + tally.failed() + tally.skipped() - coverage.results();
    return "Compared %d of %d results%s%s. %s"
        .formatted(
            coverage.compared(),
            coverage.results(),
            coverage.parts() == 0
                ? ""
                : ", and %d of their %d parts"
                    .formatted(coverage.comparedParts(), coverage.parts()),
            pasted > 0 ? ", without " + pasted + " that were pasted" : "",
            baseHasModules
                ? "SPIR-V differed between the sides in %d of %d cases."
                    .formatted(coverage.differing(), coverage.cases())
                : "Base has no modules that could differ.");
  }

  /** Counts the cases, and those that ran under each first part of their names. */
  static String selection(RunResults run) {
    RunResults.Selection selection = run.selection();
    Map<String, Integer> groups = new TreeMap<>();
    run.results().stream()
        .map(CaseResult::name)
        .distinct()
        .forEach(name -> groups.merge(name.substring(0, endOfGroup(name)), 1, Integer::sum));
    List<String> largestFirst =
        groups.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .map(
                group ->
                    (group.getKey().endsWith("/") ? group.getValue() + " in " : "")
                        + group.getKey())
            .toList();
    return selection.cases()
        + (selection.shards() > 1 ? ", shard " + selection.shard() + "/" + selection.shards() : "")
        + (groups.isEmpty() ? "" : " (" + Names.some(largestFirst, GROUPS_SHOWN) + ")");
  }

  private static int endOfGroup(String name) {
    return name.contains("/") ? name.indexOf('/') + 1 : name.length();
  }

  /** Returns this gpudiff's version, and any others that made the results of a merge. */
  static String versions(RunResults run) {
    String known =
        invocations(run)
            .map(Invocation::version)
            .filter(version -> !version.isEmpty())
            .distinct()
            .collect(Collectors.joining(", "));
    return known.isEmpty() ? "unknown" : known;
  }

  /** Returns the command that repeats a run; or a merge's, and those of its first few runs. */
  static List<String> commands(RunResults run) {
    return invocations(run)
        .map(invocation -> PlainText.command(invocation.command()))
        .filter(command -> !command.isEmpty())
        .distinct()
        .limit(COMMANDS_SHOWN)
        .toList();
  }

  private static Stream<Invocation> invocations(RunResults run) {
    return Stream.concat(
        Stream.of(run.invocation()), run.sources().map(source -> source.origin().invocation()));
  }

  /** Names the comments that have failures, and then those that could not be read. */
  static List<Notice> notices(RunResults run) {
    List<Notice> notices = new ArrayList<>();
    for (DeviceInfo device : run.devices()) {
      List<Comment> comments = comments(run, device.id());
      int failed =
          comments.isEmpty() ? 0 : Tally.of(run.on(device), run.unlistedOn(device)).failed();
      if (failed > 0) {
        String text =
            "On %s, %d failed in a pasted report, which merge --dismiss can set aside"
                .formatted(device.id(), failed);
        comments.forEach(comment -> notices.add(new Notice(text, comment)));
      }
    }
    Stream.ofNullable(run.merged())
        .flatMap(merged -> merged.unread().stream())
        .map(unread -> new Notice("Not counted: " + unread.message(), unread.comment()))
        .forEach(notices::add);
    return notices;
  }

  /** Returns the comments that a device's results were pasted in. */
  static List<Comment> comments(RunResults run, String device) {
    return run.sources()
        .filter(source -> source.column().equals(device))
        .map(Merged.Source::origin)
        .map(origin -> origin.comment())
        .filter(comment -> !comment.equals(Comment.NONE))
        .distinct()
        .toList();
  }
}
