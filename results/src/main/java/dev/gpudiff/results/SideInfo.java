package dev.gpudiff.results;

import java.util.List;

/**
 * A recompiler under test.
 *
 * @param name as the command line spells it
 * @param thisBuild whether it is the recompiler that came with the harness
 * @param switches the changes and rules that are on; empty when that is not known
 */
public record SideInfo(String name, boolean thisBuild, List<String> switches) {
  /** A side whose switches are not known. */
  public SideInfo(String name, boolean thisBuild) {
    this(name, thisBuild, List.of());
  }
}
