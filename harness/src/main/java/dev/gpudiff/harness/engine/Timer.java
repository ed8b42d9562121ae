package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.Stopwatch;
import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Timing;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Times the sides against each other, after a run has found them right. All happens on the calling
 * thread, one device after another, so that nothing of ours competes with what is being timed.
 */
final class Timer {
  /** By default, few cases get more rounds each, to make about so many. */
  private static final int ENOUGH_ROUNDS = 32;

  private static final int MOST_ROUNDS_A_CASE = 20;

  /** By default, no case is started after this, once there are enough rounds. */
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final Workload workload;
  private final Sides sides;
  private final OptionalInt rounds;
  private final Random coin = new Random();

  /** Takes the rounds for every case; with none, it picks them, and may time only a sample. */
  Timer(Workload workload, Sides sides, OptionalInt rounds) {
    this.workload = workload;
    this.sides = sides;
    this.rounds = rounds;
  }

  /** Returns a run's results with the times on each of its devices that has a stopwatch. */
  RunResults after(RunResults run, List<Bench> benches) {
    RunResults results = run;
    for (Bench bench : benches) {
      Device device = bench.device();
      Optional<Stopwatch> offered =
          device.retirement().isEmpty() ? device.stopwatch() : Optional.empty();
      if (offered.isPresent()) {
        try (Stopwatch stopwatch = offered.get()) {
          results =
              results.withTiming(
                  time(candidates(run.on(device.info())), device, bench.builder(), stopwatch));
        } catch (IOException e) {
          results =
              results.withProblem("timing on " + device.info().id() + " failed: " + e.getMessage());
        }
      }
    }
    return results;
  }

  /**
   * Identical modules would only water a difference down, so they count only when all are. The
   * order is shuffled, so that any first part is a fair sample.
   */
  private List<Workload.Item> candidates(List<CaseResult> results) {
    List<Integer> right =
        IntStream.range(0, results.size())
            .filter(i -> results.get(i).base().state() == SideResult.State.RIGHT)
            .filter(i -> results.get(i).head().state() == SideResult.State.RIGHT)
            .boxed()
            .toList();
    boolean anyDiffer = results.stream().anyMatch(CaseResult::modulesDiffer);
    List<Workload.Item> items =
        right.stream()
            .filter(i -> results.get(i).modulesDiffer() == anyDiffer)
            .map(workload.items()::get)
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(items, new Random(0));
    return items;
  }

  private Timing time(
      List<Workload.Item> items, Device device, Builder builder, Stopwatch stopwatch)
      throws IOException {
    int each =
        rounds.orElse(
            Math.min(MOST_ROUNDS_A_CASE, (int) Math.ceil((double) ENOUGH_ROUNDS / items.size())));
    long start = System.nanoTime();
    List<Timing.TimedCase> timed = new ArrayList<>();
    for (Workload.Item item : items) {
      if (rounds.isEmpty()
          && timed.size() >= ENOUGH_ROUNDS
          && System.nanoTime() - start > PATIENCE.toNanos()) {
        break;
      }
      Subject subject = item.load();
      Sides.Builds builds = sides.build(builder, subject, device.profile());
      if (builds.base().orElseThrow() instanceof Build.Ready base
          && builds.head() instanceof Build.Ready head) {
        List<Job> jobs = List.of(base.binding().jobOn(device), head.binding().jobOn(device));
        List<Timing.Round> done = new ArrayList<>();
        while (done.size() < each) {
          done.add(round(jobs, stopwatch));
        }
        timed.add(new Timing.TimedCase(subject.name(), done));
      }
    }
    timed.sort(Comparator.comparing(Timing.TimedCase::name));
    return new Timing(device.info().id(), items.size(), timed);
  }

  /** ABBA cancels a steady drift. The coin that picks A cancels, on average, all else. */
  private Timing.Round round(List<Job> baseAndHead, Stopwatch stopwatch) throws IOException {
    long[] pipeline = new long[2];
    long[] dispatch = new long[2];
    int leader = coin.nextInt(2);
    for (int side : new int[] {leader, 1 - leader, 1 - leader, leader}) {
      Cost cost = stopwatch.measure(baseAndHead.get(side));
      pipeline[side] += cost.pipeline();
      dispatch[side] += cost.dispatch();
    }
    return new Timing.Round(
        new Timing.Pair(pipeline[0] / 2, pipeline[1] / 2),
        new Timing.Pair(dispatch[0] / 2, dispatch[1] / 2));
  }
}
