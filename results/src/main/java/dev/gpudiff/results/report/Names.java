package dev.gpudiff.results.report;

import java.util.List;

/** Shortens lists of names. */
public final class Names {
  private Names() {}

  /** Returns the first few, and how many more there are. */
  public static String some(List<String> names, int most) {
    int shown = Math.min(names.size(), most);
    String more = shown < names.size() ? " and " + (names.size() - shown) + " more" : "";
    return String.join(", ", names.subList(0, shown)) + more;
  }
}
