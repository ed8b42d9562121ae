package dev.gpudiff.harness.side;

import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.protocol.DeclaredLimits;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.SideInfo;
import java.util.Optional;

/** One of the two things that are compared. Any number of threads may call it at once. */
public interface Side {
  /** Returns how results name it. */
  SideInfo info();

  /** Gives a job for a subject, or a refusal. Whatever goes wrong is a build, not an exception. */
  Build build(Subject subject, DeviceProfile device, Builder builder);

  /** Returns where it says that it departs from the guest machine. */
  default DeclaredLimits limits() {
    return DeclaredLimits.NONE;
  }

  /** Returns whether it would surely make the same module as the side that a basis is from. */
  default boolean sharesBasis(Basis basis) {
    return false;
  }

  /**
   * Returns the built-in recompiler's switches as the user set them for this side, if the user did.
   * What a side says of itself has no part in that.
   */
  default Optional<Switches> usersSwitches() {
    return Optional.empty();
  }
}
