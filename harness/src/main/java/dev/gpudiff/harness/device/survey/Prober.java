package dev.gpudiff.harness.device.survey;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.ProbeModule;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.ProbeResult.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Dispatches probes on one device, unless the cache has their outputs from this very driver. */
public record Prober(Device device, Cache cache) {

  /**
   * What a module did with rows of inputs.
   *
   * @param outputs a list for each row; none unless it completed
   */
  public record Rows(Ending ending, List<List<Integer>> outputs) {
    /** Returns the ending as result files and quirk files name it. */
    public ProbeResult.Ending label() {
      if (ending instanceof Ending.Completed) {
        return ProbeResult.Ending.COMPLETED;
      } else if (ending instanceof Ending.Crashed) {
        return ProbeResult.Ending.CRASHED;
      }
      return ending instanceof Ending.Hung ? ProbeResult.Ending.HUNG : ProbeResult.Ending.NOT_RUN;
    }
  }

  /** Runs a quirk's probe, hazardous or not. */
  public ProbeResult probe(Quirk quirk) {
    Probe probe = quirk.probe();
    Rows rows = run(probe.module(), List.of(probe.input()));
    List<String> output = Probe.hex(rows.outputs().stream().flatMap(List::stream).toList());
    return quirk.judge(
        device.info(), new Reading(probe.identity(), rows.label(), output, rows.ending().why()));
  }

  /** Runs a quirk's probe unless it could hang a GPU. */
  public ProbeResult probeIfSafe(Quirk quirk) {
    return quirk.probe().hazardous()
        ? notRun(quirk, "it can hang a GPU; 'quirks probe --hazardous' runs it")
        : probe(quirk);
  }

  /** Does the same, and passes over a rare quirk of other drivers too, as a run does. */
  ProbeResult probeIfLikely(Quirk quirk) {
    return quirk.rare() && !quirk.drivers().contains(device.info().driver())
        ? notRun(quirk, "it is a rare quirk of other drivers; 'quirks probe' runs it")
        : probeIfSafe(quirk);
  }

  private ProbeResult notRun(Quirk quirk, String reason) {
    return quirk.judge(
        device.info(),
        new Reading(quirk.probe().identity(), ProbeResult.Ending.NOT_RUN, List.of(), reason));
  }

  /** Runs a module once for each row of inputs, in one dispatch. Spare invocations repeat rows. */
  public Rows run(ProbeModule module, List<List<Integer>> inputs) {
    List<String> lacking = new ArrayList<>(module.needs());
    device.profile().features().forEach(feature -> lacking.remove(Labels.of(feature)));
    if (!lacking.isEmpty()) {
      return new Rows(
          new Ending.Refused("the device lacks " + String.join(", ", lacking)), List.of());
    }
    Ending ending = dispatch(module.job(inputs, device.profile().subgroupSize()));
    if (ending instanceof Ending.Completed completed) {
      return new Rows(ending, module.rows(completed, inputs.size()));
    }
    return new Rows(ending, List.of());
  }

  private Ending dispatch(Job job) {
    Slot<Cache.Outputs> slot =
        device.fingerprint().map(own -> cache.outputs(own, () -> job)).orElseGet(Slot::none);
    Optional<Cache.Outputs> kept = slot.get();
    if (kept.isPresent()) {
      return new Ending.Completed(kept.get().buffers(), List.of());
    }
    Ending ending = device.probe(job);
    if (ending instanceof Ending.Completed completed) {
      slot.put(new Cache.Outputs(completed.outputs()));
    }
    return ending;
  }
}
