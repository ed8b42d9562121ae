package dev.gpudiff.results;

import java.util.List;

/**
 * What a later run needs of an output, beside its hash, to judge against it as against a live side.
 * Each text is bytes, deflated and in URL-safe base64; an empty one is all zeros.
 *
 * @param wroteNothing whether memory was left as it was, where no store could have done that
 * @param difference the first output XOR the reference's, or XOR the initial memory if it has none;
 *     the last byte is the fault bits
 * @param varying a bit for each byte that was not the same in all runs
 * @param everWrong if any byte varied, a bit for each that was wrong in some run
 * @param omitted the parts that it ran without; the output has the reference's bytes for them
 * @param excused how many elements a declared limit excused; the output has the reference's
 */
public record StoredOutput(
    boolean wroteNothing,
    String difference,
    String varying,
    String everWrong,
    List<Omission> omitted,
    int excused) {
  /** A steady output that is the reference's. Results leave it out. */
  public static final StoredOutput PLAIN = new StoredOutput(false, "", "", "", List.of(), 0);

  /**
   * A part that a side refuses, or breaks on.
   *
   * @param runs how often it was dispatched alone
   */
  public record Omission(String part, SideResult.State state, String detail, int runs) {
    /** Returns what the side did with the part alone. */
    public SideResult result() {
      return new SideResult(state, detail, null, runs, runs, null, false, 0, List.of());
    }
  }
}
