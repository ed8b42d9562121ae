package dev.gpudiff.results.merge;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.Digest;
import dev.gpudiff.results.Invocation;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.Platform;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.RunResults.Problem;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays pieces out in columns, and gives them the form of one run's results. */
final class Matrix {
  private final List<Piece> pieces;
  private final CurrentSides current;
  private final List<Piece> counted;
  private final Catalogue catalogue;
  private final SortedMap<String, Column> columns;

  /** Takes the pieces in an order that depends on nothing but their origins. */
  Matrix(List<Piece> pieces, CurrentSides current) {
    this.pieces = pieces;
    this.current = current;
    counted = pieces.stream().filter(piece -> current.staleness(piece).isEmpty()).toList();
    List<Piece> placed = counted.stream().filter(Piece::hasDevice).toList();
    catalogue = new Catalogue(placed);
    columns = withIds(columns(placed.stream().map(catalogue::completed).toList()));
  }

  /** A comment that repeats a result file adds no column. */
  private static List<Column> columns(List<Piece> pieces) {
    Map<Machine, Column> trusted =
        byMachine(pieces.stream().filter(piece -> !piece.origin().pasted()));
    Stream<Piece> news =
        pieces.stream()
            .filter(piece -> piece.origin().pasted())
            .filter(
                piece -> {
                  Column twin = trusted.get(Machine.of(piece.origin()).trusted());
                  return twin == null || !twin.subsumes(piece);
                });
    return Stream.concat(trusted.values().stream(), byMachine(news).values().stream()).toList();
  }

  private static Map<Machine, Column> byMachine(Stream<Piece> pieces) {
    return pieces.collect(
        Collectors.groupingBy(
            piece -> Machine.of(piece.origin()),
            LinkedHashMap::new,
            Collectors.collectingAndThen(Collectors.toList(), Column::new)));
  }

  /** Trusted columns choose first, so that no comment can take or move their ids. */
  private static SortedMap<String, Column> withIds(List<Column> columns) {
    SortedMap<String, Column> named = new TreeMap<>();
    for (Column column : columns) {
      Origin origin = column.origin();
      String stem = origin.device().id();
      if (origin.pasted() && named.containsKey(stem)) {
        stem += "-pasted";
      } else if (!origin.pasted()
          && columns.stream().anyMatch(other -> isOtherVersion(origin, other.origin()))) {
        stem += "-" + origin.device().driverVersion().replaceAll("[^\\w.]+", "-");
      }
      String id = stem;
      for (int copy = 2; named.containsKey(id); copy++) {
        id = stem + "-" + copy;
      }
      named.put(id, column);
    }
    return named;
  }

  private static boolean isOtherVersion(Origin one, Origin other) {
    return !other.pasted()
        && one.device().id().equals(other.device().id())
        && !one.device().driverVersion().equals(other.device().driverVersion());
  }

  RunResults results(Commits named, List<String> dismissed, List<Merged.Unread> unread) {
    List<CaseResult> results =
        columns.entrySet().stream()
            .flatMap(column -> column.getValue().results(column.getKey()))
            .sorted(Comparator.comparing(CaseResult::key))
            .toList();
    List<Origin> origins = counted.stream().filter(Piece::hasSides).map(Piece::origin).toList();
    return new RunResults(
        RunResults.FORMAT,
        current.leader().map(Origin::base).orElse(Piece.UNKNOWN_SIDE),
        current.leader().map(Origin::head).orElse(Piece.UNKNOWN_SIDE),
        selection(origins, results),
        settings(origins),
        fromColumns((id, column) -> List.of(column.origin().device().withId(id))),
        fromColumns((id, column) -> column.probes(id)),
        problems(),
        results,
        fromColumns((id, column) -> column.timings(id)),
        Platform.UNKNOWN,
        changedFiles(origins),
        origins.stream().flatMap(origin -> origin.notes().stream()).distinct().toList(),
        Invocation.THIS_BUILD,
        new Merged(
            named.base(),
            named.head(),
            fromColumns((id, column) -> List.of(describe(id, column))),
            sources(results),
            dismissed,
            unread));
  }

  private <T> List<T> fromColumns(BiFunction<String, Column, List<T>> part) {
    return columns.entrySet().stream()
        .flatMap(column -> part.apply(column.getKey(), column.getValue()).stream())
        .toList();
  }

