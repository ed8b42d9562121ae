package dev.gpudiff.harness.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Part;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** A case's verdict from its parts', for every way in which two sides can treat two parts. */
public class PartJudgementsTest {
  private static final Case CASE =
      CaseFiles.parse(
          "subject",
          """
          workgroup: [1, 1, 1]
          memory: {out: {size: 12}}
          user-data: [{buffer: out}]
          code: v_mov_b32 v1, 7
          parts:
            v_not_b32:
              code: |
                v_not_b32 v2, v1
                buffer_store_dword v2, off, s[0:3], 0
              writes: {out: {at: 0, size: 4}}
            v_bfrev_b32:
              code: |
                v_bfrev_b32 v2, v1
                buffer_store_dword v2, off, s[0:3], 0 offset:4
              writes: {out: {at: 4, size: 4}}
          """);
  private static final Oracle ORACLE = Oracle.of(CASE);

  private enum Does {
    RIGHT,
    WRONG,
    OTHERWISE_WRONG,
    REFUSES,
    CRASHES
  }

  /** Takes whether the side also stores to a byte that is no part's. */
  private static Observation observe(List<Does> parts, boolean strays) {
    byte[] bytes = ORACLE.wanted().orElseThrow().bytes().clone();
    Map<String, SideResult> omitted = new LinkedHashMap<>();
    for (int index = 0; index < parts.size(); index++) {
      Part part = CASE.parts().get(index);
      switch (parts.get(index)) {
        case REFUSES ->
            omitted.put(part.name(), SideResult.undispatched(State.UNSUPPORTED, "no", null));
        case CRASHES ->
            omitted.put(part.name(), SideResult.undispatched(State.CRASHED, "oops", null));
        default -> bytes[part.writes().get(0).start()] += (byte) parts.get(index).ordinal();
      }
    }
    if (omitted.size() == parts.size()) {
      return Observation.of(omitted.values().iterator().next()).without(omitted);
    }
    bytes[CASE.parts().get(0).writes().get(0).start() + 8] += (byte) (strays ? 1 : 0);
    Observer observer = new Observer(ORACLE);
    observer.take(new Output(bytes, 0), List.of());
    return observer.observation(null).without(omitted);
  }

  /** The verdict of a case that holds nothing but the part. */
  private static Verdict alone(Does base, Does head) {
    Function<Does, Observation> side =
        does -> observe(List.of(does, does), false).without(Map.of());
    return Judge.judge(ORACLE, Optional.of(side.apply(base)), side.apply(head), Judge.Terms.PLAIN)
        .verdict();
  }

  private static List<List<Does>> sides() {
    return Stream.of(Does.values())
        .flatMap(first -> Stream.of(Does.values()).map(second -> List.of(first, second)))
        .toList();
  }

  private static Verdict judge(Observation base, Observation head) {
    return Judgement.of(ORACLE, Optional.of(base), head, Judge.Terms.PLAIN).verdict();
  }

  @Test
  public void aCaseGetsTheWorstVerdictThatAPartHasAlone() {
    for (List<Does> base : sides()) {
      Observation live = observe(base, false);
      Observation stored = StoredOutputs.restore(ORACLE, StoredOutputs.store(ORACLE, live));
      for (List<Does> head : sides()) {
        Verdict worst =
            Stream.of(alone(base.get(0), head.get(0)), alone(base.get(1), head.get(1)))
                .filter(verdict -> verdict != Verdict.UNSUPPORTED)
                .min(Comparator.comparing(Verdict::rank))
                .orElse(Verdict.UNSUPPORTED);
        assertThat(List.of(judge(live, observe(head, false)), judge(stored, observe(head, false))))
            .as("base %s, head %s", base, head)
            .containsOnly(worst);
      }
    }
  }

  @Test
  public void aStrayStoreOfHeadsFailsWhateverThePartsDo() {
    for (List<Does> base : sides()) {
      for (List<Does> head : sides()) {
        Observation straying = observe(head, true);
        if (straying.gaveOutput()) {
          assertThat(judge(observe(base, false), straying).standing(false))
              .as("base %s, head %s", base, head)
              .isEqualTo(Standing.FAILED);
        }
      }
    }
  }
}
