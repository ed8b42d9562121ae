package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Outcome;

/** A worker died, failed, or was ended for passing a deadline. */
final class WorkerLost extends Exception {
  private final boolean hung;

  WorkerLost(String detail, boolean hung) {
    super(detail);
    this.hung = hung;
  }

  String detail() {
    return String.valueOf(getMessage());
  }

  /** Returns whether the driver itself said that the device was lost. */
  boolean reportsLostDevice() {
    return detail().contains("VK_ERROR_DEVICE_LOST");
  }

  Outcome outcome() {
    return hung ? new Outcome.Hung(detail()) : new Outcome.Crashed(detail());
  }
}
