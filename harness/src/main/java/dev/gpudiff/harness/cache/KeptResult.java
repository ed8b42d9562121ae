package dev.gpudiff.harness.cache;

import dev.gpudiff.results.CaseResult;
import org.jspecify.annotations.Nullable;

/**
 * The result of a case on a device, with all else that it depends on.
 *
 * @param build that made the modules, ran the reference and gave the verdict
 * @param base absent, like {@code head}, if the result stands only once both sides have made the
 *     same again
 * @param made a digest of what both sides made
 */
public record KeptResult(
    String build, @Nullable Basis base, @Nullable Basis head, String made, CaseResult result) {}
