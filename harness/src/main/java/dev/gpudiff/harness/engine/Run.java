package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs a workload. Each case is one task that goes from the reference to its verdicts; there are
 * more tasks at a time than cores, so the cores stay busy while some wait for a device.
 */
public final class Run {
  /** About how many copies of its memory image a case has alive at once. */
  private static final int IMAGE_COPIES = 10;

  private final Workload workload;
  private final Sides sides;
  private final Consumer<List<CaseResult>> onCaseDone;
  private final Cache cache;
  private final Review review;
  private final Precedents precedents;
  private final Map<String, RunResults.Problem> referenceFaults = new ConcurrentSkipListMap<>();

  /** Takes something to call, from any thread, whenever a case is done. */
  public Run(Workload workload, Sides sides, Runnable onCaseDone) {
    this(workload, sides, Cache.NONE, onCaseDone);
  }

  /** Takes also a cache, from which to take what earlier runs found right. */
  public Run(Workload workload, Sides sides, Cache cache, Runnable onCaseDone) {
    this(workload, sides, Review.NONE, cache, results -> onCaseDone.run());
  }

  /** Takes also a review of what is dispatched, and hands on each case's results at once. */
  public Run(
      Workload workload,
      Sides sides,
      Review review,
      Cache cache,
      Consumer<List<CaseResult>> onCaseDone) {
    this.review = review;
    this.cache = cache;
    this.workload = workload;
    this.sides = sides;
    this.onCaseDone = onCaseDone;
    precedents = new Precedents(cache, sides);
  }

  /** Dispatches every case on every device, each module at least {@code repeat} times. */
  public RunResults on(DeviceSet set, int repeat) {
    return on(set, Survey.NONE, repeat);
  }

  /** Does the same, and lets the quirks that a survey of the devices found explain wrong bytes. */
  public RunResults on(DeviceSet set, Survey survey, int repeat) {
    List<CaseResult> results = List.of();
    if (!set.devices().isEmpty()) {
      try (Builder builder = new Builder(set.options().compileTimeout(), cache)) {
        results = forEachCase(item -> tryOnAll(item, set.devices(), survey, builder, repeat));
      }
    }
    List<RunResults.Problem> problems = new ArrayList<>(set.allProblems());
    problems.addAll(referenceFaults.values());

    double timeout = set.options().timeout().toMillis() / 1000.0;
    return review.conclude(
        results(
            new RunResults.Settings(repeat, timeout, set.options().validate()),
            set.devices().stream().map(Device::info).toList(),
            survey.results(),
            problems,
            results));
  }

  /** Only compares the sides' modules, for every standard profile. */
  public RunResults withoutDevices() {
    try (Builder builder = new Builder(DeviceOptions.DEFAULTS.compileTimeout(), cache)) {
      return results(
          new RunResults.Settings(0, 0, false),
          List.of(DeviceInfo.NO_DEVICE),
          List.of(),
          List.of(),
          forEachCase(item -> List.of(ModuleComparison.of(item.load(), sides, builder))));
    }
  }

  private List<CaseResult> tryOnAll(
      Workload.Item item, List<Device> devices, Survey survey, Builder builder, int repeat) {
    boolean takesPrecedents = repeat == 1 && review.equals(Review.NONE);
    Optional<Oracle> oracle = Optional.empty();
    Map<DeviceProfile, Precedents.Made> byProfile = new HashMap<>();
    List<CaseResult> results = new ArrayList<>();
    for (Device device : devices) {
      Optional<CaseResult> known =
          takesPrecedents ? precedents.find(item, device) : Optional.empty();
      if (known.isPresent()) {
        results.add(known.get());
        continue;
      }
      oracle = oracle.or(() -> Optional.of(oracle(item.load())));
      Case subject = oracle.orElseThrow().subject();
      Precedents.Made made =
          byProfile.computeIfAbsent(
              device.profile(), key -> precedents.make(builder, subject, key));
      results.add(trial(oracle.orElseThrow(), made, device, survey, repeat));
    }
    return results;
  }

  private CaseResult trial(
      Oracle oracle, Precedents.Made made, Device device, Survey survey, int repeat) {
    if (device.info().kind() == DeviceInfo.Kind.REAL) {
      // Cases can retire a GPU, and its probes must be on record even then.
      survey.results();
    }
    Judge.Judgement judgement =
        new Trial(oracle, made.builds(), device, cache).judge(sides, survey, repeat);
    if (referenceFaults.containsKey(oracle.subject().name())) {
      precedents.forget(oracle.subject(), device);
    } else {
      precedents.keep(oracle.subject(), device, made, judgement.result());
    }
    return review.revise(judgement, device.info());
  }

  /** A fault in the reference costs one case its reference, and the run its exit code. */
  private Oracle oracle(Case subject) {
    try {
      return Oracle.of(subject);
    } catch (RuntimeException e) {
      referenceFaults.put(
          subject.name(),
          new RunResults.Problem("", subject.name() + ": the reference threw " + e));
      return new Oracle(subject, new ReferenceResult.Unsupported("the reference threw " + e));
    }
  }

  private List<CaseResult> forEachCase(Function<Workload.Item, List<CaseResult>> task) {
    int mebibytes = (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2 >> 20);
    Semaphore heap = new Semaphore(mebibytes, true);
    Function<Workload.Item, List<CaseResult>> withinMemory =
        item -> {
          int share = (int) Math.min(mebibytes, (long) item.imageBytes() * IMAGE_COPIES >> 20);
          heap.acquireUninterruptibly(share);
          try {
            List<CaseResult> results = task.apply(item);
            onCaseDone.accept(results);
            return results;
          } finally {
            heap.release(share);
          }
        };
    return Threads.map(workload.items(), 2 * Threads.cores(), withinMemory).stream()
        .flatMap(List::stream)
        .toList();
  }

  private RunResults results(
      RunResults.Settings settings,
      List<DeviceInfo> devices,
      List<ProbeResult> probes,
      List<RunResults.Problem> problems,
      List<CaseResult> results) {
    return new RunResults(
        RunResults.FORMAT,
        review.base(sides),
        sides.head().info(),
        workload.selection(),
        settings,
        devices,
        probes,
        problems,
        results,
        List.of());
  }
}
