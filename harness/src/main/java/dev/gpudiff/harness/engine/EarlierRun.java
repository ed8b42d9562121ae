package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.StoredOutputs;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The head of an earlier run as base: shows what has moved since, on the same GPU. */
public final class EarlierRun implements Base {
  private static final int NAMES_SHOWN = 20;

  private record Key(String device, String caseHash) {}

  private final String name;
  private final RunResults earlier;
  private final boolean wantsAllDevices;
  private final Map<Key, CaseResult> results;

  /** Takes also whether an earlier device that is missing today keeps the run from passing. */
  EarlierRun(String name, RunResults earlier, boolean wantsAllDevices) {
    this.name = name;
    this.earlier = earlier;
    this.wantsAllDevices = wantsAllDevices;
    results =
        earlier.results().stream()
            .filter(
                result ->
                    result.head().state() != State.NOT_RUN
                        || result.verdict() == Verdict.ALREADY_FAILING)
            .collect(
                Collectors.toMap(
                    result -> new Key(result.device(), result.hash()),
                    result -> result,
                    (first, copy) -> first));
  }

  /**
   * Reads a result file, or that of a folder.
   *
   * @param wantsAllDevices whether each of its devices must be there today
   * @throws InputException if it is none
   */
  public static EarlierRun read(Path given, boolean wantsAllDevices) {
    String name = "results:" + given;
    Path file = Files.isDirectory(given) ? given.resolve("results.json") : given;
    if (!Files.isRegularFile(file)) {
      throw new InputException(
          "--base " + name + ": there is no file " + file + "; 'run --out DIR' writes one");
    }
    try {
      return new EarlierRun(name, ResultsJson.read(file), wantsAllDevices);
    } catch (IOException e) {
      throw new InputException("--base " + name + ": " + e.getMessage());
    }
  }

  @Override
  public SideInfo info() {
    return new SideInfo(name, false)
        .withRevision(earlier.head().revision())
        .withLimits(earlier.head().limits());
  }

  @Override
  public boolean isBuiltIn() {
    return earlier.head().thisBuild();
  }

  @Override
  public Optional<Observation> stored(Oracle oracle, DeviceInfo device) {
    Optional<DeviceInfo> before = counterpart(device);
    CaseResult then =
        before.map(each -> results.get(new Key(each.id(), oracle.subject().hash()))).orElse(null);
    if (then == null) {
      String why =
          before.isEmpty()
              ? "the earlier run was on another GPU"
              : "the case is new, has changed, or was not run then";
      return Optional.of(Observation.untried(why));
    }
    // What the earlier run took from its cache is not to be counted as today's.
    ModuleInfo module = then.head().module();
    return Optional.of(
        StoredOutputs.restore(
            oracle, then.head().cached(module == null ? null : module.withCached(false), false)));
  }

  @Override
  public RunResults annotate(RunResults run) {
    Map<String, DeviceInfo> devices =
        run.devices().stream().collect(Collectors.toMap(DeviceInfo::id, device -> device));
    RunResults concluded =
        run.withResults(
            run.results().stream()
                .map(
                    result ->
                        withCause(result, Objects.requireNonNull(devices.get(result.device()))))
                .toList());
    for (DeviceInfo device : run.devices()) {
      for (String note :
          counterpart(device).map(then -> notes(then, device, run)).orElse(List.of())) {
        concluded = concluded.withNote(note);
      }
    }
    for (String problem : problems(run)) {
      concluded = concluded.withProblem(problem);
    }
    return concluded;
  }

  /** Says of a case that moved whether the driver or the module is the likelier cause. */
  private CaseResult withCause(CaseResult result, DeviceInfo device) {
    if (!wasCompared(result) || !hasMoved(result)) {
      return result;
    }
    boolean sameDriver = isSameBuild(counterpart(device).orElseThrow(), device);
    String cause;
    if (result.modulesDiffer()) {
      cause =
          sameDriver
              ? "the driver is the same, and the module is not"
              : "the module has changed too, so the driver may not be the cause;"
                  + " 'gpudiff bisect drivers' holds it fixed";
    } else {
      cause =
          sameDriver
              ? "neither the module nor the driver has changed"
              : "the module is the same, and the driver is not";
    }
    return result.withReason(result.reason() + "\n" + cause);
  }

  private static boolean hasMoved(CaseResult result) {
    return Set.of(Verdict.REGRESSION, Verdict.FIXED, Verdict.CHANGED).contains(result.verdict());
  }

