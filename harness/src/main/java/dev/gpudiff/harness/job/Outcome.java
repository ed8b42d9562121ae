package dev.gpudiff.harness.job;

import java.util.List;

/** What came of a job. */
public sealed interface Outcome {
  /**
   * The dispatch ended.
   *
   * @param outputs the content of each output buffer, in the job's order
   * @param validationErrors what the validation layer said of this job
   */
  record Completed(List<byte[]> outputs, List<String> validationErrors) implements Outcome {}

  /** The job is past a limit of the device, which the reason names. */
  record Refused(String reason) implements Outcome {}

  /** The driver failed, lost the device, or took its process down. */
  record Crashed(String detail) implements Outcome {}

  /** Compiling or running passed its deadline. */
  record Hung(String detail) implements Outcome {}

  /** The device is out of use, through no fault of this job. */
  record Unavailable(String reason) implements Outcome {}
}
