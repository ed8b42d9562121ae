package dev.gpudiff.harness.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** Every pair of behaviours, against the rules of a green run. The rules know no bytes. */
public class JudgeTest {
  private static final Case CASE =
      CaseFiles.parse(
          "subject",
          """
          workgroup: [1, 1, 1]
          memory: {out: {size: 16}}
          user-data: [{address: out}]
          code: |
            v_mov_b32 v1, 0x1234
            global_store_dword v0, v1, s[0:1]
            global_store_dword v0, v1, s[0:1] offset:4
            v_rcp_f32 v2, 3.0
            global_store_dword v0, v2, s[0:1] offset:8
            global_store_dword v0, v9, s[0:1] offset:12
            s_endpgm
          """);
  private static final Oracle KNOWN = Oracle.of(CASE);
  private static final Oracle ABSENT = new Oracle(CASE, new ReferenceResult.Unsupported("none"));
  private static final int RUNS = 50;

  /** What is added to an element's right value. This one adds 1 in every other run. */
  private static final int RACES = -1;

  private static final int APPROXIMATE = 2;
  private static final int BY_CHANCE = 3;

  /**
   * How a side behaves.
   *
   * @param errors for two determined elements, an approximate one and an uninitialised one
   */
  private record Behaviour(State state, String cause, List<Integer> errors) {
    boolean runs() {
      return !errors.isEmpty();
    }

    boolean misbehaves() {
      return !Set.of(State.RIGHT, State.UNSUPPORTED, State.CUT_SHORT).contains(state);
    }

    boolean endsLike(Behaviour other) {
      return state == other.state && cause.equals(other.cause);
    }

    Set<Integer> elements(int count, IntPredicate error) {
      return IntStream.range(0, runs() ? count : 0)
          .filter(element -> error.test(errors.get(element)))
          .boxed()
          .collect(Collectors.toSet());
    }

    Set<Integer> wrong(Oracle oracle) {
      return elements(oracle == KNOWN ? APPROXIMATE : 0, error -> error != 0);
    }

    Set<Integer> unsteady(Oracle oracle) {
      return elements(oracle == KNOWN ? BY_CHANCE : BY_CHANCE + 1, error -> error == RACES);
    }
  }

  private record Pair(
      Oracle oracle, Behaviour base, Behaviour head, Observation before, Observation after) {
    Verdict verdict() {
      return verdict(before, Judge.Terms.PLAIN);
    }

    Verdict verdict(Observation base, Judge.Terms terms) {
      return Judge.judge(oracle, Optional.of(base), after, terms).verdict();
    }

    boolean fails() {
      return verdict().standing(false) == Standing.FAILED;
    }

    boolean bothRun() {
      return base.runs() && head.runs();
    }

    boolean differsSteadilyIn(int element) {
      List<Integer> both = List.of(base.errors.get(element), head.errors.get(element));
      return !both.contains(RACES) && !both.get(0).equals(both.get(1));
    }

    boolean differsRepeatably() {
      if (bothRun()) {
        return !base.endsLike(head) && head.misbehaves()
            || IntStream.range(0, 4).anyMatch(this::differsSteadilyIn);
      }
      return !base.endsLike(head)
          && Stream.of(base, head).anyMatch(side -> side.runs() || side.misbehaves());
    }

    boolean isMended() {
      Set<Integer> left = head.wrong(oracle);
      if (head.runs() && !head.misbehaves() && left.isEmpty()) {
        return !base.runs() || base.misbehaves() || !base.wrong(oracle).isEmpty();
      }
      return bothRun()
          && (!head.misbehaves() || head.endsLike(base))
          && !left.isEmpty()
          && left.size() < base.wrong(oracle).size()
          && left.stream()
              .allMatch(
                  at ->
                      head.errors.get(at) != RACES
                          && head.errors.get(at).equals(base.errors.get(at)));
    }

    @Override
    public String toString() {
      return "%s, base %s, head %s: %s".formatted(oracle.info(), base, head, verdict());
    }
  }

  private static final List<Pair> PAIRS = pairs();

