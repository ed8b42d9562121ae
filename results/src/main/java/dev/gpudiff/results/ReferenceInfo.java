package dev.gpudiff.results;

/**
 * What the reference made of a case.
 *
 * @param absence why there is no reference output; empty when there is one
 * @param openShare open bytes over written bytes, from 0 to 1
 */
public record ReferenceInfo(String absence, int writtenBytes, int openBytes, double openShare) {
  /** A reference that ran to the end. */
  public static ReferenceInfo finished(int writtenBytes, int openBytes) {
    double share = openBytes == 0 ? 0 : (double) openBytes / Math.max(writtenBytes, openBytes);
    return new ReferenceInfo("", writtenBytes, openBytes, share);
  }

  /** A reference that gave no output. */
  public static ReferenceInfo absent(String reason) {
    return new ReferenceInfo(reason, 0, 0, 0);
  }
}
