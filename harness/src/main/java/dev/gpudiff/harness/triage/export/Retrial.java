package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.triage.Reading;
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

  /** Returns a bad reading if a job has the fault, and a skipped one if a device cannot run it. */
  public Reading read(Job job) {
    if (SpirvTools.validate(job.shader().spirv()).isPresent()) {
      return Reading.good("the module is not valid");
    }
    // The witness goes first, so that a module that has come to loop stays off the failing GPU.
    if (witness.isPresent()) {
      Ending ending = dispatch(witness.get(), job);
      if (!fault.isAbsentFrom(job, ending)) {
        return absent(witness.get(), ending, "right");
      }
    }
    Ending ending = dispatch(failing, job);
    for (int run = 1; run < repeat && !fault.showsIn(job, ending); run++) {
      ending = dispatch(failing, job);
    }
    return fault.showsIn(job, ending)
        ? Reading.bad("the fault is there")
        : absent(failing, ending, "wrong");
  }

  private static Reading absent(Device device, Ending ending, String wanted) {
    String id = device.info().id();
    if (ending instanceof Ending.Refused refused) {
      return Reading.skipped(id + ": " + refused.reason());
    }
    return ending instanceof Ending.Unavailable unavailable
        ? Reading.skipped(id + ": " + unavailable.reason())
        : Reading.good(id + " does not give the " + wanted + " outcome");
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
