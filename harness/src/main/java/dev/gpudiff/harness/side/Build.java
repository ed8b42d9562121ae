package dev.gpudiff.harness.side;

import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a side made of a subject for one device profile. */
public sealed interface Build {
  /** Returns what it depends on in its side, unless that side cannot be identified. */
  Optional<Basis> basis();

  /** Returns it as results hold it before any dispatch. */
  SideResult result();

  /** A valid module with a layout that fits the subject. */
  record Ready(ModuleInfo info, Binding binding, Optional<Basis> basis) implements Build {
    @Override
    public SideResult result() {
      return SideResult.undispatched(State.NOT_RUN, "", info);
    }
  }

  /** No module that a driver may see. Its result names the module, if there is one. */
  record Missing(SideResult result, Optional<Basis> basis) implements Build {
    public Missing(State state, String detail, @Nullable ModuleInfo module) {
      this(SideResult.undispatched(state, detail, module), Optional.empty());
    }
  }

  /** Returns whether two builds would do the same on any device, as far as can be told. */
  default boolean isIdenticalTo(Build other) {
    if (this instanceof Ready mine && other instanceof Ready theirs) {
      return hash(this).equals(hash(other))
          && mine.binding().layout().equals(theirs.binding().layout());
    }
    SideResult mine = result();
    SideResult theirs = other.result();
    boolean bothDecline = mine.state() == State.UNSUPPORTED && theirs.state() == State.UNSUPPORTED;
    return hash(this).equals(hash(other))
        && (bothDecline || mine.signature().endsLike(theirs.signature()));
  }

  private static Optional<String> hash(Build build) {
    return Optional.ofNullable(build.result().module()).map(ModuleInfo::sha256);
  }
}
