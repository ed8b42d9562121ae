package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.report.Privacy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A sketch that shows the failure, with all that was learnt in judging it. */
public final class Reduced {
  private static final int MOST_EXPECTED = 4;

  private final Sketch sketch;
  private final Oracle oracle;
  private final CaseResult result;

  Reduced(Sketch sketch, Oracle oracle, CaseResult result) {
    this.sketch = sketch;
    this.oracle = oracle;
    this.result = result;
  }

  Sketch sketch() {
    return sketch;
  }

  Oracle oracle() {
    return oracle;
  }

  /** Returns its verdict and its mismatches. */
  public CaseResult result() {
    return result;
  }

  /** Returns how large it is. */
  public Size size() {
    return Size.of(oracle.guest(), sketch.listing().lines().size());
  }

  /** Returns its case file, which expects the reference's values where head's are wrong. */
  public String yaml(String about) {
    CaseText text = write(sketch, Privacy.here().of(about), oracle.guest().isPrivate());
    Map<String, List<String>> expected = new LinkedHashMap<>();
    result.mismatches().stream()
        .filter(this::isDetermined)
        .limit(MOST_EXPECTED)
        .forEach(
            wrong ->
                expected
                    .computeIfAbsent(wrong.region(), region -> new ArrayList<>())
                    .add("{at: %s, u32: [%s]}".formatted(wrong.offset(), wrong.wanted())));
    List<String> entries = new ArrayList<>();
    expected.forEach((region, values) -> entries.add(Block.key(region) + ": " + values));
    if (!entries.isEmpty()) {
      entries.add(0, "# From the reference.");
    }
    return text.block("expect", entries).toString();
  }

  static CaseText write(Sketch sketch, String about, boolean isPrivate) {
    CaseText text = new CaseText(about);
    return sketch.writeTo(isPrivate ? text.set("private", true) : text);
  }

  /** Returns whether a mismatch is of a whole dword of a region, none of which is open. */
  private boolean isDetermined(Mismatch wrong) {
    GuestMemory memory = oracle.guest().memory();
    return wrong.source() == Mismatch.Source.REFERENCE
        && oracle.reference() instanceof Finished done
        && memory.regions().stream()
            .filter(
                region -> region.kind() == Region.Kind.DATA && region.name().equals(wrong.region()))
            .filter(
                region -> wrong.offset() >= 0 && wrong.offset() + Integer.BYTES <= region.size())
            .map(region -> memory.indexOf(region.address() + wrong.offset()))
            .anyMatch(
                start ->
                    IntStream.range(start, start + Integer.BYTES)
                        .allMatch(index -> done.openness(index).isEmpty()));
  }
}
