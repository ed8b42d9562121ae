package dev.gpudiff.recompiler;

import java.util.List;

/** Switches as a command line spells them. */
public final class SwitchTerms {
  private SwitchTerms() {}

  /**
   * Reads the like of {@code none}, {@code -one,+other} or {@code none,+one}.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public static Switches parse(String text) {
    List<String> terms = List.of(text.split(",", -1));
    boolean fromNone = terms.get(0).equals("none");
    Switches switches = fromNone ? Switches.none() : Switches.defaults();
    for (String term : terms.subList(fromNone ? 1 : 0, terms.size())) {
      if (!term.matches("[-+].+")) {
        throw new IllegalArgumentException(
            "'" + term + "' must be +NAME or -NAME; 'gpudiff changes' lists the names");
      }
      switches = switches.with(term.substring(1), term.startsWith("+"));
    }
    return switches;
  }
}
