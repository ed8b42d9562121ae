package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;

/** A worker died, failed, was ended for passing a deadline, or could not be had. */
final class WorkerLost extends Exception {
  private final transient Ending ending;

  /** Takes what the loss means for the job: a kill from outside is {@link Ending.Unavailable}. */
  WorkerLost(Ending ending) {
    super(ending.why());
    this.ending = ending;
  }

  /** Makes one for a failure of the worker's own. */
  WorkerLost(String detail) {
    this(new Ending.Crashed(detail));
  }

  String detail() {
    return ending.why();
  }

  /** Returns whether the driver itself said that the device was lost. */
  boolean reportsLostDevice() {
    return detail().contains("VK_ERROR_DEVICE_LOST");
  }

  /** Returns whether neither the job nor the driver is known to be at fault. */
  boolean isBlameless() {
    return ending instanceof Ending.Unavailable;
  }

  Ending ending() {
    return ending;
  }
}
