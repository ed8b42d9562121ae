package dev.gpudiff.cases;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A guest program on synthetic memory, ready to run.
 *
 * @param name its {@code /}-separated path below the folder that was given, without the suffix
 * @param hash its identity: the SHA-256 of its parsed content, in hex
 * @param isPrivate whether the program's listing must stay out of results and reports
 * @param expectations outside truth, which the reference must match too; the parts' included
 * @param mayNotEnd whether a run that the reference cannot finish is the fault of its data
 * @param parts in the order of their code; empty for a case that is one whole
 */
public record Case(
    String name,
    String hash,
    String about,
    boolean isPrivate,
    Program program,
    Dim3 groups,
    GuestMemory memory,
    List<Expectation> expectations,
    boolean mayNotEnd,
    List<Part> parts) {
  /** A case that is meant to end, and has no parts. */
  public Case(
      String name,
      String hash,
      String about,
      boolean isPrivate,
      Program program,
      Dim3 groups,
      GuestMemory memory,
      List<Expectation> expectations) {
    this(name, hash, about, isPrivate, program, groups, memory, expectations, false, List.of());
  }

  /**
   * Returns this case with just some of its parts, which are told by their names. The others' code
   * and expectations are gone, and the kept parts' code has moved up. The name and every address
   * and index stay; the hash and the code's bytes in memory do not. With no parts it is the code
   * that they share.
   */
  public Case only(Collection<Part> wanted) {
    Set<String> names = wanted.stream().map(Part::name).collect(Collectors.toSet());
    long known = parts.stream().filter(part -> names.contains(part.name())).count();
    if (known < names.size()) {
      throw new IllegalArgumentException(name + " lacks some of the parts " + names);
    }
    return known == parts.size() ? this : PartSubset.of(this, names);
  }

  /** Returns the same program and memory, to be judged as one piece. */
  public Case asOneWhole() {
    return new Case(
        name, hash, about, isPrivate, program, groups, memory, expectations, mayNotEnd, List.of());
  }

  /** Returns the part whose code holds a byte offset of this case's program. */
  public Optional<Part> partAt(int offset) {
    return parts.stream()
        .filter(part -> part.codeStart() <= offset && offset < part.codeEnd())
        .findFirst();
  }

  /** Returns the part that writes the byte at an index of guest memory. */
  public Optional<Part> partWriting(int index) {
    return parts.stream().filter(part -> part.writes(index)).findFirst();
  }

  /**
   * Returns what results and reports may hold of a message about this case from a side, a validator
   * or a driver: all of it, unless the case is private.
   */
  public String disclose(String message) {
    return isPrivate ? Redaction.of(message) : message;
  }
}
