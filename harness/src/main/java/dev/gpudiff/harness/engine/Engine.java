package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.host.Pending;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Owns the devices, the cache and the builder. Every command that gives a verdict calls it. */
public final class Engine implements AutoCloseable {
  private final Setup setup;
  private @Nullable Pending<DeviceSet> devices;
  private @Nullable Pending<Cache> cache;
  private @Nullable Pending<Registry> quirks;
  private @Nullable Survey survey;
  private @Nullable Pending<?> closing;
  private final List<Builder> builders = new ArrayList<>();

  /** Starts nothing yet. Only one thread may call an engine. */
  public Engine(Setup setup) {
    this.setup = setup;
  }

  /** Starts to open the devices, and what goes with them, while the caller does other work. */
  public void startDevices() {
    startCache();
    if (devices == null) {
      devices = Pending.start("devices", setup.devices());
      quirks = Pending.start("quirks", setup.quirks());
    }
  }

  /** Returns the devices, once they are open. */
  public DeviceSet devices() {
    startDevices();
    return Objects.requireNonNull(devices).get();
  }

  /** Closes the devices, and opens others in their place. Nothing may have run yet. */
  public void replaceDevices(Supplier<DeviceSet> others) {
    devices().close();
    devices = Pending.start("devices", others);
  }

  /** Returns a bench for each device, on which nothing comes from the cache. */
  public List<Bench> benches() {
    return benches(Cache.NONE);
  }

  /**
   * Tries every subject on every device.
   *
   * @param onTrial takes each trial that the cache did not spare, from any thread
   * @param onSubjectDone takes a subject's results at once, from any thread
   */
  public RunResults run(
      Workload workload,
      Sides sides,
      Consumer<Trial> onTrial,
      Consumer<List<CaseResult>> onSubjectDone) {
    List<Bench> benches = benches(cache());
    Run run = new Run(sides, benches, cache(), onTrial);
    List<CaseResult> results =
        benches.isEmpty() ? List.of() : workload.forEach(run::tryOnAll, onSubjectDone);
    Set<RunResults.Problem> problems = new LinkedHashSet<>(devices().allProblems());
    problems.addAll(run.problems());
    DeviceOptions options = setup.options();
    RunResults all =
        results(
            workload,
            sides,
            new RunResults.Settings(
                setup.repeat(), options.timeout().toMillis() / 1000.0, options.validate()),
            benches.stream().map(bench -> bench.device().info()).toList(),
            survey().results(),
            List.copyOf(problems),
            results);
    for (String note : run.notes()) {
      all = all.withNote(note);
    }
    return sides.base().annotate(all);
  }

  /** Does the same with nobody to tell of its progress. */
  public RunResults run(Workload workload, Sides sides) {
    return run(workload, sides, trial -> {}, results -> {});
  }

  /** Only compares the sides' modules, for every standard profile. It opens no device. */
  public RunResults compareModules(
      Workload workload, Sides sides, Consumer<List<CaseResult>> onSubjectDone) {
    Builder builder = builder(cache());
    return results(
        workload,
        sides,
        new RunResults.Settings(0, 0, false),
        List.of(DeviceInfo.NO_DEVICE),
        List.of(),
        List.of(),
        workload.forEach(
            item -> List.of(ModuleTrial.of(item.load(), sides, builder)), onSubjectDone));
  }

  /** Adds to a run's results the sides' times. With no rounds given, it picks them. */
  public RunResults time(RunResults run, Workload workload, Sides sides, OptionalInt rounds) {
    return new Timer(workload, sides, rounds).after(run, benches());
  }

  /** Returns why the cache could not be written, if that has happened. */
  public Optional<String> cacheTrouble() {
    return Optional.ofNullable(cache).map(Pending::get).flatMap(Cache::trouble);
  }

  private List<Bench> benches(Cache modules) {
    Survey quirks = survey();
    Builder builder = builder(modules);
    return devices().devices().stream()
        .map(device -> new Bench(device, builder, quirks, setup.repeat()))
        .toList();
  }

  private Builder builder(Cache modules) {
    Builder builder = new Builder(setup.options().compileTimeout(), modules);
    builders.add(builder);
    return builder;
  }

  private Pending<Cache> startCache() {
    if (cache == null) {
      cache = Pending.start("cache", setup.cache());
    }
    return cache;
  }

  private Cache cache() {
    return startCache().get();
  }

  /** Devices are probed while the first subjects run. */
  private Survey survey() {
    if (survey == null) {
      startDevices();
      Registry registry = Objects.requireNonNull(quirks).get();
      Cache probes = cache();
      survey = Survey.start(registry, devices().devices(), probes);
    }
    return survey;
  }

  private static RunResults results(
      Workload workload,
      Sides sides,
      RunResults.Settings settings,
      List<DeviceInfo> devices,
      List<ProbeResult> probes,
      List<RunResults.Problem> problems,
      List<CaseResult> results) {
    return new RunResults(
        RunResults.FORMAT,
        sides.base().info(),
        sides.head().info(),
        workload.selection(),
        settings,
        devices,
        probes,
        problems,
        results,
        List.of());
  }

  /** Starts to close the devices while the caller does other work. Nothing may run after it. */
  public void startClosing() {
    Pending<DeviceSet> open = devices;
    if (open != null && closing == null) {
      closing =
          Pending.start(
              "closing",
              () -> {
                open.ifMade(DeviceSet::close);
                return open;
              });
    }
  }

  @Override
  public void close() {
    builders.forEach(Builder::close);
    startClosing();
    Optional.ofNullable(closing).ifPresent(Pending::get);
  }
}
