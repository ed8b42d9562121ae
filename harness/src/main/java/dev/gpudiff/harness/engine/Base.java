package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import java.util.Optional;

/** What head is held against: another side, an earlier run, or the reference alone. */
public interface Base {
  /** No base. A wrong head then has no excuse, and a case that has no truth shows nothing. */
  Base NONE = () -> new SideInfo(SideInfo.NO_SIDE, false);

  /** Returns how results name it. */
  SideInfo info();

  /** Returns the side to build and dispatch, if it is live. */
  default Optional<Side> side() {
    return Optional.empty();
  }

  /** Returns what was seen of it before, if it is stored. */
  default Optional<Observation> stored(Oracle oracle, DeviceInfo device) {
    return Optional.empty();
  }

  /** Returns whether its modules are the built-in recompiler's. */
  default boolean isBuiltIn() {
    return info().thisBuild();
  }

  /** Adds what only this kind of base can say of a run. */
  default RunResults annotate(RunResults run) {
    return run;
  }

  /** A side that is built and dispatched beside head. */
  record Live(Side own) implements Base {
    @Override
    public SideInfo info() {
      return own.info();
    }

    @Override
    public Optional<Side> side() {
      return Optional.of(own);
    }
  }
}
