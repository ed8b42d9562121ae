package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;

/** The two recompilers of a run: base is without the change, and head is with it. */
public record Sides(Side base, Side head) {
  /** What the two made of one case for one profile. */
  record Builds(Build base, Build head) {
    boolean identical() {
      return base.isIdenticalTo(head);
    }
  }

  Builds build(Builder builder, Case subject, DeviceProfile profile) {
    Build ofBase = builder.build(base, subject, profile);
    return new Builds(ofBase, head.equals(base) ? ofBase : builder.build(head, subject, profile));
  }

  Standing standing(Verdict verdict) {
    return verdict.standing(base.info().thisBuild() && head.info().thisBuild());
  }
}
