package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.Concluder;
import dev.gpudiff.harness.engine.Race;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Review;
import dev.gpudiff.harness.engine.Run;
import dev.gpudiff.harness.engine.Shard;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.harness.plain.ModulePairs;
import dev.gpudiff.harness.plain.PairScope;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.side.RunScope;
import dev.gpudiff.harness.side.Scope;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.TerminalReport;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The main job. */
@Command(
    name = "run",
    description = "Run cases through base and head on every device, and compare the bytes.")
final class RunCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH-or-GLOB",
      description =
          "Case files, AnyPS5 dumps and logs, folders, or names of built-in cases (default: the built-in suite).")
  private List<String> cases = new ArrayList<>();

  @Mixin private SideOptions sideOptions = new SideOptions();
  @Mixin private ReviewOptions reviewOptions = new ReviewOptions();
  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @Mixin private GateOptions gateOptions = new GateOptions();
  @Mixin private DispatchOptions dispatchOptions = new DispatchOptions();
  @Mixin private TimeOptions timeOptions = new TimeOptions();
  @Mixin private CacheOptions cacheOptions = new CacheOptions();
  @Mixin private RegistryChoice registryChoice = new RegistryChoice();

  @Option(names = "--shard", paramLabel = "K/N", description = "Run only part K, from 1, of N.")
  private @Nullable String shard;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the result files and reports here.")
  private @Nullable Path out;

  @Override
  public Integer call() {
    Optional<Review> review;

    try {
      review = reviewOptions.review(sideOptions.earlierResults(), deviceChoice);
    } finally {
      // Not sooner, since base may be one of those files.
      Optional.ofNullable(out).ifPresent(ResultFolder::setAside);
    }
    DeviceOptions options = dispatchOptions.deviceOptions();
    Conclusion conclusion;
    try (DeviceOpening opening =
        new DeviceOpening(() -> deviceChoice.open(options, this::notice))) {
      conclusion = conclude(review, opening);
    }

    TerminalReport.lines(conclusion.run(), conclusion.decision()).forEach(this::print);
    return conclusion.decision().exitCode();
  }

  /** Devices open while cases load, and are probed while the first cases run. */
  private Conclusion conclude(Optional<Review> review, DeviceOpening opening) {
    Concluder concluder = gateOptions.concluder(false);
    int repeat = dispatchOptions.repeat();
    Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
    Optional<ModulePairs> pairs = sideOptions.modulePairs();
    Scope scope =
        pairs.isPresent()
            ? new PairScope(pairs.get(), cases)
            : new RunScope(sideOptions.pair(), cases, this::notice);
    if (needsDevices(concluder.gate())) {
      opening.start();
    }
    Workload workload = Workload.load(scope.cases(), part);
    Sides sides =
        pairs
            .map(ModulePairs::sides)
            .orElseGet(review.isPresent() ? sideOptions::headAlone : sideOptions::sides);
    Optional<Race> race = timeOptions.race(workload, sides);
    Cache cache =
        race.isPresent() || dispatchOptions.bypassesCache() || reviewOptions.isGitBisect()
            ? Cache.NONE
            : cacheOptions.open(this::notice);
    Registry registry = registryChoice.read();
    Optional<ResultFolder> folder = Optional.ofNullable(out).map(ResultFolder::create);

    Optional<DeviceSet> devices =
        race.isPresent() || needsDevices(concluder.gate())
            ? Optional.of(opening.start().get())
            : Optional.empty();
    RunResults results;
    try (RunProgress progress = new RunProgress(workload.size(), err(), InstantSource.system())) {
      Run run = new Run(workload, sides, review.orElse(Review.NONE), cache, progress::step);
      if (devices.isPresent()) {
        Survey survey =
            reviewOptions.isGitBisect()
                ? Survey.NONE
                : Survey.start(registry, devices.get().devices(), cache);
        DeviceSet used = scope.prepare(devices.get());
        RunResults judged = run.on(used, survey, repeat);
        results = race.map(timed -> timed.after(judged, used)).orElse(judged);
      } else {
        results = run.withoutDevices();
      }
    }

    cache.trouble().ifPresent(why -> notice("The cache could not be written: " + why));
    return concluder.conclude(scope.annotate(results).withCommand(commandWords()), folder);
  }

  private boolean needsDevices(Gate gate) {
    return gate.modules() != Gate.Modules.IDENTICAL
        || deviceChoice.isGiven()
        || dispatchOptions.isGiven()
        || !gate.requiredDrivers().isEmpty();
  }
}
