package dev.gpudiff.harness.side;

import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import java.util.Optional;

/** What a side made of a case for one device profile. */
public sealed interface Build {
  /** A valid module with a layout that fits the case. */
  record Ready(ModuleInfo info, Binding binding) implements Build {}

  /** No module that a driver may see. */
  record Missing(SideResult result) implements Build {}

  /** Returns whether two builds would do the same on any device, as far as can be told. */
  default boolean isIdenticalTo(Build other) {
    if (this instanceof Ready mine && other instanceof Ready theirs) {
      return mine.info().sha256().equals(theirs.info().sha256())
          && mine.binding().layout().equals(theirs.binding().layout());
    }
    return this instanceof Missing mine
        && other instanceof Missing theirs
        && mine.result().state() == theirs.result().state()
        && hash(mine).equals(hash(theirs));
  }

  private static Optional<String> hash(Missing build) {
    return Optional.ofNullable(build.result().module()).map(ModuleInfo::sha256);
  }
}
