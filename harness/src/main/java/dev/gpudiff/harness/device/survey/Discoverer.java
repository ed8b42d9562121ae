package dev.gpudiff.harness.device.survey;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.sweep.Comparison;
import dev.gpudiff.harness.quirk.sweep.Disagreement;
import dev.gpudiff.harness.quirk.sweep.Sweep;
import dev.gpudiff.results.ProbeResult;
import java.util.List;

/**
 * Sweeps operations on the devices of a survey, and sets what it finds against the known quirks.
 */
public record Discoverer(Survey survey) {
  /**
   * A disagreement, and what is known of it.
   *
   * @param known the quirks that account for it on all its devices; empty if it is new
   * @param confirmed whether it is new, and its draft's probe fires alone on all those devices
   */
  public record Finding(Disagreement disagreement, List<String> known, boolean confirmed) {}

  /** Sweeps one operation in each of its shapes. */
  public List<Finding> sweep(String operation) {
    Comparison comparison = new Comparison();
    for (Sweep sweep : Sweep.of(operation)) {
      comparison.add(
          sweep, Threads.map(survey.devices(), Threads.cores(), device -> run(sweep, device)));
    }
    return comparison.disagreements().stream().map(this::judge).toList();
  }

  private static Comparison.Seen run(Sweep sweep, Device device) {
    Prober.Rows rows = new Prober(device, Cache.NONE).run(sweep.module(), sweep.rows());
    return new Comparison.Seen(
        device.info(), rows.label(), rows.outputs().stream().flatMap(List::stream).toList());
  }

  private Finding judge(Disagreement disagreement) {
    List<Device> devices =
        survey.devices().stream()
            .filter(device -> disagreement.devices().contains(device.info()))
            .toList();
    List<List<Quirk>> covering =
        devices.stream()
            .map(device -> survey.quirksOn(device, ProbeResult.Status::fired))
            .map(fired -> fired.stream().filter(disagreement::isCoveredBy).toList())
            .toList();
    if (covering.stream().noneMatch(List::isEmpty)) {
      List<String> names =
          covering.stream().flatMap(List::stream).map(Quirk::name).distinct().toList();
      return new Finding(disagreement, names, false);
    }
    Quirk draft = disagreement.draft();
    boolean confirmed =
        devices.stream()
            .allMatch(device -> new Prober(device, Cache.NONE).probeIfSafe(draft).status().fired());
    return new Finding(disagreement, List.of(), confirmed);
  }
}
