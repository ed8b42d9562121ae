package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.engine.Reasons;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.Optional;

/**
 * The way of being wrong that a search follows: the first that it is shown, which is the bad end's.
 * A candidate that is wrong in another way says nothing about it, so it is skipped.
 */
public final class Symptom {
  private Optional<State> followed = Optional.empty();

  /** Reads what a side did. */
  public Reading read(SideResult side) {
    String account = Reasons.account(side);
    return switch (side.state()) {
      case RIGHT -> Reading.good(account);
      case UNSUPPORTED, CUT_SHORT, NOT_RUN -> Reading.skipped(account);
      case WRONG, VALIDATION_ERROR, CRASHED, HUNG, INVALID_SPIRV -> {
        followed = followed.or(() -> Optional.of(side.state()));
        yield followed.get() == side.state() ? Reading.bad(account) : Reading.skipped(account);
      }
    };
  }
}
