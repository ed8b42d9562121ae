package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Part;
import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Finds the parts of a case that a side refuses or breaks on, so that it can go on without them. A
 * refusal's offset names a part at once; anything else is found by halves.
 */
final class PartSearch {
  private final Case whole;
  private final Function<Case, Build> builder;
  private final Function<Build.Piece, Optional<SideResult>> test;
  private final Map<String, SideResult> omitted = new LinkedHashMap<>();
  private final List<Build.Piece> accepted = new ArrayList<>();
  private final List<Optional<Basis>> bases = new ArrayList<>();

  /** Takes a test that tells what goes wrong on the device, if anything does. */
  PartSearch(
      Case whole, Function<Case, Build> builder, Function<Build.Piece, Optional<SideResult>> test) {
    this.whole = whole;
    this.builder = builder;
    this.test = test;
  }

  /**
   * Returns the build of a case, without the parts to blame if the side gives no module for all.
   */
  static Build build(Case whole, Function<Case, Build> builder) {
    Build build = builder.apply(whole);
    if (whole.parts().isEmpty()
        || !(build instanceof Build.Missing missing)
        || build.result().state() == State.NOT_RUN) {
      return build;
    }
    PartSearch search = new PartSearch(whole, builder, piece -> Optional.empty());
    search.bases.add(build.basis());
    search.blame(whole, missing);
    return search.join(build);
  }

  /** Returns a build that failed on the device, without the parts to blame for that too. */
  Build without(Build failed, SideResult failure) {
    omitted.putAll(failed.omitted());
    bases.add(Optional.empty());
    List<Build.Piece> pieces = failed.pieces(whole);
    if (pieces.size() == 1) {
      blame(
          pieces.get(0).content(),
          new Build.Missing(failure, Optional.empty(), OptionalInt.empty()));
    } else {
      pieces.forEach(piece -> search(piece.content().parts()));
    }
    return omitted.size() == failed.omitted().size() && Observation.of(failure).misbehaved()
        ? failed
        : join(failed);
  }

  private void search(List<Part> parts) {
    Case subset = whole.only(parts);
    attempt(subset).ifPresent(failure -> blame(subset, failure));
  }

  /** Returns what is wrong with some parts together, or else accepts them. */
  private Optional<Build.Missing> attempt(Case subset) {
    Build build = builder.apply(subset);
    bases.add(build.basis());
    if (!(build instanceof Build.Ready ready)) {
      return Optional.of((Build.Missing) build);
    }
    Build.Piece piece = new Build.Piece(subset, ready);
    Optional<SideResult> failure = test.apply(piece);
    if (failure.isEmpty()) {
      accepted.add(piece);
    }
    return failure.map(result -> new Build.Missing(result, Optional.empty(), OptionalInt.empty()));
  }

  private void blame(Case first, Build.Missing firstFailure) {
    Case subset = first;
    Optional<Build.Missing> failure = Optional.of(firstFailure);
    while (failure.isPresent()) {
      List<Part> parts = subset.parts();
      OptionalInt offset = failure.get().offset();
      if (offset.isEmpty() && parts.size() > 1) {
        search(parts.subList(0, parts.size() / 2));
        search(parts.subList(parts.size() / 2, parts.size()));
        return;
      }
      // An offset in the code that all parts share is against them all.
      SideResult result = failure.get().result();
      subset
          .partAt(offset.orElse(-1))
          .map(List::of)
          .orElse(parts)
          .forEach(part -> omitted.put(part.name(), result));
      List<Part> left = parts.stream().filter(part -> !omitted.containsKey(part.name())).toList();
      if (left.isEmpty()) {
        return;
      }
      subset = whole.only(left);
      failure = attempt(subset);
    }
  }

  /**
   * Puts the accepted parts into one module again. If only their sum is refused they stay apart,
   * but a crash that no part has alone stands against the whole.
   */
  private Build join(Build original) {
    if (accepted.size() > 1) {
      List<Build.Piece> apart = List.copyOf(accepted);
      accepted.clear();
      Case together =
          whole.only(apart.stream().flatMap(piece -> piece.content().parts().stream()).toList());
      Optional<Build.Missing> failure = attempt(together);
      if (failure.filter(missing -> Observation.of(missing.result()).misbehaved()).isPresent()) {
        return omitted.isEmpty()
            ? original
            : new Build.Split(List.of(), omitted, failure.map(Build::result), Optional.empty());
      }
      failure.ifPresent(refusal -> accepted.addAll(apart));
    }
    return new Build.Split(accepted, omitted, Optional.empty(), Basis.common(bases));
  }
}
