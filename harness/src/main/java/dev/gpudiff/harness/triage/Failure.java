package dev.gpudiff.harness.triage;

import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.judge.Finding;
import dev.gpudiff.harness.judge.Judgement;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.judge.Reasons;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.FailureSignature;
import dev.gpudiff.results.Verdict;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * What is the matter with head in one trial, so that other modules can be searched for it.
 *
 * @param quirks those that explain the wrong bytes
 * @param signature its places are the bytes that show it; none for a crash or the like
 * @param base present if head's bytes are at fault only for being unlike these
 */
public record Failure(
    Verdict verdict, Set<String> quirks, FailureSignature signature, Optional<Output> base) {
  /** Returns nothing when head is not at fault. */
  public static Optional<Failure> of(Trial trial) {
    Judgement judgement = trial.judgement();
    Observation head = judgement.head();
    Finding finding = judgement.finding();
    boolean atFault =
        switch (finding.verdict()) {
          case REGRESSION, CHANGED, ALREADY_FAILING, QUIRK -> true;
          case FIXED -> head.isWrong();
          default -> false;
        };
    if (!atFault) {
      return Optional.empty();
    }
    boolean isNew = finding.verdict() == Verdict.REGRESSION;
    boolean onlyUnlikeBase =
        finding.ground() != Finding.Ground.WRONG && !finding.bytes().intersects(head.wrong());
    BitSet bytes = isNew || onlyUnlikeBase ? finding.bytes() : head.wrong();
    return Optional.of(
        new Failure(
            finding.verdict(),
            Set.copyOf(trial.result().quirks()),
            head.result().signature().at(head.misbehaved() ? new BitSet() : bytes),
            judgement.wanted().filter(output -> onlyUnlikeBase)));
  }

  /** Returns the trial to work on: one where head is at fault, and a regression before others. */
  public static Optional<Trial> worstOf(List<Trial> trials) {
    return trials.stream()
        .min(
            Comparator.comparing((Trial trial) -> of(trial).isEmpty())
                .thenComparing(Trial::result, CaseResult.WORST_FIRST));
  }

  /** Returns whether another module shows it, on the same case. */
  public Reading read(Observation candidate) {
    String account = Reasons.account(candidate.result());
    BitSet bytes = signature.places();
    if (bytes.isEmpty() && signature.endsLike(candidate.result().signature())) {
      return Reading.bad(account);
    }
    if (candidate.output().isEmpty()) {
      return Reading.skipped(account);
    }
    if (base.isPresent()) {
      BitSet unlike = base.get().differing(candidate.output().get());
      return unlike.intersects(bytes) || candidate.variation().bytes().intersects(bytes)
          ? Reading.bad("differs from base")
          : Reading.good("agrees with base");
    }
    if (candidate.wrong().intersects(bytes)) {
      return Reading.bad(account);
    }
    return Reading.good(
        candidate.wrong().isEmpty() || bytes.isEmpty() ? account : account + ", all elsewhere");
  }

  /**
   * Returns it with guest stores as its places, which stay while a case is edited.
   *
   * @param origins gives each store's offset a lasting number, from 0
   */
  public Failure atStores(Oracle oracle, IntUnaryOperator origins) {
    BitSet stores = new BitSet();
    signature.places().stream()
        .map(
            index ->
                oracle.storeOffset(index).map(offset -> origins.applyAsInt(offset) + 1).orElse(0))
        .forEach(stores::set);
    return new Failure(verdict, quirks, signature.at(stores), Optional.empty());
  }

  /** Returns the numbers of its stores, once it is {@link #atStores}. Unwritten bytes have -1. */
  public Set<Integer> stores() {
    return signature.places().stream().mapToObj(place -> place - 1).collect(Collectors.toSet());
  }

  /** Returns what a later failure has in common with this one, if it is the same. */
  public Optional<Failure> narrowedTo(Failure later) {
    boolean alike =
        later.verdict == verdict
            && quirks.containsAll(later.quirks)
            && quirks.isEmpty() == later.quirks.isEmpty();
    return signature
        .narrowedTo(later.signature)
        .filter(common -> alike)
        .map(common -> new Failure(verdict, later.quirks, common, base));
  }
}
