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
 * @param nameSha256 the short hash of its name as it was typed, if {@code name} has lost folders
 * @param limits those that it declared
 */
public record SideInfo(
    String name,
    boolean thisBuild,
    List<String> switches,
    @JsonSetter(nulls = Nulls.SET) @Nullable Revision revision,
    @JsonSetter(nulls = Nulls.SET) @Nullable String nameSha256,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> limits) {
  /** The name of the base of a run that judges head alone. */
  public static final String NO_SIDE = "none";

  /** A side under the name that was typed. */
  public SideInfo(
      String name, boolean thisBuild, List<String> switches, @Nullable Revision revision) {
    this(name, thisBuild, switches, revision, null, List.of());
  }

  /** A side whose revision is not known. */
  public SideInfo(String name, boolean thisBuild, List<String> switches) {
    this(name, thisBuild, switches, null);
  }

  /** A side whose switches are not known. */
  public SideInfo(String name, boolean thisBuild) {
    this(name, thisBuild, List.of(), null);
  }

  /** Returns the same side, built from a revision. */
  public SideInfo withRevision(@Nullable Revision source) {
    return new SideInfo(name, thisBuild, switches, source, nameSha256, limits);
  }

  /** Returns the same side, with the limits that it declared. */
  public SideInfo withLimits(List<String> declared) {
    return new SideInfo(name, thisBuild, switches, revision, nameSha256, declared);
  }

  /** Returns the same side under a name that is fit to publish. */
  public SideInfo renamed(String published) {
    return published.equals(name)
        ? this
        : new SideInfo(published, thisBuild, switches, revision, nameHash(), limits);
  }

  /** Returns what tells two sides apart whose names differ only in folders. */
  public String nameHash() {
    return nameSha256 == null ? Digest.shortened(Digest.of(name)) : nameSha256;
  }

  /** Returns its name, with its commit if that is known. */
  public String title() {
    return revision == null ? name : name + " (" + revision + ")";
  }

  /** Returns whether it made modules, as an earlier run's results and an absent base do not. */
  public boolean recompiles() {
    return !name.equals(NO_SIDE) && !name.startsWith("results:");
  }
}
