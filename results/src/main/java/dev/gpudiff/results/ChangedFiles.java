package dev.gpudiff.results;

import java.util.List;

/**
 * The files that differ between the sides' revisions and that can turn red to green. Paths are
 * relative to the repository, with {@code /} between folders.
 *
 * @param deletedCases the names of the cases that base has and head lacks
 */
public record ChangedFiles(
    List<String> cases,
    List<String> quirks,
    List<String> decoder,
    List<String> reference,
    List<String> deletedCases) {
  /** No such file differs, or the sides have no revisions. */
  public static final ChangedFiles NONE =
      new ChangedFiles(List.of(), List.of(), List.of(), List.of(), List.of());
}
