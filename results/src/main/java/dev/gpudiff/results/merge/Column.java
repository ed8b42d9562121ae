package dev.gpudiff.results.merge;

import dev.gpudiff.results.CaseKey;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults.Problem;
import dev.gpudiff.results.RunResults.Selection;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Timing;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All the pieces from one machine, joined. */
final class Column {
  private static final int SHARDS_SHOWN = 8;

  /** A total order, so that the order of the inputs cannot show in the output. */
  private static final Comparator<CaseResult> PREFERRED =
      CaseResult.WORST_FIRST
          .thenComparingDouble(CaseResult::seconds)
          .thenComparing(result -> ResultsJson.toJson(result.counted("", result.standing())));

  private final List<Piece> pieces;
  private final Map<CaseKey, CaseResult> cells = new HashMap<>();

  Column(List<Piece> pieces) {
    this.pieces = pieces;
    for (Piece piece : pieces) {
      piece.results().forEach(result -> cells.merge(result.key(), result, Column::worse));
    }
  }

  /** A baseline that accepts one of two different failures must not hide the other. */
  private static CaseResult worse(CaseResult one, CaseResult other) {
    if (one.equals(other)) {
      return one;
    }
    CaseResult worse = PREFERRED.compare(one, other) <= 0 ? one : other;
    return failDifferently(one, other) ? worse.withHead(worse.head().varying()) : worse;
  }

  private static boolean failDifferently(CaseResult one, CaseResult other) {
    return one.standing() == Standing.FAILED
        && other.standing() == Standing.FAILED
        && !one.head().signature().word().equals(other.head().signature().word());
  }

  List<Piece> pieces() {
    return pieces;
  }

  Origin origin() {
    return pieces.get(0).origin();
  }

  /** Returns whether a piece from the same machine has nothing to tell that is not here. */
  boolean subsumes(Piece piece) {
    return piece.unlisted().isEmpty()
        && piece.origin().problems().isEmpty()
        && piece.results().stream()
            .allMatch(
                result -> {
                  CaseResult own = cells.get(result.key());
                  return own != null
                      && CaseResult.WORST_FIRST.compare(own, result) <= 0
                      && !failDifferently(own, result);
                });
  }

  Stream<CaseResult> results(String id) {
    return cells.values().stream().map(result -> result.counted(id, result.standing()));
  }

  /** Duplicates have the same contents, and of their counts the largest stands. */
  List<Merged.Count> unlisted() {
    record Kind(Verdict verdict, Standing standing) {}
    Map<Kind, Map<String, Integer>> counts =
        new TreeMap<>(Comparator.comparing(Kind::verdict).thenComparing(Kind::standing));
    for (Piece piece : pieces) {
      piece
          .unlisted()
          .forEach(
              (verdict, count) ->
                  counts
                      .computeIfAbsent(
                          new Kind(verdict, piece.origin().standing(verdict)),
                          key -> new HashMap<>())
                      .merge(piece.origin().contents(), count, Math::max));
    }
    return counts.entrySet().stream()
        .map(
            entry ->
                new Merged.Count(
                    entry.getKey().verdict(),
                    entry.getKey().standing(),
                    entry.getValue().values().stream().mapToInt(count -> count).sum()))
        .toList();
  }

  /** Keeps for each quirk the status that tells most. */
  List<ProbeResult> probes(String id) {
    Comparator<ProbeResult> mostTelling =
        Comparator.<ProbeResult, Boolean>comparing(probe -> !probe.status().isNews())
            .thenComparing(ProbeResult::status)
            .thenComparing(probe -> probe.reading().toString());
    Map<String, ProbeResult> byQuirk = new TreeMap<>();
    pieces.stream()
        .flatMap(piece -> piece.probes().stream())
        .map(probe -> new ProbeResult(probe.quirk(), id, probe.status(), probe.reading()))
        .forEach(probe -> byQuirk.merge(probe.quirk(), probe, BinaryOperator.minBy(mostTelling)));
    return List.copyOf(byQuirk.values());
  }

  List<Timing> timings(String id) {
    return pieces.stream()
        .flatMap(piece -> piece.timings().stream())
        .map(timing -> new Timing(id, timing.candidates(), timing.cases()))
        .distinct()
        .sorted(Comparator.comparing(Timing::toString))
        .toList();
  }

  /** Returns the runs' own problems, and what is missing from the column. */
  List<Problem> problems(String id) {
    List<Problem> problems = new ArrayList<>();
    for (Piece piece : pieces) {
      Origin origin = piece.origin();
      for (Problem problem : origin.problems()) {
        problems.add(
            problem.device().equals(origin.device().id())
                ? new Problem(id, problem.message())
                : problem);
      }
      Selection selection = origin.selection();
      long cases =
          piece.size()
              - (piece.results().size()
                  - piece.results().stream().map(CaseResult::key).distinct().count());
      if (cases != selection.shardSize()) {
        problems.add(
            new Problem(
                id,
                "shard "
                    + selection.shard()
                    + "/"
                    + selection.shards()
                    + " has results for "
                    + cases
                    + " cases, and should have "
                    + selection.shardSize()));
      }
    }
    pieces.stream()
        .collect(
            Collectors.groupingBy(
                Catalogue.Whole::of,
                LinkedHashMap::new,
                Collectors.mapping(piece -> piece.origin().selection(), Collectors.toSet())))
        .values()
        .forEach(
            shards -> missing(shards).ifPresent(message -> problems.add(new Problem(id, message))));
    return problems;
  }

  private static Optional<String> missing(Set<Selection> shards) {
    Map<Integer, Set<Integer>> byCount =
        shards.stream()
            .collect(
                Collectors.groupingBy(
                    Selection::shards,
                    TreeMap::new,
                    Collectors.mapping(Selection::shard, Collectors.toSet())));
    int count =
        Collections.min(
                byCount.entrySet(),
                Comparator.comparingInt(split -> split.getKey() - split.getValue().size()))
            .getKey();
    Set<Integer> present = byCount.getOrDefault(count, Set.of());
    int absent = count - present.size();
    if (absent == 0 || byCount.size() > 1 && coverEverything(shards)) {
      return Optional.empty();
    }
    String first =
        IntStream.rangeClosed(1, count)
            .filter(shard -> !present.contains(shard))
            .limit(SHARDS_SHOWN)
            .mapToObj(shard -> shard + "/" + count)
            .collect(Collectors.joining(", "));
    return Optional.of(
        absent == 1
            ? "shard " + first + " is missing"
            : absent + " shards are missing: " + first + (absent > SHARDS_SHOWN ? ", ..." : ""));
  }

  /** Shards of different splits may add up, as 1/2, 2/4 and 4/4 do. */
  private static boolean coverEverything(Set<Selection> shards) {
    BitSet covered = new BitSet();
    shards.forEach(shard -> Catalogue.positions(shard).forEach(covered::set));
    return covered.cardinality() == shards.iterator().next().cases();
  }
}
