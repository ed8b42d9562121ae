package dev.gpudiff.harness.side;

import dev.gpudiff.protocol.Recompilation;
import java.util.List;

/** What a side made of a case, how long that took, and what its process printed meanwhile. */
record Answer(Recompilation made, double seconds, List<String> standardError) {}
