package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Reasons;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.triage.bisect.CaseExperiment;
import dev.gpudiff.harness.triage.bisect.DriverBuilds;
import dev.gpudiff.harness.triage.bisect.DriverComparison;
import dev.gpudiff.harness.triage.bisect.DriverComparison.Aspect;
import dev.gpudiff.harness.triage.bisect.Experiment;
import dev.gpudiff.harness.triage.bisect.Finding;
import dev.gpudiff.harness.triage.bisect.ProbeExperiment;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.ProbeResult;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Searches builds of a driver. */
@Command(
    name = "drivers",
    description =
        "Find the first driver build whose output differs from the first build's. Give each build"
            + " with --driver, oldest first.")
final class BisectDriversCommand extends Subcommand {
  @Parameters(
      paramLabel = "CASE",
      description = "A case file, the name of a built-in case, or a quirk's name for its probe.")
  private String name = "";

  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @Mixin private SideOptions sideOptions = new SideOptions();
  @Mixin private DispatchOptions dispatchOptions = new DispatchOptions();
  @Mixin private CacheOptions cacheOptions = new CacheOptions();
  @Mixin private RegistryChoice registryChoice = new RegistryChoice();

  @Option(
      names = "--symptom",
      paramLabel = "output|crash",
      description =
          "Follow the bytes, and skip a build that crashes or hangs; or follow that (default: what"
              + " the newest build shows).")
  private @Nullable Aspect symptom;

  @Option(names = "--hazardous", description = "Run a probe that can hang a GPU on hardware too.")
  private boolean hazardous;

  @Override
  public Integer call() {
    List<String> drivers = deviceChoice.drivers();
    if (drivers.size() < 2 || Set.copyOf(drivers).size() < drivers.size()) {
      throw new InputException("give two builds or more with --driver, each once, oldest first");
    }
    int repeat = dispatchOptions.repeat();
    DeviceOptions options = dispatchOptions.deviceOptions();
    Optional<Quirk> quirk = registryChoice.read().find(name);
    try (DriverBuilds builds =
        new DriverBuilds(drivers, driver -> deviceChoice.openOnly(driver, options, this::notice))) {
      Optional<Experiment> experiment =
          quirk.isPresent()
              ? Optional.of(new ProbeExperiment(quirk.get(), hazardous))
              : headsModule(builds, options);
      Optional<Aspect> aspect =
          Optional.ofNullable(symptom)
              .or(
                  () ->
                      quirk
                          .map(known -> known.probe().symptom() == ProbeResult.Ending.COMPLETED)
                          .map(completes -> completes ? Aspect.OUTPUT : Aspect.CRASH));
      return experiment
          .map(each -> bisect(builds, new DriverComparison(builds, each, aspect, repeat)))
          .orElse(ExitCode.COULD_NOT_TEST);
    }
  }

  private Optional<Experiment> headsModule(DriverBuilds builds, DeviceOptions options) {
    Case subject = CaseChoice.named(name).load();
    try (Builder builder = new Builder(options.compileTimeout(), cacheOptions.open(this::notice))) {
      RecompilerSide head = sideOptions.head();
      Optional<DeviceProfile> profile = builds.commonProfile();
      if (profile.isEmpty()) {
        builds
            .names()
            .forEach(build -> notice("gpudiff: " + build + ": " + builds.obstacle(build)));
        return Optional.empty();
      }
      Build build = builder.build(head, subject, profile.get());
      if (build instanceof Build.Ready ready) {
        print(
            "Every build gets %s's module of %s: %d words."
                .formatted(head.info().name(), subject.name(), ready.info().words()));
        return Optional.of(new CaseExperiment(Oracle.of(subject), ready, profile.get()));
      }
      notice("gpudiff: head " + Reasons.account(((Build.Missing) build).result()));
      return Optional.empty();
    }
  }

  private int bisect(DriverBuilds builds, DriverComparison comparison) {
    if (comparison.aspect() == Aspect.CRASH) {
      print("The symptom is a crash or a hang; '--symptom output' would skip such builds.");
    }
    if (comparison.ignoredBytes() > 0) {
      print(comparison.ignoredBytes() + " bytes are left out, as they can vary on one build.");
    }
    Finding<String> finding =
        new SearchPrinter(this::print)
            .search("build", builds.names(), builds::label, comparison::read);
    if (finding.answer() instanceof Finding.Starts<String> starts) {
      comparison.contrast(starts.firstBad()).forEach(line -> print("Moved: " + line));
    }
    for (String stray : comparison.strays()) {
      print(
          "Another fault came and went, in "
              + builds.label(stray)
              + "; give it last to bisect that.");
      comparison.contrast(stray).forEach(line -> print("  " + line));
    }
    return SearchPrinter.exitCode(finding);
  }
}
