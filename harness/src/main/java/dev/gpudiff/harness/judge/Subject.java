package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Expectation;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.format.ElementType;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What the sides are compared on: a guest case, or modules that come with no guest program. */
public interface Subject {
  String name();

  /** Returns its identity, in hex. */
  String hash();

  /** Returns the memory that every side starts from. */
  GuestMemory memory();

  /** Returns what is known of the output from outside. */
  default List<Expectation> expectations() {
    return List.of();
  }

  /** Returns the case that recompilers and the reference take, if there is one. */
  default Optional<Case> guest() {
    return Optional.empty();
  }

  /** Returns the sets of inputs on which to try it, which may take a search. */
  default InputSets inputSets() {
    return InputSets.only(this);
  }

  /** Returns the text of the side file that gives it just these inputs, if it takes such a file. */
  default Optional<String> sideFile() {
    return Optional.empty();
  }

  /** Returns the bytes in which two states of its memory are as near as its user asks, or equal. */
  default BitSet tolerated(byte[] before, byte[] after) {
    return new BitSet();
  }

  /** Returns whether both modules are known to race alike on its inputs, in bytes unknown. */
  default boolean races() {
    return false;
  }

  /** Returns the type that its modules declare for a byte of its memory, if they do. */
  default Optional<ElementType> typeAt(int index) {
    return Optional.empty();
  }

  /** Returns whether its program and its data must stay out of results. */
  default boolean isPrivate() {
    return guest().filter(Case::isPrivate).isPresent();
  }

  /** Returns what results may hold of a message about it. */
  default String disclose(String message) {
    return guest().map(own -> own.disclose(message)).orElse(message);
  }

  /** A guest case. */
  record Guest(Case content) implements Subject {
    @Override
    public String name() {
      return content.name();
    }

    @Override
    public String hash() {
      return content.hash();
    }

    @Override
    public GuestMemory memory() {
      return content.memory();
    }

    @Override
    public List<Expectation> expectations() {
      return content.expectations();
    }

    @Override
    public Optional<Case> guest() {
      return Optional.of(content);
    }
  }

  /**
   * A subject that has been found but not read.
   *
   * @param reader reads it anew on each call, or throws {@link InputException}
   */
  record Source(String name, Supplier<Subject> reader) {
    /** Returns the sources of guest cases. */
    public static List<Source> of(Collection<? extends CaseSource> cases) {
      return cases.stream()
          .map(source -> new Source(source.name(), () -> new Guest(source.load())))
          .toList();
    }
  }
}
