package dev.gpudiff.harness.triage;

/**
 * What one test of one candidate showed.
 *
 * @param detail what was seen, or why it cannot be tested; may be empty
 */
public record Reading(Kind kind, String detail) {
  /** Whether the symptom was there. */
  public enum Kind {
    GOOD,
    BAD,
    SKIPPED
  }

  /** The symptom was absent. */
  public static Reading good(String detail) {
    return new Reading(Kind.GOOD, detail);
  }

  /** The symptom was there. */
  public static Reading bad(String detail) {
    return new Reading(Kind.BAD, detail);
  }

  /** The candidate cannot be tested. */
  public static Reading skipped(String why) {
    return new Reading(Kind.SKIPPED, why);
  }
}
