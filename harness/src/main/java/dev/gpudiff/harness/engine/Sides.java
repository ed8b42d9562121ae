package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.Optional;

/** What is compared: base is without the change, and head is with it. */
public record Sides(Base base, Side head) {
  public Sides(Side base, Side head) {
    this(new Base.Live(base), head);
  }

  /** What they made of one subject for one profile. A base that is not live makes nothing. */
  record Builds(Optional<Build> base, Build head) {
    boolean identical() {
      return base.filter(head::isIdenticalTo).isPresent();
    }
  }

  Builds build(Builder builder, Subject subject, DeviceProfile profile) {
    Optional<Build> ofBase = base.side().map(side -> side.build(subject, profile, builder));
    return new Builds(
        ofBase,
        ofBase
            .filter(built -> base.side().equals(Optional.of(head)))
            .orElseGet(() -> head.build(subject, profile, builder)));
  }

  Standing standing(Verdict verdict) {
    return verdict.standing(base.info().thisBuild() && head.info().thisBuild());
  }
}