  /** An update that leaves a GPU without a driver must not pass for one that moved nothing. */
  private List<String> problems(RunResults run) {
    List<String> problems = new ArrayList<>();
    for (DeviceInfo then : earlier.believedDevices(false)) {
      if (wantsAllDevices && run.devices().stream().noneMatch(now -> isSameGpu(then, now))) {
        problems.add(
            "%s has %s (%s), which is not here; --device chooses among the others"
                .formatted(name, then.id(), then.name()));
      }
    }
    if (!run.results().isEmpty() && run.results().stream().noneMatch(EarlierRun::wasCompared)) {
      problems.add(name + " has none of these cases, unchanged, on any of these GPUs");
    }
    return problems;
  }

  private List<String> notes(DeviceInfo then, DeviceInfo now, RunResults run) {
    List<CaseResult> compared = run.on(now).stream().filter(EarlierRun::wasCompared).toList();
    List<CaseResult> moved = compared.stream().filter(EarlierRun::hasMoved).toList();
    List<String> probes = movedProbes(then, now, run);
    String drivers =
        isSameBuild(then, now)
            ? "the same driver, " + version(now)
            : "from " + version(then) + " to " + version(now);
    List<String> notes = new ArrayList<>();
    notes.add(
        "On %s, %s: %d of %d compared cases and %d probes moved."
            .formatted(now.id(), drivers, moved.size(), compared.size(), probes.size()));
    list(
            "Moved with the same module",
            moved.stream().filter(each -> !each.modulesDiffer()).toList())
        .ifPresent(notes::add);
    list(
            "Moved with another module, so perhaps not by the driver",
            moved.stream().filter(CaseResult::modulesDiffer).toList())
        .ifPresent(notes::add);
    notes.addAll(probes);
    return notes;
  }

  private static Optional<String> list(String title, List<CaseResult> cases) {
    String names =
        cases.stream()
            .limit(NAMES_SHOWN)
            .map(result -> result.name() + " (" + result.verdict() + ")")
            .collect(Collectors.joining(", "));
    String more =
        cases.size() > NAMES_SHOWN ? " and " + (cases.size() - NAMES_SHOWN) + " more" : "";
    return cases.isEmpty() ? Optional.empty() : Optional.of(title + ": " + names + more + ".");
  }

  /** A probe whose module or input has changed is another probe. */
  private List<String> movedProbes(DeviceInfo then, DeviceInfo now, RunResults run) {
    List<String> lines = new ArrayList<>();
    for (ProbeResult today : probesOn(now, run)) {
      for (ProbeResult before : probesOn(then, earlier)) {
        ProbeResult.Reading old = before.reading();
        ProbeResult.Reading fresh = today.reading();
        if (before.quirk().equals(today.quirk())
            && old.probe().equals(fresh.probe())
            && (old.ending() != fresh.ending() || !old.output().equals(fresh.output()))) {
          lines.add("The probe of %s moved from %s to %s.".formatted(today.quirk(), old, fresh));
        }
      }
    }
    return lines;
  }

  private static List<ProbeResult> probesOn(DeviceInfo device, RunResults run) {
    return run.probes().stream()
        .filter(probe -> probe.device().equals(device.id()))
        .filter(probe -> probe.status() != ProbeResult.Status.NOT_RUN)
        .toList();
  }

  private static boolean wasCompared(CaseResult result) {
    return result.base().state() != State.NOT_RUN || result.base().module() != null;
  }

  /**
   * Of several runs on one GPU, takes that of the same driver and id, or else the last; never a
   * pasted one.
   */
  private Optional<DeviceInfo> counterpart(DeviceInfo now) {
    return earlier.believedDevices(false).stream()
        .filter(then -> isSameGpu(then, now))
        .sorted(
            Comparator.comparing((DeviceInfo then) -> then.driver().equals(now.driver()))
                .thenComparing(then -> then.id().equals(now.id())))
        .reduce((worse, better) -> better);
  }

  /** A name can hold a compiler's version. A pretended device has its host's numbers. */
  private static boolean isSameGpu(DeviceInfo then, DeviceInfo now) {
    boolean sameNumbers = then.vendorId() == now.vendorId() && then.deviceId() == now.deviceId();
    return then.kind() == now.kind()
        && switch (now.kind()) {
          case REAL -> sameNumbers;
          case SOFTWARE -> then.driver().equals(now.driver());
          case EMULATED, SIMULATED, NONE -> then.id().equals(now.id());
        };
  }

  private static boolean isSameBuild(DeviceInfo then, DeviceInfo now) {
    return then.withId(now.id()).equals(now);
  }

  private static String version(DeviceInfo device) {
    return device.driver() + " " + device.driverVersion();
  }
}