  private static List<Behaviour> behaviours() {
    List<Behaviour> all = new ArrayList<>();
    for (int first : List.of(0, 1, 0x100, RACES)) {
      for (int second : List.of(0, 1)) {
        for (int approximate : List.of(0, 1, RACES)) {
          for (int uninitialised : List.of(0, 1, RACES)) {
            all.add(
                new Behaviour(State.RIGHT, "", List.of(first, second, approximate, uninitialised)));
          }
        }
      }
    }
    for (String error : List.of("VUID-one", "VUID-other")) {
      all.add(new Behaviour(State.VALIDATION_ERROR, error, List.of(0, 0, 0, 0)));
      all.add(new Behaviour(State.VALIDATION_ERROR, error, List.of(1, 0, 0, 0)));
    }
    all.add(new Behaviour(State.CRASHED, "SIGSEGV", List.of()));
    all.add(new Behaviour(State.CRASHED, "SIGABRT", List.of()));
    Stream.of(State.HUNG, State.INVALID_SPIRV, State.UNSUPPORTED, State.CUT_SHORT)
        .forEach(state -> all.add(new Behaviour(state, "", List.of())));
    return all;
  }

  private static List<Pair> pairs() {
    List<Pair> pairs = new ArrayList<>();
    for (Oracle oracle : List.of(KNOWN, ABSENT)) {
      Map<Behaviour, Observation> heads = new LinkedHashMap<>();
      behaviours().forEach(head -> heads.put(head, observe(oracle, head, "head")));
      for (Behaviour base : behaviours()) {
        Observation before = observe(oracle, base, "base");
        heads.forEach((head, after) -> pairs.add(new Pair(oracle, base, head, before, after)));
      }
    }
    return pairs;
  }

  private static Observation observe(Oracle oracle, Behaviour side, String module) {
    if (side.state == State.INVALID_SPIRV) {
      return Observation.of(SideResult.undispatched(side.state, "", null));
    }
    Observer observer = new Observer(oracle);
    while (observer.canGoOn() && observer.runs() < RUNS) {
      byte[] bytes = KNOWN.wanted().orElseThrow().bytes().clone();
      ByteBuffer memory = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      Region out =
          CASE.memory().regions().stream()
              .filter(r -> r.name().equals("out"))
              .findAny()
              .orElseThrow();
      int at = CASE.memory().indexOf(out.address());
      for (int error : side.errors) {
        memory.putInt(at, memory.getInt(at) + (error == RACES ? observer.runs() % 2 : error));
        at += Integer.BYTES;
      }
      int status = side.state == State.CUT_SHORT ? Layout.Status.LOOP_CUT : 0;
      switch (side.state) {
        case CRASHED -> observer.miss(new Ending.Crashed(side.cause));
        case HUNG -> observer.miss(new Ending.Hung(""));
        case UNSUPPORTED -> observer.miss(new Ending.Refused(""));
        default ->
            observer.take(
                new Output(bytes, status), side.cause.isEmpty() ? List.of() : List.of(side.cause));
      }
    }
    return observer.observation(new ModuleInfo(1, module, Map.of(), 0, false));
  }

  /** Holds a rule for the pairs that it is about, of which there must be some. */
  private static void holds(Predicate<Pair> about, Predicate<Pair> rule) {
    List<Pair> concerned = PAIRS.stream().filter(about).toList();
    assertThat(concerned).isNotEmpty();
    assertThat(concerned.stream().filter(rule.negate()).limit(5)).isEmpty();
  }

  @Test
  public void aChangeOfBehaviourFailsUnlessItMends() {
    holds(pair -> pair.differsRepeatably() && !pair.isMended(), Pair::fails);
    holds(pair -> pair.verdict() == Verdict.FIXED, Pair::isMended);
    holds(
        pair ->
            pair.isMended() && pair.head.unsteady(pair.oracle).isEmpty() && !pair.base.misbehaves(),
        pair -> pair.verdict() == Verdict.FIXED);
  }

  @Test
  public void alreadyFailingIsForTheSameWrongBytesOrTheSameCrash() {
    holds(
        pair -> pair.verdict() == Verdict.ALREADY_FAILING,
        pair ->
            !pair.differsRepeatably()
                && pair.base.wrong(pair.oracle).containsAll(pair.head.wrong(pair.oracle)));
    holds(
        pair ->
            pair.base.equals(pair.head)
                && (pair.head.misbehaves() || !pair.head.wrong(pair.oracle).isEmpty()),
        pair -> pair.verdict() == Verdict.ALREADY_FAILING);
  }

  @Test
  public void equalBehaviourNeverFails() {
    holds(pair -> pair.base.equals(pair.head), pair -> !pair.fails());
  }

