package dev.gpudiff.results;

import java.util.Comparator;

/**
 * A row of the matrix.
 *
 * @param hash the short form of the case's identity, which is all that a comment gives
 */
public record CaseKey(String name, String hash) implements Comparable<CaseKey> {
  private static final Comparator<CaseKey> ORDER =
      Comparator.comparing(CaseKey::name).thenComparing(CaseKey::hash);

  @Override
  public int compareTo(CaseKey other) {
    return ORDER.compare(this, other);
  }
}
