package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;

/**
 * The source that a side was built from.
 *
 * @param commit the full hash, in lower-case hex
 * @param dirty whether the tree had changes that the commit lacks
 * @param contains the full hashes of the commits that were merged into it and that base lacks, when
 *     it is a local merge of several pull requests; else empty
 */
public record Revision(
    String commit, boolean dirty, @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> contains) {
  @Override
  public String toString() {
    return "%.12s%s".formatted(commit, dirty ? ", dirty" : "");
  }
}
