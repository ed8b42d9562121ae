package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.spirv.SpirvTools;
import java.util.Optional;

/** Looks for an exported fault in other modules. */
public final class Retrial {
  private final Fault fault;
  private final Device failing;
  private final Optional<Device> witness;
  private final int repeat;
  private int dispatches;

  /** Takes devices that it does not own, and how often to look on the failing one. */
  public Retrial(Fault fault, Device failing, Optional<Device> witness, int repeat) {
    this.fault = fault;
    this.failing = failing;
    this.witness = witness;
    this.repeat = repeat;
  }

  /** Returns why a job does not count as having the fault, or nothing if it does. */
  public Optional<String> whyAbsent(Job job) {
    if (SpirvTools.validate(job.shader().spirv()).isPresent()) {
      return Optional.of("the module is not valid");
    }
    // The witness goes first, so that a module that has come to loop stays off the failing GPU.
    if (witness.isPresent() && !fault.isAbsentFrom(job, dispatch(witness.get(), job))) {
      return Optional.of(witness.get().info().id() + " does not give the right outcome");
    }
    for (int run = 0; run < repeat; run++) {
      if (fault.showsIn(job, dispatch(failing, job))) {
        return Optional.empty();
      }
    }
    return Optional.of(failing.info().id() + " does not give the wrong outcome");
  }

  /** Returns how many jobs both devices have been given. */
  public int dispatches() {
    return dispatches;
  }

  private Ending dispatch(Device device, Job job) {
    dispatches++;
    return device.dispatch(job);
  }
}
