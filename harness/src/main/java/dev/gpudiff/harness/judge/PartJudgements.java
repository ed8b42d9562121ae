package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.Part;
import dev.gpudiff.results.PartResults;
import dev.gpudiff.results.Verdict;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The judge's findings on each part of a case, and on the rest: the bytes of no part, and how the
 * whole dispatch ended.
 *
 * @param parts in the order of their code; those that could only be judged together are missing
 */
public record PartJudgements(Map<Part, Judgement> parts, Optional<Judgement> rest) {
  static final PartJudgements NONE = new PartJudgements(Map.of(), Optional.empty());

  /** Of equal verdicts, wrong bytes tell more than a refusal. */
  private static final Comparator<Judgement> WORST_FIRST =
      Comparator.<Judgement>comparingInt(
              each ->
                  each.verdict() == Verdict.UNSUPPORTED ? Integer.MAX_VALUE : each.verdict().rank())
          .thenComparing(each -> !each.head().isWrong());

  static PartJudgements of(
      Oracle oracle, Optional<Observation> base, Observation head, Judge.Terms terms) {
    List<Observation> sides = Stream.concat(base.stream(), Stream.of(head)).toList();
    int total = oracle.parts().size();
    // A crash that no part has alone, or a mere hash, says nothing of any one part.
    boolean apart =
        sides.stream()
            .allMatch(
                side ->
                    side.omitted().size() == total
                        || !side.misbehaved() && (side.output().isPresent() || !side.gaveOutput()));
    BitSet rest = new BitSet();
    rest.set(0, oracle.subject().memory().bytes().length + 1);
    Map<Part, Judgement> parts = new LinkedHashMap<>();
    for (Part part : oracle.parts()) {
      long omissions =
          sides.stream().filter(side -> side.omitted().containsKey(part.name())).count();
      if (apart || omissions > 0) {
        BitSet bytes = new BitSet();
        part.indices().forEach(bytes::set);
        parts.put(
            part,
            Judgement.ofWhole(
                oracle, base.map(seen -> seen.of(part, bytes)), head.of(part, bytes), terms));
        if (omissions < sides.size()) {
          rest.andNot(bytes);
        }
      }
    }
    return new PartJudgements(
        parts,
        Optional.of(
                Judgement.ofWhole(
                    oracle, base.map(seen -> seen.within(rest)), head.within(rest), terms))
            .filter(found -> head.omitted().size() < total)
            .filter(
                found ->
                    !apart
                        || found.verdict() != Verdict.SAME
                            && found.verdict() != Verdict.INCONCLUSIVE));
  }

  /** Returns the judgement that the case's verdict is from. */
  Judgement worst() {
    return all().min(WORST_FIRST).orElseThrow();
  }

  /** Returns the worst verdict, with the bytes of all that have it on the same ground. */
  Finding finding() {
    Finding worst = worst().finding();
    BitSet bytes = new BitSet();
    all()
        .map(Judgement::finding)
        .filter(each -> each.verdict() == worst.verdict() && each.ground() == worst.ground())
        .forEach(each -> bytes.or(each.bytes()));
    return new Finding(worst.verdict(), worst.ground(), bytes);
  }

  /** Returns the parts, the worst first. */
  public List<Map.Entry<Part, Judgement>> worstFirst() {
    return parts.entrySet().stream().sorted(Map.Entry.comparingByValue(WORST_FIRST)).toList();
  }

  /** Names the instructions that have the case's verdict, and fail or not as the worst does. */
  String culprits() {
    Judgement worst = worst();
    return PartResults.mnemonics(
        parts.entrySet().stream()
            .filter(each -> WORST_FIRST.compare(each.getValue(), worst) == 0)
            .map(each -> each.getKey().mnemonic()));
  }

  /** Returns them as results hold them. */
  PartResults results(int total) {
    int together = rest.filter(Judgement::isEvidence).isPresent() ? total - parts.size() : 0;
    return new PartResults(
        total,
        together + (int) parts.values().stream().filter(Judgement::isEvidence).count(),
        worstFirst().stream()
            .filter(each -> each.getValue().verdict() != Verdict.SAME)
            .map(
                each ->
                    new PartResults.Part(
                        each.getKey().name(),
                        each.getKey().mnemonic(),
                        each.getValue().verdict(),
                        each.getValue().head().result().state(),
                        Reasons.of(each.getValue()).lines().findFirst().orElse("")))
            .toList());
  }

  private Stream<Judgement> all() {
    return Stream.concat(parts.values().stream(), rest.stream());
  }
}
