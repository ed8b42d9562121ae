package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.protocol.DeclaredLimits;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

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
    Optional<Build> ofBase = base.side().map(side -> build(side, builder, subject, profile));
    return new Builds(
        ofBase,
        ofBase
            .filter(built -> base.side().equals(Optional.of(head)))
            .orElseGet(() -> build(head, builder, subject, profile)));
  }

  private Build build(Side side, Builder builder, Subject subject, DeviceProfile profile) {
    return subject
        .guest()
        .map(guest -> PartSearch.build(guest, builderOf(side, builder, profile)))
        .orElseGet(() -> side.build(subject, profile, builder));
  }

  /** Returns how one of them builds a case. What an outside head declines, a built-in base does. */
  Function<Case, Build> builderOf(Side side, Builder builder, DeviceProfile profile) {
    DeclaredLimits limits = side.info().thisBuild() ? head.limits() : side.limits();
    return guest ->
        Declarations.refusal(limits, guest, profile)
            .orElseGet(() -> side.build(new Subject.Guest(guest), profile, builder));
  }

  /**
   * Returns the limits under which both sides' floats are judged. Between two builds from outside,
   * head gains nothing by declaring what base did not.
   */
  public DeclaredLimits limits() {
    if (base.isBuiltIn() || base == Base.NONE) {
      return head.limits();
    }
    return head.info().thisBuild()
        ? new DeclaredLimits(false, List.of(), true, true).sharedWith(base.info().limits())
        : head.limits().sharedWith(base.info().limits());
  }

  /** Returns whether a side runs only where a subgroup is as wide as the wave. */
  public boolean needWaveWideSubgroups() {
    return Stream.concat(base.side().stream(), Stream.of(head))
        .anyMatch(side -> side.limits().subgroupAsWave());
  }

  Standing standing(Verdict verdict) {
    return verdict.standing(base.info().thisBuild() && head.info().thisBuild());
  }
}
