package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Reasons;
import dev.gpudiff.harness.side.ExecSide;
import dev.gpudiff.harness.side.history.Tree;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.harness.triage.Reading;
import dev.gpudiff.results.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Tests commits on one case. Each is built once and held against the good end, so that a change in
 * open bytes, or a lost instruction, can be followed as well as a wrong byte.
 */
public final class CommitReadings implements AutoCloseable {
  private Oracle oracle;
  private final Tree goodEnd;
  private final Function<Tree, ExecSide> opener;
  private final Consumer<String> notices;
  private final Map<Tree, ExecSide> sides = new HashMap<>();
  private final Map<Tree, String> failures = new HashMap<>();

  /** The first failure that the search is shown, which is the bad end's. */
  private Optional<Failure> followed = Optional.empty();

  /** The opener builds and starts a commit's side, or throws {@link CannotTestException}. */
  public CommitReadings(
      Case subject, Tree goodEnd, Function<Tree, ExecSide> opener, Consumer<String> notices) {
    oracle = Oracle.of(subject);
    this.goodEnd = goodEnd;
    this.opener = opener;
    this.notices = notices;
  }

  /** Returns the first bench on which the bad end fails where the good end does not. */
  public Bench choose(List<Bench> benches, Tree badEnd) {
    return benches.stream()
        .filter(
            bench ->
                benches.size() == 1
                    || judge(badEnd, bench)
                        .map(trial -> trial.result().verdict())
                        .filter(List.of(Verdict.REGRESSION, Verdict.CHANGED)::contains)
                        .isPresent())
        .findFirst()
        .orElse(benches.get(0));
  }

  /** Returns the test for a {@link Search}. */
  public Function<Tree, Reading> on(Bench bench) {
    return commit ->
        judge(commit, bench)
            .map(this::read)
            .orElseGet(() -> Reading.skipped(failures.getOrDefault(commit, "")));
  }

  private Reading read(Trial trial) {
    if (trial.result().verdict() == Verdict.BAD_CASE) {
      return Reading.skipped(trial.result().reason());
    }
    Trial own = trial;
    if (followed.isEmpty() && Failure.of(trial).isPresent()) {
      own = trial.whole();
      followed = Failure.of(own);
      oracle = Oracle.of(own.oracle().guest().asOneWhole());
    }
    Observation head = own.judgement().head();
    String account = Reasons.account(head.result());
    return followed
        .map(failure -> failure.read(head))
        .orElse(head.gaveOutput() ? Reading.good(account) : Reading.skipped(account));
  }

  private Optional<Trial> judge(Tree commit, Bench bench) {
    return side(commit)
        .map(head -> bench.judge(oracle, new Sides(side(goodEnd).orElse(head), head)));
  }

  private Optional<ExecSide> side(Tree commit) {
    if (!sides.containsKey(commit) && !failures.containsKey(commit)) {
      try {
        sides.put(commit, opener.apply(commit));
      } catch (CannotTestException e) {
        String account = String.valueOf(e.getMessage());
        notices.accept(account);
        failures.put(commit, account.lines().findFirst().orElse(""));
      }
    }
    return Optional.ofNullable(sides.get(commit));
  }

  @Override
  public void close() {
    sides.values().forEach(ExecSide::close);
  }
}
