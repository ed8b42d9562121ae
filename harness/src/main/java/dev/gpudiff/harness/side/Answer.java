package dev.gpudiff.harness.side;

import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.protocol.Recompilation;
import java.util.List;
import java.util.Optional;

/**
 * What a side made of a case, how long that took, and what its process printed meanwhile.
 *
 * @param basis what the answer depends on, where that is less than the whole side
 */
public record Answer(
    Recompilation made, double seconds, List<String> standardError, Optional<Basis> basis) {}
