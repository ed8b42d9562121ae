package dev.gpudiff.results.report;

import dev.gpudiff.results.Comment;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Tally;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What a merge left out, and what it still lacks. */
final class MergeRemarks {
  private record Vendor(String name, Set<String> drivers) {}

  /** The drivers that most players have. */
  private static final List<Vendor> VENDORS =
      List.of(
          new Vendor("proprietary AMD", Set.of("amd-proprietary")),
          new Vendor("RADV", Set.of("radv")),
          new Vendor("NVIDIA", Set.of("nvidia")),
          new Vendor("Intel", Set.of("intel-windows", "anv")));

  private MergeRemarks() {}

  static List<String> lines(RunResults run, Merged merged) {
    List<String> lines = new ArrayList<>();
    List<String> missing =
        VENDORS.stream().filter(vendor -> !hasRun(run, vendor)).map(Vendor::name).toList();
    if (!missing.isEmpty()) {
      lines.add("Nobody has run this yet on: " + String.join(", ", missing) + ".");
    }
    for (Merged.Column column : merged.columns()) {
      if (column.batch()) {
        lines.add("Batch: " + column.device() + " ran a local merge that contains head.");
      }
      if (!column.gap().isEmpty()) {
        lines.add("Partial: " + column.device() + " " + column.gap() + ".");
      }
      column
          .problems()
          .forEach(
              problem -> lines.add("Pasted for " + column.device() + ": " + problem.message()));
      column.unlisted().stream()
          .filter(count -> count.verdict() != Verdict.SAME)
          .forEach(
              count ->
                  lines.add(
                      "Counted for "
                          + column.device()
                          + ", whose list was cut to fit: "
                          + count
                          + "."));
    }
    run.sources()
        .filter(
            source ->
                source.column().isEmpty()
                    && source.origin().pasted()
                    && !source.origin().comment().equals(Comment.NONE))
        .map(Merged.Source::origin)
        .forEach(
            origin ->
                origin
                    .problems()
                    .forEach(
                        problem ->
                            lines.add(
                                "Pasted, with no results (" + origin.comment() + "): " + problem)));
    merged.stale().stream().map(MergeRemarks::stale).distinct().forEach(lines::add);
    return lines;
  }

  private static boolean hasRun(RunResults run, Vendor vendor) {
    return run.devices().stream()
        .filter(device -> device.kind() == DeviceInfo.Kind.REAL)
        .anyMatch(
            device -> vendor.drivers().contains(device.driver()) && run.ranSomethingOn(device));
  }

  private static String stale(Merged.Source source) {
    Origin origin = source.origin();
    List<Merged.Count> counts =
        source.unlisted().entrySet().stream()
            .map(
                entry ->
                    new Merged.Count(
                        entry.getKey(), origin.standing(entry.getKey()), entry.getValue()))
            .toList();
    return "Stale, and not counted: %s%s with %s; %s."
        .formatted(
            origin.device().id(),
            origin.pasted() ? (" (pasted " + origin.comment()).stripTrailing() + ")" : "",
            Tally.of(List.of(), counts),
            source.stale());
  }
}
