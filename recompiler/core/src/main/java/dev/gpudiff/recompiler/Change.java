package dev.gpudiff.recompiler;

import java.util.List;

/**
 * Something that the recompiler does, with a switch.
 *
 * @param exact whether it must keep every determined byte
 * @param rules its parts that have switches of their own, each named {@code change/rule}
 */
public record Change(
    String name,
    String description,
    Kind kind,
    boolean onByDefault,
    boolean exact,
    List<Change> rules) {
  /** Why a change is there. Only optimizations are off in {@link Switches#none()}. */
  public enum Kind {
    OPTIMIZATION,
    WORKAROUND,
    LOWERING
  }
}
