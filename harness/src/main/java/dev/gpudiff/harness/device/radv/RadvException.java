package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.job.Ending;

/** RADV gave no program that can be run. The message is for users. */
public final class RadvException extends Exception {
  private final transient Ending ending;

  /** Makes one that stands for an ending of the job. */
  public RadvException(Ending ending) {
    super(ending.why());
    this.ending = ending;
  }

  /** Makes one that says why RADV, or gpudiff, does not take the job. */
  public RadvException(String reason) {
    this(new Ending.Refused(reason));
  }

  static RadvException notUnderstood(String what) {
    return new RadvException("RADV's output is not understood: " + what);
  }

  /** Returns the message. */
  public String detail() {
    return ending.why();
  }

  /** Returns what this means for a job on a device. */
  public Ending ending() {
    return ending;
  }
}
