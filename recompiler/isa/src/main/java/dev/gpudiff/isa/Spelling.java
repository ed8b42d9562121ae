package dev.gpudiff.isa;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Guesses which name a misspelt one stands for. */
public final class Spelling {
  /** Nobody types a longer name, and comparing two takes the square of their length. */
  private static final int LONGEST = 256;

  private Spelling() {}

  /**
   * Returns the first of the candidates nearest to a word, unless it is too far off to be what was
   * meant. Case does not count, and swapping two neighbours is one edit.
   */
  public static Optional<String> closest(String word, Collection<String> candidates) {
    String wanted = word.toLowerCase(Locale.ROOT);
    int bound = Math.min(4, Math.max(1, (wanted.length() + 1) / 3)) + 1;
    String closest = null;
    for (String candidate : candidates) {
      if (wanted.length() <= LONGEST && Math.abs(candidate.length() - wanted.length()) < bound) {
        int edits = edits(wanted, candidate.toLowerCase(Locale.ROOT));
        if (edits < bound) {
          bound = edits;
          closest = candidate;
        }
      }
    }
    return Optional.ofNullable(closest);
  }

  /** Returns a clause that suggests the closest candidate, or nothing. */
  static String hint(String word, Collection<String> candidates) {
    return closest(word, candidates).map(name -> "; did you mean '" + name + "'?").orElse("");
  }

  private static int edits(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
