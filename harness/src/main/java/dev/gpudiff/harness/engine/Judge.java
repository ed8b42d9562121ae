package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.results.CaseResult;

/**
 * Judges one case at a time on one device, as a run would, but with no cache of outputs. It owns
 * none of its parts, and any number of threads may call it at once.
 *
 * @param survey the quirks that may explain wrong bytes; {@link Survey#NONE} saves their dispatches
 * @param repeat how often each module is dispatched at least
 */
public record Judge(Device device, Builder builder, Survey survey, int repeat) {
  /** A verdict, and all that was seen of each side. Identical modules share an observation. */
  public record Judgement(CaseResult result, Observation base, Observation head) {}

  /** Returns the verdict on the oracle's case. */
  public Judgement judge(Oracle oracle, Sides sides) {
    Sides.Builds builds = sides.build(builder, oracle.subject(), device.profile());
    return new Trial(oracle, builds, device, Cache.NONE).judge(sides, survey, repeat);
  }

  /** Holds one side against the oracle alone. A failure is not run again. */
  public Observation observe(Oracle oracle, Side side) {
    return Observation.of(
        oracle, builder.build(side, oracle.subject(), device.profile()), device, repeat);
  }
}
