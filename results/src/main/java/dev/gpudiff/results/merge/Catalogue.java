package dev.gpudiff.results.merge;

import dev.gpudiff.results.CaseKey;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.RunResults.Selection;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.Names;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cases of a merge, as its result files list them. A comment gives only a hash of its cases, so
 * this is what tells which cases it found to be {@code same}.
 */
final class Catalogue {
  /** A selection, whatever its shard. */
  record Whole(int cases, String sha256) {
    static Whole of(Piece piece) {
      return new Whole(piece.origin().selection().cases(), piece.origin().selection().sha256());
    }
  }

  private final Map<Whole, Map<Integer, CaseResult>> byPosition = new HashMap<>();
  private final Set<CaseKey> demanded = new HashSet<>();
  private final Set<Whole> selections = new HashSet<>();
  private final Map<String, Map<CaseKey, CaseResult>> listedByContents = new HashMap<>();
  private final SortedSet<String> conflicts = new TreeSet<>();

  Catalogue(List<Piece> pieces) {
    Map<List<Object>, String> hashes = new HashMap<>();
    for (Piece piece : pieces) {
      selections.add(Whole.of(piece));
      if (piece.origin().pasted()) {
        Map<CaseKey, CaseResult> listed =
            listedByContents.computeIfAbsent(piece.origin().contents(), key -> new TreeMap<>());
        piece.results().forEach(result -> listed.putIfAbsent(result.key(), result));
      } else {
        add(piece, hashes);
      }
    }
    if (demanded.isEmpty()) {
      pieces.stream()
          .collect(
              Collectors.groupingBy(
                  piece -> piece.origin().selection(),
                  Collectors.mapping(piece -> piece.origin().contents(), Collectors.toSet())))
          .forEach(
              (selection, contents) -> {
                if (contents.size() > 1) {
                  conflicts.add("those of shard " + selection.shard() + "/" + selection.shards());
                }
              });
    }
  }

  private void add(Piece piece, Map<List<Object>, String> hashes) {
    Whole whole = Whole.of(piece);
    for (CaseResult result : piece.results()) {
      demanded.add(result.key());
      if (!hashes
          .computeIfAbsent(List.of(whole, result.name()), key -> result.hash())
          .equals(result.hash())) {
        conflicts.add(result.name());
      }
    }
    Selection selection = piece.origin().selection();
    if (piece.results().size() == selection.shardSize()) {
      Map<Integer, CaseResult> known = byPosition.computeIfAbsent(whole, key -> new HashMap<>());
      int[] positions = positions(selection).toArray();
      for (int i = 0; i < positions.length; i++) {
        known.putIfAbsent(positions[i], piece.results().get(i));
      }
    }
  }

  /** Returns where a shard's cases stand in the whole selection. */
  static IntStream positions(Selection selection) {
    return IntStream.range(0, selection.shardSize())
        .map(i -> selection.shard() - 1 + i * selection.shards());
  }

  /** Returns the problem, if runs of one selection had different cases under one name. */
  Optional<String> conflict() {
    return conflicts.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "cases of one name differ in content between the runs: "
                + Names.some(List.copyOf(conflicts), 5));
  }

  /** Names the cases that a comment left out as {@code same}, as far as they are known. */
  Piece completed(Piece piece) {
    if (!piece.origin().pasted()) {
      return piece;
    }
    Optional<List<CaseResult>> verified = casesOf(piece);
    Map<CaseKey, CaseResult> listed = new HashMap<>();
    piece.results().forEach(result -> listed.put(result.key(), result));
    Collection<CaseResult> known =
        verified.isPresent()
            ? verified.get()
            : listedByContents.getOrDefault(piece.origin().contents(), Map.of()).values();
    List<CaseResult> same =
        known.stream()
            .filter(other -> !listed.containsKey(pastedKey(other)))
            .map(piece::same)
            .toList();
    int left = piece.unlisted().getOrDefault(Verdict.SAME, 0) - same.size();
    // Where the list was cut, a case that is not in it may have failed.
    if (left < 0 || !piece.unlisted().keySet().equals(Set.of(Verdict.SAME))) {
      return piece;
    }
    return piece.with(
        Stream.concat(piece.results().stream(), same.stream())
            .sorted(Comparator.comparing(CaseResult::key))
            .toList(),
        left == 0 ? Map.of() : Map.of(Verdict.SAME, left));
  }

  /** Returns why a column cannot be said to have run every case of the merge; empty if it can. */
  String gap(List<Piece> column) {
    if (demanded.isEmpty()) {
      Set<Whole> own = column.stream().map(Whole::of).collect(Collectors.toSet());
      return own.containsAll(selections) ? "" : "ran another selection of cases than the others";
    }
    Set<CaseKey> missing = new HashSet<>(demanded);
    boolean foreign = false;
    for (Piece piece : column) {
      Optional<List<CaseResult>> ran =
          piece.origin().pasted() ? casesOf(piece) : Optional.of(piece.results());
      ran.ifPresent(results -> results.forEach(result -> missing.remove(result.key())));
      foreign |= ran.isEmpty();
    }
    if (missing.isEmpty()) {
      return "";
    }
    return foreign
        ? "ran cases that no result file holds, or other versions of them"
        : "did not run " + missing.size() + " of the " + demanded.size() + " cases";
  }

  /** Returns the cases of a comment's shard, if it ran just those that the files hold. */
  private Optional<List<CaseResult>> casesOf(Piece piece) {
    Map<Integer, CaseResult> known = byPosition.getOrDefault(Whole.of(piece), Map.of());
    Selection selection = piece.origin().selection();
    if (!positions(selection).allMatch(known::containsKey)) {
      return Optional.empty();
    }
    List<CaseResult> cases =
        positions(selection)
            .mapToObj(position -> Objects.requireNonNull(known.get(position)))
            .toList();
    Set<CaseKey> keys =
        cases.stream()
            .flatMap(result -> Stream.of(result.key(), pastedKey(result)))
            .collect(Collectors.toSet());
    boolean same =
        Origin.contentsOf(cases.stream()).equals(piece.origin().contents())
            && piece.results().stream().allMatch(result -> keys.contains(result.key()));
    return same ? Optional.of(cases) : Optional.empty();
  }

  private static CaseKey pastedKey(CaseResult result) {
    return new CaseKey(Untrusted.name(result.name()), result.key().hash());
  }
}
