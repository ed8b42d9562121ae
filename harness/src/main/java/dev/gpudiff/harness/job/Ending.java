package dev.gpudiff.harness.job;

import java.util.List;

/** How a dispatch ended. */
public sealed interface Ending {
  /** Returns why it gave no outputs, for users; empty if it completed. */
  default String why() {
    if (this instanceof Refused refused) {
      return refused.reason();
    } else if (this instanceof Crashed crashed) {
      return crashed.detail();
    } else if (this instanceof Hung hung) {
      return hung.detail();
    }
    return this instanceof Unavailable unavailable ? unavailable.reason() : "";
  }

  /**
   * The dispatch ended.
   *
   * @param outputs the content of each output buffer, in the job's order
   * @param validationErrors what the validation layer said of this job
   */
  record Completed(List<byte[]> outputs, List<String> validationErrors) implements Ending {}

  /** The job needs a feature that the device lacks, or is past a limit, which the reason names. */
  record Refused(String reason) implements Ending {}

  /** The driver failed, lost the device, or took its process down. */
  record Crashed(String detail) implements Ending {}

  /** Compiling or running passed its deadline. */
  record Hung(String detail) implements Ending {}

  /** The device is out of use, through no fault of this job. */
  record Unavailable(String reason) implements Ending {}
}
