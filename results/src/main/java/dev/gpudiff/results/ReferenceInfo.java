package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;

/**
 * What the reference made of a case.
 *
 * @param absence why there is no reference output; empty when there is one
 * @param openShare open bytes over written bytes, from 0 to 1
 * @param disputes the rules of which the case was allowed either reading
 */
public record ReferenceInfo(
    String absence,
    int writtenBytes,
    int openBytes,
    double openShare,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> disputes) {
  /** A reference that ran to the end. */
  public static ReferenceInfo finished(int writtenBytes, int openBytes) {
    double share = openBytes == 0 ? 0 : (double) openBytes / Math.max(writtenBytes, openBytes);
    return new ReferenceInfo("", writtenBytes, openBytes, share, List.of());
  }

  /** A reference that gave no output. */
  public static ReferenceInfo absent(String reason) {
    return new ReferenceInfo(reason, 0, 0, 0, List.of());
  }

  public ReferenceInfo withDisputes(List<String> rules) {
    return new ReferenceInfo(absence, writtenBytes, openBytes, openShare, rules);
  }
}
