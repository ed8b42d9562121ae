package dev.gpudiff.harness.judge;

import dev.gpudiff.isa.image.Image;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.PartResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the judge found for one subject on one device, with all that it was shown. */
public record Judgement(
    Oracle oracle,
    Optional<Observation> base,
    Observation head,
    Finding finding,
    PartJudgements parts) {
  /** Stands in results for a base that is not there. */
  private static final SideResult NO_BASE =
      SideResult.undispatched(State.NOT_RUN, "there is no base", null);

  /** Asks the judge. A case gets the worst verdict of its parts that could be judged. */
  public static Judgement of(
      Oracle oracle, Optional<Observation> base, Observation head, Judge.Terms terms) {
    Judgement whole =
        ofWhole(oracle, base.map(seen -> new Comparison(oracle, seen, head).base()), head, terms);
    boolean allSame =
        whole.verdict() == Verdict.SAME
            && head.omitted().isEmpty()
            && base.stream().allMatch(seen -> seen.omitted().isEmpty());
    if (oracle.parts().isEmpty() || oracle.isContradicted() || allSame) {
      return whole;
    }
    PartJudgements parts = PartJudgements.of(oracle, whole.base, head, terms);
    return new Judgement(oracle, whole.base, head, parts.finding(), parts);
  }

  static Judgement ofWhole(
      Oracle oracle, Optional<Observation> base, Observation head, Judge.Terms terms) {
    return new Judgement(
        oracle, base, head, Judge.judge(oracle, base, head, terms), PartJudgements.NONE);
  }

  /** Returns whether head wrote bytes that were held to base's or the reference's. */
  boolean isEvidence() {
    boolean heldToBase =
        base.filter(Observation::gaveOutput).isPresent() && verdict() != Verdict.UNSTABLE;
    return head.gaveOutput()
        && !oracle.wroteNothing(head)
        && verdict() != Verdict.INCONCLUSIVE
        && (oracle.canJudge() || heldToBase);
  }

  /** Returns how many bytes differ between the sides, but by no more than the subject allows. */
  public int toleratedBytes() {
    return base.flatMap(Observation::output)
        .flatMap(
            before ->
                head.output()
                    .map(
                        after ->
                            ByteSets.common(
                                    before.differing(after),
                                    oracle.subject().tolerated(before.bytes(), after.bytes()))
                                .cardinality()))
        .orElse(0);
  }

  public Verdict verdict() {
    return finding.verdict();
  }

  /**
   * Returns it as results hold it.
   *
   * @param quirks the names of those that explain head's wrong bytes
   */
  public CaseResult result(
      String device,
      Standing standing,
      List<String> quirks,
      boolean modulesDiffer,
      double seconds) {
    return result(device, standing, quirks, modulesDiffer, seconds, List.of());
  }

  /** Returns the same, with the mismatches that lie in some images told by their texels. */
  public CaseResult result(
      String device,
      Standing standing,
      List<String> quirks,
      boolean modulesDiffer,
      double seconds,
      List<Image> images) {
    WrongTexels texels = new WrongTexels(this, images);
    List<Mismatch> mismatches = mismatches().stream().map(texels::named).toList();
    return new CaseResult(
        oracle.subject().name(),
        oracle.subject().hash(),
        device,
        verdict(),
        standing,
        reason(),
        quirks,
        modulesDiffer,
        oracle.info(),
        baseResult(),
        StoredOutputs.store(oracle, head),
        mismatches,
        seconds,
        Excerpts.around(mismatches, this)
            .map(excerpt -> texels.illustrated(excerpt, mismatches))
            .orElse(null),
        partResults(),
        null);
  }

  private String reason() {
    if (parts == PartJudgements.NONE) {
      return Reasons.of(this);
    }
    Judgement worst = parts.worst();
    boolean bothRan =
        worst.head.gaveOutput() && worst.base.stream().allMatch(Observation::gaveOutput);
    String reason = Reasons.of(bothRan ? this : worst);
    boolean namesParts =
        verdict() != Verdict.SAME
            && verdict() != Verdict.UNSUPPORTED
            && !parts.culprits().isEmpty();
    return namesParts ? parts.culprits() + ": " + reason : reason;
  }

  private @Nullable PartResults partResults() {
    int total = oracle.parts().size();
    if (parts != PartJudgements.NONE) {
      return parts.results(total);
    }
    return total == 0
        ? null
        : new PartResults(total, verdict() == Verdict.SAME ? total : 0, List.of());
  }

  /** Returns whether base made another module than head, as far as their hashes tell. */
  public boolean modulesDiffer() {
    Function<SideResult, Optional<String>> hash =
        side -> Optional.ofNullable(side.module()).map(ModuleInfo::sha256);
    return base.isPresent()
        && (baseResult().state() != State.NOT_RUN || baseResult().module() != null)
        && !hash.apply(baseResult()).equals(hash.apply(head.result()));
  }

  SideResult baseResult() {
    return base.map(Observation::result).orElse(NO_BASE);
  }

  /** Returns the output from which head's departs: base's or the reference's. */
  public Optional<Output> wanted() {
    return finding.ground() == Finding.Ground.WRONG
        ? oracle.wanted()
        : base.flatMap(Observation::output);
  }

  /** Returns an output that shows the finding: head's, unless base alone is at fault. */
  public Optional<Output> actual() {
    if (verdict() == Verdict.FIXED) {
      return base.flatMap(Observation::output);
    }
    return Stream.concat(head.output().stream(), head.variation().example().stream())
        .filter(
            output ->
                wanted()
                    .filter(right -> right.differing(output).intersects(finding.bytes()))
                    .isPresent())
        .findFirst()
        .or(head::output);
  }

  private List<Mismatch> mismatches() {
    if (verdict() == Verdict.BAD_CASE) {
      return oracle.contradictions();
    }
    if (verdict() == Verdict.FIXED) {
      return baseResult().mismatches();
    }
    if (finding.bytes().isEmpty()) {
      return List.of();
    }
    Output actual = actual().orElseThrow();
    List<Mismatch> wrong =
        oracle.check(actual, ByteSets.minus(head.wrong(), finding.bytes())).sample();
    if (finding.ground() == Finding.Ground.WRONG) {
      return wrong.isEmpty() ? head.result().mismatches() : wrong;
    }
    List<Mismatch> moved = new ArrayList<>(wrong);
    wanted().ifPresent(before -> moved.addAll(oracle.contrast(finding.bytes(), before, actual)));
    return moved;
  }
}
