package dev.gpudiff.harness.triage.reduce;

/**
 * An instruction of a listing.
 *
 * @param origin its offset in the case that is being reduced, which names it through all edits
 * @param text empty once it is removed, since a branch may still go to its place
 */
record Line(int origin, String text) {
  static String label(int origin) {
    return "L" + Integer.toHexString(origin);
  }

  boolean isRemoved() {
    return text.isEmpty();
  }
}
