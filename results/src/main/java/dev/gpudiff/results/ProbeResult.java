package dev.gpudiff.results;

import java.util.List;

/**
 * One quirk's probe on one device.
 *
 * @param device the device's id
 */
public record ProbeResult(String quirk, String device, Status status, Reading reading) {
  /** What a probe showed, set against what the registry says of the driver. */
  public enum Status {
    PRESENT,
    ABSENT,
    /** Present outside its range. */
    NEW,
    /** Recorded, and now gone. */
    STALE,
    /** Neither right, nor wrong in the known way. */
    OTHER,
    NOT_RUN;

    /** Returns whether the device has the quirk. */
    public boolean fired() {
      return this == PRESENT || this == NEW;
    }

    /** Returns whether the device gave the right values. */
    public boolean isRight() {
      return this == ABSENT || this == STALE;
    }

    /** Returns whether the registry did not foresee it. */
    public boolean isNews() {
      return this == NEW || this == STALE || this == OTHER;
    }

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /** How a probe's dispatch ended. */
  public enum Ending {
    COMPLETED,
    CRASHED,
    HUNG,
    NOT_RUN;

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /**
   * What was seen, before it is judged.
   *
   * @param probe the identity of the probe's module and input
   * @param output dwords in hex; empty unless it completed
   * @param detail why it did not complete
   */
  public record Reading(String probe, Ending ending, List<String> output, String detail) {
    @Override
    public String toString() {
      return ending == Ending.COMPLETED
          ? String.join(" ", output)
          : ending + ": " + detail.lines().findFirst().orElse("");
    }
  }
}