  private Merged.Column describe(String id, Column column) {
    Origin origin = column.origin();
    return new Merged.Column(
        id,
        origin.pasted(),
        current.isBatch(origin),
        origin.platform(),
        column.unlisted(),
        catalogue.gap(column.pieces()),
        origin.pasted() ? column.problems(id).stream().distinct().toList() : List.of());
  }

  /** Leaves out those that comments tell of, which are no reason to block a merge. */
  private List<Problem> problems() {
    List<Problem> problems =
        new ArrayList<>(
            fromColumns(
                (id, column) ->
                    column.origin().pasted() ? List.<Problem>of() : column.problems(id)));
    counted.stream()
        .filter(piece -> !piece.hasDevice() && !(piece.origin().pasted() && piece.hasSides()))
        .forEach(piece -> problems.addAll(piece.origin().problems()));
    catalogue.conflict().ifPresent(message -> problems.add(new Problem("", message)));
    if (anyFile(pieces) && !anyFile(counted)) {
      problems.add(new Problem("", "every result file is stale"));
    }
    return problems.stream().distinct().toList();
  }

  private static boolean anyFile(List<Piece> pieces) {
    return pieces.stream().anyMatch(piece -> !piece.origin().pasted() && piece.hasSides());
  }

  private List<Merged.Source> sources(List<CaseResult> results) {
    Map<List<Object>, Integer> indexes = new HashMap<>();
    for (int i = 0; i < results.size(); i++) {
      indexes.put(List.of(results.get(i).device(), results.get(i).key()), i);
    }
    List<Merged.Source> sources = new ArrayList<>();
    columns.forEach(
        (id, column) -> {
          for (Piece piece : column.pieces()) {
            List<Integer> own =
                piece.results().stream()
                    .map(result -> Objects.requireNonNull(indexes.get(List.of(id, result.key()))))
                    .toList();
            sources.add(
                new Merged.Source(piece.origin(), id, "", own, new TreeMap<>(piece.unlisted())));
          }
        });
    for (Piece piece : pieces) {
      Optional<String> stale = current.staleness(piece);
      if (stale.isPresent() || !piece.hasDevice()) {
        Map<Verdict, Integer> counts = new TreeMap<>(piece.unlisted());
        piece.results().forEach(result -> counts.merge(result.verdict(), 1, Integer::sum));
        sources.add(new Merged.Source(piece.origin(), "", stale.orElse(""), List.of(), counts));
      }
    }
    Comparator<Merged.Source> order =
        Comparator.comparing(Merged.Source::column)
            .thenComparing(source -> ResultsJson.toJson(source.origin()))
            .thenComparing(source -> source.unlisted() + " " + source.results());
    return sources.stream().distinct().sorted(order).toList();
  }

  private static RunResults.Selection selection(List<Origin> origins, List<CaseResult> results) {
    List<String> hashes =
        origins.stream().map(origin -> origin.selection().sha256()).distinct().sorted().toList();
    int largest = origins.stream().mapToInt(origin -> origin.selection().cases()).max().orElse(0);
    int rows = (int) results.stream().map(CaseResult::key).distinct().count();
    String hash = hashes.size() == 1 ? hashes.get(0) : Digest.of(String.join("\n", hashes));
    return new RunResults.Selection(Math.max(largest, rows), hash, 1, 1);
  }

  /** Claims only what holds of every run. */
  private static RunResults.Settings settings(List<Origin> origins) {
    List<RunResults.Settings> all = origins.stream().map(Origin::settings).toList();
    return new RunResults.Settings(
        all.stream().mapToInt(RunResults.Settings::repeat).min().orElse(0),
        all.stream().mapToDouble(RunResults.Settings::timeoutSeconds).max().orElse(0),
        !all.isEmpty() && all.stream().allMatch(RunResults.Settings::validated));
  }

  private static ChangedFiles changedFiles(List<Origin> origins) {
    Function<Function<ChangedFiles, List<String>>, List<String>> union =
        kind ->
            origins.stream()
                .flatMap(origin -> kind.apply(origin.changedFiles()).stream())
                .distinct()
                .sorted()
                .toList();
    return new ChangedFiles(
        union.apply(ChangedFiles::cases),
        union.apply(ChangedFiles::quirks),
        union.apply(ChangedFiles::decoder),
        union.apply(ChangedFiles::reference),
        union.apply(ChangedFiles::deletedCases));
  }
}
