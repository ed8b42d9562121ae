package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.Judge;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.ExecSide;
import dev.gpudiff.harness.side.history.Tree;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.SideResult.State;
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
  private final Oracle oracle;
  private final Tree goodEnd;
  private final Function<Tree, ExecSide> opener;
  private final Builder builder;
  private final int repeat;
  private final Consumer<String> notices;
  private final Map<Tree, ExecSide> sides = new HashMap<>();
  private final Map<Tree, String> failures = new HashMap<>();
  private final Symptom symptom = new Symptom();

  /** The bad end's verdict, where that and not its state is what makes it bad. */
  private Optional<Verdict> followed = Optional.empty();

  private boolean hasSeenBad;

  /** The opener builds and starts a commit's side, or throws {@link CannotTestException}. */
  public CommitReadings(
      Case subject,
      Tree goodEnd,
      Function<Tree, ExecSide> opener,
      Builder builder,
      int repeat,
      Consumer<String> notices) {
    oracle = Oracle.of(subject);
    this.goodEnd = goodEnd;
    this.opener = opener;
    this.builder = builder;
    this.repeat = repeat;
    this.notices = notices;
  }

  /** Returns the first device on which the bad end fails where the good end does not. */
  public Device choose(List<Device> devices, Tree badEnd) {
    return devices.stream()
        .filter(
            device ->
                devices.size() == 1
                    || judge(badEnd, device)
                        .map(CaseResult::verdict)
                        .filter(List.of(Verdict.REGRESSION, Verdict.CHANGED)::contains)
                        .isPresent())
        .findFirst()
        .orElse(devices.get(0));
  }

  /** Returns the test for a {@link Search}. */
  public Function<Tree, Reading> on(Device device) {
    return commit ->
        judge(commit, device)
            .map(this::read)
            .orElseGet(() -> Reading.skipped(failures.getOrDefault(commit, "")));
  }

  private Reading read(CaseResult result) {
    if (result.verdict() == Verdict.BAD_CASE) {
      return Reading.skipped(result.reason());
    }
    boolean departs =
        result.verdict() == Verdict.CHANGED
            || result.verdict() == Verdict.REGRESSION && result.head().state() == State.UNSUPPORTED;
    if (departs && !hasSeenBad) {
      followed = Optional.of(result.verdict());
    }
    Reading reading =
        departs && followed.equals(Optional.of(result.verdict()))
            ? Reading.bad(result.reason())
            : symptom.read(result.head());
    hasSeenBad |= reading.kind() == Reading.Kind.BAD;
    boolean otherSymptom = followed.isPresent() && !departs && reading.kind() == Reading.Kind.BAD;
    return otherSymptom ? Reading.skipped(reading.detail()) : reading;
  }

  private Optional<CaseResult> judge(Tree commit, Device device) {
    return side(commit)
        .map(head -> new Sides(side(goodEnd).orElse(head), head))
        .map(both -> new Judge(device, builder, Survey.NONE, repeat).judge(oracle, both).result());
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
