package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.harness.triage.Reading;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Rewrite;
import dev.gpudiff.recompiler.Change;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.SideResult.State;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Head's rewrites of one case as a list to search: each step is head, stopped after one more.
 *
 * <p>Workarounds are rewrites too, and on the driver that needs one, a module that stops short of
 * it is wrong for a reason that is not being searched for. So only some rules take part, and the
 * others go on to the end in every step: the narrowest group of rules without which the failure is
 * gone.
 */
public final class RewriteSteps {
  /**
   * Head, stopped after a rewrite.
   *
   * @param number the rewrite's place in head's whole log, from 1
   * @param rewrite absent for the step before any
   */
  public record Step(int number, Optional<Rewrite> rewrite, RecompilerSide side) {}

  private final Bench bench;
  private final Oracle oracle;
  private final Failure failure;
  private final Switches head;
  private final Optional<Switches> base;
  private final Map<Side, Build> builds = new HashMap<>();

  /** Takes a trial in which head, at least, is this build. */
  public RewriteSteps(Trial trial, Failure failure) {
    Sides sides = trial.sides();
    bench = trial.bench();
    oracle = trial.oracle();
    this.failure = failure;
    head = Setting.switches(sides.head().info().switches());
    base =
        Optional.of(sides.base().info())
            .filter(info -> info.thisBuild())
            .map(info -> Setting.switches(info.switches()));
  }

  /** Returns the steps; none if head leaves no log, or fails with no rewrite at all. */
  public List<Step> steps() {
    return sparingGroup().map(this::stepsOf).orElse(List.of());
  }

  /** Dispatches a step. */
  public Reading read(Step step) {
    return read(build(step.side()));
  }

  /**
   * Returns the fewest of head's switches that bring the failure about.
   *
   * @param suspect the rule to try first, and to leave out last
   * @param repeats how many good readings make a module good
   */
  public Optional<SwitchSet> fewestSwitches(Optional<String> suspect, int repeats) {
    SwitchSearch search =
        new SwitchSearch(switches -> build(new Variant(switches)), this::read, repeats);
    Stream<Switches> starts =
        Stream.concat(
            Stream.concat(Stream.of(Switches.none()), base.stream()),
            groups().stream().map(this::headWithout));
    return starts.filter(search::isGood).findFirst().map(from -> search.from(from, head, suspect));
  }

  private Optional<Set<String>> sparingGroup() {
    return groups().stream()
        .filter(rules -> read(build(new Variant(head, rules, 0))).kind() == Reading.Kind.GOOD)
        .findFirst();
  }

  /** What only head has; its optimizations; those and its lowerings; and all. */
  private List<Set<String>> groups() {
    Set<String> onlyHeads =
        headsRules(
            Changes.withRules().stream()
                .filter(change -> base.isPresent() && !base.get().isOn(change.name()))
                .toList());
    return Stream.of(
            onlyHeads,
            ofKinds(EnumSet.of(Change.Kind.OPTIMIZATION)),
            ofKinds(EnumSet.of(Change.Kind.OPTIMIZATION, Change.Kind.LOWERING)),
            ofKinds(EnumSet.allOf(Change.Kind.class)))
        .filter(rules -> !rules.isEmpty())
        .distinct()
        .toList();
  }

  private Set<String> ofKinds(Set<Change.Kind> kinds) {
    return headsRules(
        Changes.withRules().stream().filter(change -> kinds.contains(change.kind())).toList());
  }

  private Set<String> headsRules(Collection<Change> changes) {
    return changes.stream()
        .map(Change::name)
        .filter(head.names()::contains)
        .collect(Collectors.toSet());
  }

  private Switches headWithout(Set<String> rules) {
    return Setting.applied(head, rules.stream().map(rule -> new Setting(rule, false)).toList());
  }

  private List<Step> stepsOf(Set<String> rules) {
    List<Rewrite> log = log();
    List<Step> steps = new ArrayList<>();
    steps.add(new Step(0, Optional.empty(), new Variant(head, rules, 0)));
    for (int index = 0; index < log.size(); index++) {
      Rewrite rewrite = log.get(index);
      if (rules.contains(rewrite.rule())) {
        steps.add(
            new Step(index + 1, Optional.of(rewrite), new Variant(head, rules, steps.size())));
      }
    }
    return steps.size() > 1 ? steps : List.of();
  }

  private List<Rewrite> log() {
    RecompilerSide whole = new Variant(head);
    boolean answers =
        !(build(whole) instanceof Build.Missing missing)
            || missing.result().state() == State.INVALID_SPIRV;
    return answers
            && whole.recompile(oracle.guest(), bench.device().profile())
                instanceof Recompilation.Compiled compiled
        ? compiled.rewrites()
        : List.of();
  }

  private Build build(Side side) {
    return builds.computeIfAbsent(side, key -> bench.build(key, oracle.subject()));
  }

  private Reading read(Build build) {
    return failure.read(bench.observe(oracle, build));
  }
}
