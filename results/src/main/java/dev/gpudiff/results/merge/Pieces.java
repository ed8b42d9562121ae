package dev.gpudiff.results.merge;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.Comment;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.Paste;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Cuts inputs into pieces, and refuses those that contradict themselves. */
final class Pieces {
  private static final int MOST_CASES = 1_000_000;

  private Pieces() {}

  static List<Piece> of(RunResults run) throws MergeException {
    Merged merged = run.merged();
    List<Piece> pieces = merged == null ? ofRun(withMissedDrivers(run)) : ofMerge(run, merged);
    for (Piece piece : pieces) {
      check(piece);
    }
    return pieces;
  }

  static List<Piece> of(Paste paste) throws MergeException {
    RunResults outline =
        new RunResults(
            RunResults.FORMAT,
            paste.base(),
            paste.head(),
            paste.selection(),
            paste.settings(),
            paste.devices().stream().map(Paste.Device::device).toList(),
            List.of(),
            paste.problems(),
            List.of(),
            List.of(),
            paste.platform(),
            ChangedFiles.NONE,
            List.of(),
            paste.invocation(),
            null);
    if (paste.devices().isEmpty()) {
      return of(outline);
    }
    List<Piece> pieces = new ArrayList<>();
    for (Paste.Device device : paste.devices()) {
      Origin origin = origin(outline, device.device(), device.contents(), device.differing());
      List<ProbeResult> probes =
          device.probes().entrySet().stream()
              .map(probe -> Untrusted.probe(probe.getKey(), probe.getValue()))
              .toList();
      pieces.add(
          check(new Piece(origin, listed(origin, device), device.unlisted(), probes, List.of())));
    }
    return pieces;
  }

  private static List<CaseResult> listed(Origin origin, Paste.Device device) throws MergeException {
    List<CaseResult> results = new ArrayList<>();
    for (Paste.Group group : device.listed()) {
      for (String line : group.cases()) {
        String[] words = line.split(" ", 3);
        if (words.length < 3) {
          throw new MergeException("a listed case lacks its hash, its output or its name");
        }
        SideResult head = Untrusted.side(group.state(), words[1]);
        results.add(
            Piece.bareResult(
                origin,
                words[2],
                words[0],
                group.verdict(),
                group.reason(),
                group.quirks(),
                head,
                device.mismatches().getOrDefault(words[0], List.of())));
      }
    }
    results.sort(Comparator.comparing(CaseResult::key));
    return results;
  }

  /** Whether a driver that was there compared enough is for the gate to say, over all shards. */
  private static RunResults withMissedDrivers(RunResults run) {
    RunResults noted = run;
    for (String driver : run.invocation().demands().requiredDrivers()) {
      if (run.devices().stream()
          .noneMatch(device -> device.driver().equals(driver) && device.kind().runsItsDriver())) {
        noted =
            noted.withProblem("a run with --require " + driver + " had no device with that driver");
      }
    }
    return noted;
  }

  private static List<Piece> ofRun(RunResults run) throws MergeException {
    List<String> ids = run.devices().stream().map(DeviceInfo::id).toList();
    if (Set.copyOf(ids).size() < ids.size()) {
      throw new MergeException("two devices have the same id");
    }
    Map<String, List<CaseResult>> byDevice =
        run.results().stream()
            .sorted(Comparator.comparing(CaseResult::name))
            .collect(Collectors.groupingBy(CaseResult::device));
    if (!ids.containsAll(byDevice.keySet())) {
      throw new MergeException("a result names a device that is not among the devices");
    }
    if (ids.isEmpty()) {
      RunResults idle = run.problems().isEmpty() ? run.withProblem("a run had no device") : run;
      return List.of(
          piece(idle, origin(idle, DeviceInfo.NO_DEVICE, "", 0), "", List.of(), Map.of()));
    }
    List<Piece> pieces = new ArrayList<>();
    for (DeviceInfo device : run.devices()) {
      List<CaseResult> results = byDevice.getOrDefault(device.id(), List.of());
      int differing = (int) results.stream().filter(CaseResult::modulesDiffer).count();
      Origin origin = origin(run, device, Origin.contentsOf(results.stream()), differing);
      pieces.add(piece(run, origin, device.id(), results, Map.of()));
    }
    return pieces;
  }

  private static List<Piece> ofMerge(RunResults run, Merged merged) throws MergeException {
    List<Piece> pieces = new ArrayList<>();
    BitSet claimed = new BitSet();
    for (Merged.Source source : merged.sources()) {
      if (source.results().stream().anyMatch(index -> index < 0 || index >= run.results().size())) {
        throw new MergeException("a source names a result that is not there");
      }
      source.results().forEach(claimed::set);
      List<CaseResult> results = source.results().stream().map(run.results()::get).toList();
      pieces.add(piece(run, source.origin(), source.column(), results, source.unlisted()));
    }
    if (claimed.cardinality() < run.results().size()) {
      throw new MergeException("a result comes from none of the sources");
    }
    return pieces;
  }

  private static Piece piece(
      RunResults run,
      Origin origin,
      String id,
      List<CaseResult> results,
      Map<Verdict, Integer> unlisted) {
    return new Piece(
        origin,
        results.stream().map(result -> withoutBaseline(origin, result)).toList(),
        unlisted,
        run.probes().stream().filter(probe -> probe.device().equals(id)).toList(),
        run.timings().stream().filter(timing -> timing.device().equals(id)).toList());
  }

  /** Only the merge's own baseline may accept a failure. */
  private static CaseResult withoutBaseline(Origin origin, CaseResult result) {
    Standing plain = origin.standing(result.verdict());
    return plain.rank() < result.standing().rank()
        ? result.counted(result.device(), plain)
        : result;
  }

  private static Origin origin(RunResults run, DeviceInfo device, String contents, int differing) {
    Set<String> others =
        run.devices().stream()
            .map(DeviceInfo::id)
            .filter(id -> !id.equals(device.id()))
            .collect(Collectors.toSet());
    int twin =
        (int)
            run.devices().stream()
                .takeWhile(other -> !other.equals(device))
                .filter(other -> Machine.make(other).equals(Machine.make(device)))
                .count();
    return new Origin(
        false,
        run.base(),
        run.head(),
        run.selection(),
        contents,
        run.settings(),
        run.platform(),
        device,
        twin,
        differing,
        run.problems().stream().filter(problem -> !others.contains(problem.device())).toList(),
        run.changedFiles(),
        run.notes(),
        run.invocation(),
        Comment.NONE);
  }

  private static Piece check(Piece piece) throws MergeException {
    RunResults.Selection selection = piece.origin().selection();
    if (selection.shard() < 1 || selection.shard() > selection.shards()) {
      throw new MergeException("there is no shard " + selection.shard() + "/" + selection.shards());
    }
    if (selection.cases() < 0 || selection.cases() > MOST_CASES) {
      throw new MergeException(
          "the selection has " + selection.cases() + " cases; the limit is " + MOST_CASES);
    }
    if (piece.unlisted().values().stream().anyMatch(count -> count <= 0)
        || piece.size() > MOST_CASES) {
      throw new MergeException("a count of verdicts is not between 1 and " + MOST_CASES);
    }
    return piece;
  }
}
