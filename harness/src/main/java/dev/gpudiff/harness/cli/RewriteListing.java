package dev.gpudiff.harness.cli;

import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Rewrite;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The log of a recompilation's rewrites, as text. */
final class RewriteListing {
  private RewriteListing() {}

  /** Numbers them from 1. Addresses are those of the guest listing. */
  static List<String> of(Recompilation answer) {
    List<Rewrite> log =
        answer instanceof Recompilation.Compiled compiled ? compiled.rewrites() : List.of();
    if (log.isEmpty()) {
      return List.of("; none");
    }
    return IntStream.range(0, log.size())
        .mapToObj(
            i ->
                String.format(
                    Locale.ROOT, "%5d  %s  %s", i + 1, place(log.get(i)), log.get(i).rule()))
        .toList();
  }

  private static String place(Rewrite rewrite) {
    return rewrite.guestOffset() < 0 ? "module" : "0x%04x".formatted(rewrite.guestOffset());
  }
}
