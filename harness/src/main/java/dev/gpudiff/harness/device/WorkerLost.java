package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;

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

  Ending ending() {
    return hung ? new Ending.Hung(detail()) : new Ending.Crashed(detail());
  }
}
