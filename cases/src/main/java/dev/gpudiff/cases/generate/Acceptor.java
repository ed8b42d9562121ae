package dev.gpudiff.cases.generate;

import dev.gpudiff.cases.Case;
import java.util.Optional;
import java.util.Set;

/** Whoever must be able to run a generated case. Threads may share one. */
public interface Acceptor {
  /**
   * Why a case will not do.
   *
   * @param instructions those to leave out, as they are written; none if that is not known
   */
  record Refusal(String reason, Set<String> instructions) {}

  /** Returns why it does not take a case, unless it does. */
  Optional<Refusal> refusal(Case subject);
}
