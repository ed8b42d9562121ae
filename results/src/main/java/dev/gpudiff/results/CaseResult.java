package dev.gpudiff.results;

import java.util.List;

/**
 * One case on one device.
 *
 * @param hash the case's identity
 * @param device the device's id
 * @param reason the verdict's cause in a line; may be empty for {@code same}
 * @param quirks the names of the quirks that explain head's wrong bytes
 * @param modulesDiffer whether the sides gave different SPIR-V or layouts
 * @param mismatches a sample of the bytes behind the verdict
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
    double seconds) {}