  @Test
  public void whatBaseDoesAndHeadDoesNotIsARegression() {
    Predicate<Pair> regression = pair -> pair.verdict() == Verdict.REGRESSION;
    holds(pair -> pair.base.runs() && !pair.head.runs(), regression);
    Predicate<Pair> sound = pair -> pair.bothRun() && !pair.head.misbehaves();
    holds(
        sound.and(pair -> !pair.base.wrong(pair.oracle).containsAll(pair.head.wrong(pair.oracle))),
        regression);
    holds(
        sound.and(
            pair -> !pair.base.unsteady(pair.oracle).containsAll(pair.head.unsteady(pair.oracle))),
        regression);
  }

  @Test
  public void bytesThatTheReferenceKnowsToBeRacyNeedNotBeSteady() {
    holds(
        pair ->
            pair.oracle == KNOWN
                && pair.base.equals(new Behaviour(State.RIGHT, "", List.of(0, 0, 0, 0)))
                && pair.head.errors.equals(List.of(0, 0, 0, RACES)),
        pair -> pair.verdict() == Verdict.UNSTABLE);
  }

  @Test
  public void onlyBytesThatWereHeldToSomethingAreEvidence() {
    Predicate<Pair> compared =
        pair ->
            Judgement.of(pair.oracle, Optional.of(pair.before), pair.after, Judge.Terms.PLAIN)
                .result("device", Standing.SKIPPED, List.of(), true, 0)
                .wasCompared();
    holds(compared, pair -> pair.head.runs() && (pair.oracle == KNOWN || pair.base.runs()));
    holds(pair -> pair.oracle == KNOWN && pair.head.runs(), compared);
  }

  @Test
  public void anExcuseLoosensOnlyWhatBaseSharesAndTheBuiltInRecompilerGetsNone() {
    holds(
        pair -> pair.verdict() != Verdict.ALREADY_FAILING,
        pair -> pair.verdict(pair.before, new Judge.Terms(false, true)) == pair.verdict());
    holds(
        pair -> !pair.head.wrong(pair.oracle).isEmpty(),
        pair ->
            pair.verdict(pair.before, new Judge.Terms(true, false)).standing(true)
                == Standing.FAILED);
  }

  @Test
  public void aStoredBaseGetsTheVerdictOfALiveOne() {
    holds(
        pair -> true,
        pair -> {
          SideResult stored = StoredOutputs.store(pair.oracle, pair.before);
          return pair.verdict(StoredOutputs.restore(pair.oracle, stored), Judge.Terms.PLAIN)
              == pair.verdict();
        });
  }

  @Test
  public void aHashThatDiffersIsChangedUnlessHeadIsRight() {
    holds(
        pair ->
            pair.bothRun()
                && !pair.base.misbehaves()
                && !pair.head.misbehaves()
                && !pair.base.wrong(pair.oracle).isEmpty()
                && Stream.of(pair.base, pair.head).noneMatch(side -> side.errors.contains(RACES))
                && !pair.base.equals(pair.head),
        pair ->
            pair.verdict(
                    StoredOutputs.restore(pair.oracle, pair.before.result()), Judge.Terms.PLAIN)
                == (pair.head.wrong(pair.oracle).isEmpty() ? Verdict.FIXED : Verdict.CHANGED));
  }

  @Test
  public void withNoBaseHeadPassesOnlyIfSomethingShowsItRight() {
    holds(
        pair -> true,
        pair -> {
          Standing standing =
              Judge.judge(pair.oracle, Optional.empty(), pair.after, Judge.Terms.PLAIN)
                  .verdict()
                  .standing(false);
          if (pair.head.misbehaves() || !pair.head.wrong(pair.oracle).isEmpty()) {
            return standing == Standing.FAILED;
          }
          return standing
              == (pair.head.runs() && pair.oracle == KNOWN ? Standing.PASSED : Standing.SKIPPED);
        });
  }

  @Test
  public void aSideThatWasNotTriedShowsNoFixAndACaseThatDoesNotEndNoPass() {
    holds(
        pair -> true,
        pair ->
            pair.verdict(Observation.untried("gone"), Judge.Terms.PLAIN).standing(false)
                != Standing.PASSED);
    Oracle endless = new Oracle(CASE, new ReferenceResult.Endless(1));
    holds(
        pair -> pair.oracle == ABSENT,
        pair ->
            Judge.judge(endless, Optional.of(pair.before), pair.after, Judge.Terms.PLAIN)
                    .verdict()
                    .standing(false)
                != Standing.PASSED);
  }
}
