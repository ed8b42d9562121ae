package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One case on one device.
 *
 * @param hash the case's identity
 * @param device the device's id
 * @param reason the verdict's cause in a line; may be empty for {@code same}
 * @param quirks the names of the quirks that explain head's wrong bytes
 * @param modulesDiffer whether the sides gave different SPIR-V or layouts
 * @param mismatches a sample of the bytes behind the verdict
 * @param excerpt what lies around the mismatches; absent when there are none, or the case is
 *     private
 */
public record CaseResult(
    String name,
    String hash,
    String device,
    Verdict verdict,
    Standing standing,
    String reason,
    List<String> quirks,
    boolean modulesDiffer,
    ReferenceInfo reference,
    SideResult base,
    SideResult head,
    List<Mismatch> mismatches,
    double seconds,
    @JsonSetter(nulls = Nulls.SET) @Nullable Excerpt excerpt) {
  /** A result with no excerpt. */
  public CaseResult(
      String name,
      String hash,
      String device,
      Verdict verdict,
      Standing standing,
      String reason,
      List<String> quirks,
      boolean modulesDiffer,
      ReferenceInfo reference,
      SideResult base,
      SideResult head,
      List<Mismatch> mismatches,
      double seconds) {
    this(
        name,
        hash,
        device,
        verdict,
        standing,
        reason,
        quirks,
        modulesDiffer,
        reference,
        base,
        head,
        mismatches,
        seconds,
        null);
  }

  /** Returns the same result with the code and memory around its mismatches. */
  public CaseResult withExcerpt(@Nullable Excerpt around) {
    return new CaseResult(
        name,
        hash,
        device,
        verdict,
        standing,
        reason,
        quirks,
        modulesDiffer,
        reference,
        base,
        head,
        mismatches,
        seconds,
        around);
  }
}
