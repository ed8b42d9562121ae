package dev.gpudiff.harness.job;

import java.util.List;

/** What came of a job. */
public sealed interface Ending {
  /**
   * The dispatch ended.
   *
   * @param outputs the content of each output buffer, in the job's order
   * @param validationErrors what the validation layer said of this job
   */
  record Completed(List<byte[]> outputs, List<String> validationErrors) implements Ending {}

  /** The job is past a limit of the device, which the reason names. */
  record Refused(String reason) implements Ending {}

  /** The driver failed, lost the device, or took its process down. */
  record Crashed(String detail) implements Ending {}

  /** Compiling or running passed its deadline. */
  record Hung(String detail) implements Ending {}

  /** The device is out of use, through no fault of this job. */
  record Unavailable(String reason) implements Ending {}
}
