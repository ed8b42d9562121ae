package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.quirk.Spoiled;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps from a device the jobs that one of the built-in registry's quirks spoils, if that quirk's
 * probe fires there. A probe runs when the first such job comes.
 */
final class SpoiledJobs {
  private final Device device;
  private final Map<Spoiled, Optional<String>> objections = new ConcurrentHashMap<>();

  SpoiledJobs(Device device) {
    this.device = device;
  }

  Optional<String> objection(Job job) {
    return Spoiled.in(job).stream()
        .flatMap(kind -> objections.computeIfAbsent(kind, this::probe).stream())
        .findFirst();
  }

  private Optional<String> probe(Spoiled kind) {
    return Registry.builtIn().quirks().stream()
        .filter(quirk -> quirk.spoils().equals(Optional.of(kind)) && fires(quirk.probe()))
        .findFirst()
        .map(quirk -> "the quirk " + quirk.name() + " makes its results unpredictable");
  }

  private boolean fires(Probe probe) {
    Job job = probe.module().job(List.of(probe.input()), device.profile().subgroupSize());
    return device.probe(job) instanceof Ending.Completed completed
        && probe.module().rows(completed, 1).get(0).equals(probe.wrong());
  }
}
