package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recompiler under test.
 *
 * @param name as the command line spells it
 * @param thisBuild whether it is the recompiler that came with the harness
 * @param switches the changes and rules that are on; empty when that is not known
 * @param revision what it was built from, when that is known
 */
public record SideInfo(
    String name,
    boolean thisBuild,
    List<String> switches,
    @JsonSetter(nulls = Nulls.SET) @Nullable Revision revision) {
  /** A side whose revision is not known. */
  public SideInfo(String name, boolean thisBuild, List<String> switches) {
    this(name, thisBuild, switches, null);
  }

  /** A side whose switches are not known. */
  public SideInfo(String name, boolean thisBuild) {
    this(name, thisBuild, List.of());
  }

  /** Returns the same side, built from a revision. */
  public SideInfo withRevision(@Nullable Revision source) {
    return new SideInfo(name, thisBuild, switches, source);
  }

  /** Returns its name, with its commit if that is known. */
  public String title() {
    return revision == null ? name : name + " (" + revision + ")";
  }

  /** Returns whether it made modules, as an earlier run's results and an absent base do not. */
  public boolean recompiles() {
    return !name.equals("none") && !name.startsWith("results:");
  }
}
