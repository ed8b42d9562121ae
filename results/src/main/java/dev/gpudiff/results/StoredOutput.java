package dev.gpudiff.results;

/**
 * What a later run needs of an output, beside its hash, to judge against it as against a live side.
 * Each text is bytes, deflated and in URL-safe base64; an empty one is all zeros.
 *
 * @param wroteNothing whether memory was left as it was, where no store could have done that
 * @param difference the first output XOR the reference's, or XOR the initial memory if it has none;
 *     the last byte is the fault bits
 * @param varying a bit for each byte that was not the same in all runs
 * @param everWrong if any byte varied, a bit for each that was wrong in some run
 */
public record StoredOutput(
    boolean wroteNothing, String difference, String varying, String everWrong) {
  /** A steady output that is the reference's. Results leave it out. */
  public static final StoredOutput PLAIN = new StoredOutput(false, "", "", "");
}
