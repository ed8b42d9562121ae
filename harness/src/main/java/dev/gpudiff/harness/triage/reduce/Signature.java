package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.harness.engine.Judge.Judgement;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.triage.bisect.Failure;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What makes two failures the same. It narrows as a case with several loses some of them.
 *
 * @param head what head did
 * @param cause the words of a crash, a refusal or a validator, without their numbers
 * @param quirks those that explain the wrong bytes
 * @param stores the origins of the stores whose bytes are wrong
 */
public record Signature(
    Verdict verdict, State head, String cause, Set<String> quirks, Set<Integer> stores) {
  /** Stands for the store of a byte that the reference never wrote. */
  private static final int NO_STORE = -1;

  /** Returns nothing when head is not at fault. */
  static Optional<Signature> of(Judgement judgement, Oracle oracle, IntUnaryOperator origins) {
    CaseResult result = judgement.result();
    return Failure.of(judgement)
        .map(
            failure ->
                new Signature(
                    result.verdict(),
                    result.head().state(),
                    causeOf(result.head().state(), result.head().detail()),
                    Set.copyOf(result.quirks()),
                    stores(bytesOf(failure), oracle, origins)));
  }

  /** Returns whether two judgements of one case show the same failure, or both none. */
  public static boolean areAlike(Judgement first, Judgement second, Oracle oracle) {
    Optional<Signature> later = of(second, oracle, offset -> offset);
    return of(first, oracle, offset -> offset)
        .map(earlier -> later.flatMap(earlier::narrowedTo).isPresent())
        .orElse(later.isEmpty());
  }

  /**
   * Returns what stays of a message when the module changes. A hang's says only how long it took.
   */
  public static String causeOf(State state, String detail) {
    String first = detail.lines().findFirst().orElse("");
    Matcher name =
        Pattern.compile("VUID-[\\w-]+|SIG[A-Z]+|VK_ERROR_\\w+|\\w+\\.java:\\d+").matcher(first);
    if (name.find()) {
      return name.group();
    }
    return state == State.HUNG ? "" : first.replaceAll("0x\\p{XDigit}+|\\d+", "#");
  }

  /** Returns the bytes that show a failure; none for a crash or the like. */
  public static BitSet bytesOf(Failure failure) {
    if (failure instanceof Failure.WrongBytes wrong) {
      return wrong.bytes();
    }
    return failure instanceof Failure.Changed changed ? changed.bytes() : new BitSet();
  }

  private static Set<Integer> stores(BitSet bytes, Oracle oracle, IntUnaryOperator origins) {
    int length = oracle.subject().memory().bytes().length;
    return bytes.stream()
        .mapToObj(
            index ->
                oracle.reference() instanceof Finished done && index < length
                    ? done.lastStore(index)
                        .map(store -> origins.applyAsInt(store.instruction().offset()))
                        .orElse(NO_STORE)
                    : NO_STORE)
        .collect(Collectors.toSet());
  }

  /** Returns whether head alone did what it did here, which is cheaper to see than a verdict. */
  boolean isSuggestedBy(SideResult side) {
    return side.state() == head && causeOf(side.state(), side.detail()).equals(cause);
  }

  /** Returns what a later failure has in common with this one, if it is the same. */
  Optional<Signature> narrowedTo(Signature later) {
    Set<Integer> common = new HashSet<>(stores);
    common.retainAll(later.stores);
    boolean same =
        later.verdict == verdict
            && later.head == head
            && later.cause.equals(cause)
            && quirks.containsAll(later.quirks)
            && quirks.isEmpty() == later.quirks.isEmpty()
            && stores.isEmpty() == common.isEmpty();
    return same
        ? Optional.of(new Signature(verdict, head, cause, later.quirks, common))
        : Optional.empty();
  }
}
