package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;

/** A worker died, failed, was ended for passing a deadline, or could not be had. */
final class WorkerLost extends Exception {
  private final transient Ending ending;
  private final boolean alone;

  /** Takes what the loss means for the job: a kill from outside is {@link Ending.Unavailable}. */
  WorkerLost(Ending ending) {
    this(ending, true);
  }

  /** Takes also whether no other job of the same process can have caused it. */
  WorkerLost(Ending ending, boolean alone) {
    super(ending.why());
    this.ending = ending;
    this.alone = alone;
  }

  /** Returns whether another job may be to blame, so that this one must be tried by itself. */
  boolean isShared() {
    return !alone;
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
