package dev.gpudiff.cases;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;
import java.util.List;

/**
 * A guest program on synthetic memory, ready to run.
 *
 * @param name its {@code /}-separated path below the folder that was given, without the suffix
 * @param hash its identity: the SHA-256 of its parsed content, in hex
 * @param isPrivate whether the program's listing must stay out of results and reports
 * @param expectations outside truth, which the reference must match too
 * @param mayNotEnd whether a run that the reference cannot finish is the fault of its data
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
    boolean mayNotEnd) {
  /** A case that is meant to end. */
  public Case(
      String name,
      String hash,
      String about,
      boolean isPrivate,
      Program program,
      Dim3 groups,
      GuestMemory memory,
      List<Expectation> expectations) {
    this(name, hash, about, isPrivate, program, groups, memory, expectations, false);
  }

  /**
   * Returns what results and reports may hold of a message about this case from a side, a validator
   * or a driver: all of it, unless the case is private.
   */
  public String disclose(String message) {
    return isPrivate ? Redaction.of(message) : message;
  }
}
