package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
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
 * @param parts absent for a case that has none
 * @param coverage only of a pair of modules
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
    @JsonSetter(nulls = Nulls.SET) @Nullable Excerpt excerpt,
    @JsonSetter(nulls = Nulls.SET) @Nullable PartResults parts,
    @JsonSetter(nulls = Nulls.SET) @Nullable CodeCoverage coverage) {
  /** Puts failures first, and regressions first among them. */
  public static final Comparator<CaseResult> WORST_FIRST =
      Comparator.<CaseResult>comparingInt(result -> result.standing().rank())
          .thenComparingInt(result -> result.verdict().rank());

  /** Shares what repeats, since a large run holds very many. */
  public CaseResult {
    hash = hash.intern();
    quirks = List.copyOf(quirks);
    mismatches = List.copyOf(mismatches);
  }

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
        null,
        null,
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
        around,
        parts,
        coverage);
  }

  /** Returns the same result under another device's id, counting in another way. */
  public CaseResult counted(String deviceId, Standing counting) {
    return new CaseResult(
        name,
        hash,
        deviceId,
        verdict,
        counting,
        reason,
        quirks,
        modulesDiffer,
        reference,
        base,
        head,
        mismatches,
        seconds,
        excerpt,
        parts,
        coverage);
  }

  /** Returns the same result with another account of head. */
  public CaseResult withHead(SideResult other) {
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
        other,
        mismatches,
        seconds,
        excerpt,
        parts,
        coverage);
  }

  /** Returns the same result with its cause in other words. */
  public CaseResult withReason(String words) {
    return ofAllSets(verdict, standing, words, coverage, seconds);
  }

  /** Returns the result of a pair, of whose sets of inputs this one decides. */
  public CaseResult ofAllSets(
      Verdict found, Standing counting, String words, @Nullable CodeCoverage reached, double time) {
    return new CaseResult(
        name,
        hash,
        device,
        found,
        counting,
        words,
        quirks,
        modulesDiffer,
        reference,
        base,
        head,
        mismatches,
        time,
        excerpt,
        parts,
        reached);
  }

  /** Returns its row in the matrix. */
  public CaseKey key() {
    return new CaseKey(name, Digest.shortened(hash));
  }

  /** Returns its name among all the results of a run. */
  public String label() {
    return name + "@" + device;
  }

  /**
   * Returns whether it is evidence: head wrote bytes that were held to base's or the reference's
   * or, with no device, head's module was held to base's.
   */
  public boolean wasCompared() {
    if (device.startsWith(DeviceInfo.NO_DEVICE.id())) {
      return head.module() != null
          && Set.of(SideResult.State.NOT_RUN, SideResult.State.UNSUPPORTED).contains(head.state());
    }
    if (parts != null) {
      return parts.compared() > 0;
    }
    StoredOutput output = head.output();
    return head.outputSha256() != null
        && (output == null || !output.wroteNothing())
        && switch (verdict) {
          case BAD_CASE, UNSUPPORTED, INCONCLUSIVE -> false;
          case UNSTABLE -> reference.writtenBytes() > reference.openBytes();
          case SAME, QUIRK -> true;
          case FIXED, CHANGED, REGRESSION, ALREADY_FAILING ->
              reference.absence().isEmpty() || base.outputSha256() != null || head.wrongBytes() > 0;
        };
  }

  /** Returns whether it was skipped, or any of its parts was. */
  public boolean skipsAnything() {
    return standing == Standing.SKIPPED
        || !wasAccepted()
            && otherParts().stream()
                .anyMatch(part -> part.verdict().standing(false) == Standing.SKIPPED);
  }

  /** Returns its parts that are not {@code same}, the worst first. */
  public List<PartResults.Part> otherParts() {
    return parts == null ? List.of() : parts.others();
  }

  /** Returns whether it passes only because a baseline accepts it. */
  public boolean wasAccepted() {
    return standing == Standing.PASSED && verdict.standing(true) == Standing.FAILED;
  }
}
