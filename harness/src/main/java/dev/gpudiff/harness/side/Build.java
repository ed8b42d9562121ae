package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a side made of a subject for one device profile. */
public sealed interface Build {
  /** Returns what it depends on in its side, unless that side cannot be identified. */
  Optional<Basis> basis();

  /** Returns it as results hold it before any dispatch. */
  SideResult result();

  /** Returns, by name, the parts that it lacks, and what the side did with each alone. */
  default Map<String, SideResult> omitted() {
    return Map.of();
  }

  /** Returns its modules, given the case that it is of. */
  default List<Piece> pieces(Case whole) {
    if (this instanceof Split split) {
      return split.pieces();
    }
    return this instanceof Ready ready ? List.of(new Piece(whole, ready)) : List.of();
  }

  /** Returns the images in guest memory that its modules may write. */
  default Stream<Image> storageImages() {
    if (this instanceof Split split) {
      return split.pieces().stream().flatMap(piece -> piece.build().storageImages());
    }
    return this instanceof Ready ready
        ? ready.binding().layout().images().stream()
            .filter(Layout.BoundImage::storage)
            .map(Layout.BoundImage::image)
            .filter(image -> image.address() != Layout.BoundImage.BLANK)
        : Stream.empty();
  }

  /** The module for some parts of a case. */
  record Piece(Case content, Ready build) {}

  /**
   * What is left of a case without the parts that the side refuses or breaks on.
   *
   * @param pieces one as a rule; several if the side refuses only their sum
   * @param failure what it did with the other parts together, if it broke on them
   */
  record Split(
      List<Piece> pieces,
      Map<String, SideResult> omitted,
      Optional<SideResult> failure,
      Optional<Basis> basis)
      implements Build {
    @Override
    public SideResult result() {
      if (pieces.isEmpty()) {
        return failure.orElseGet(() -> omitted.values().iterator().next());
      }
      return SideResult.undispatched(
          State.NOT_RUN,
          "",
          pieces.stream()
              .map(piece -> piece.build().info())
              .reduce(ModuleInfo::plus)
              .orElseThrow());
    }
  }

  /** A valid module with a layout that fits the subject. */
  record Ready(ModuleInfo info, Binding binding, Optional<Basis> basis) implements Build {
    @Override
    public SideResult result() {
      return SideResult.undispatched(State.NOT_RUN, "", info);
    }
  }

  /**
   * No module that a driver may see. Its result names the module, if there is one.
   *
   * @param offset of the code that the side refuses, if it says
   */
  record Missing(SideResult result, Optional<Basis> basis, OptionalInt offset) implements Build {
    public Missing(State state, String detail, @Nullable ModuleInfo module) {
      this(SideResult.undispatched(state, detail, module), Optional.empty(), OptionalInt.empty());
    }
  }

  /** Returns whether two builds would do the same on any device, as far as can be told. */
  default boolean isIdenticalTo(Build other) {
    if (this instanceof Ready mine && other instanceof Ready theirs) {
      return hash(result()).equals(hash(other.result()))
          && mine.binding().layout().equals(theirs.binding().layout());
    }
    if (this instanceof Split mine && other instanceof Split theirs) {
      List<Piece> own = mine.pieces();
      boolean alike =
          mine.omitted().keySet().equals(theirs.omitted().keySet())
              && mine.omitted().entrySet().stream()
                  .allMatch(
                      each ->
                          failAlike(
                              each.getValue(),
                              Objects.requireNonNull(theirs.omitted().get(each.getKey()))))
              && own.size() == theirs.pieces().size()
              && IntStream.range(0, own.size())
                  .allMatch(i -> own.get(i).build().isIdenticalTo(theirs.pieces().get(i).build()));
      return alike
          && (mine.failure().isEmpty() && theirs.failure().isEmpty()
              || failAlike(result(), other.result()));
    }
    return getClass() == other.getClass() && failAlike(result(), other.result());
  }

  private static boolean failAlike(SideResult mine, SideResult theirs) {
    boolean bothDecline = mine.state() == State.UNSUPPORTED && theirs.state() == State.UNSUPPORTED;
    return hash(mine).equals(hash(theirs))
        && (bothDecline || mine.signature().endsLike(theirs.signature()));
  }

  private static Optional<String> hash(SideResult side) {
    return Optional.ofNullable(side.module()).map(ModuleInfo::sha256);
  }
}
