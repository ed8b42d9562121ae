package dev.gpudiff.harness.side;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A side as the command line spells it.
 *
 * @param kind all before the first colon
 * @param subject the command, file or revision
 * @param switches those after a file or a revision; may be empty
 */
public record SideText(String kind, String subject, String switches) {
  private static final Pattern SWITCHED = Pattern.compile("(.*):(none(,[^:]*)?|[-+][^:]+)");

  /** Splits any text; whether its kind exists shows when the side is opened. */
  public static SideText parse(String text) {
    String[] parts = text.split(":", 2);
    String rest = parts.length == 2 ? parts[1] : "";
    Matcher switched = SWITCHED.matcher(rest);
    return !parts[0].equals("exec") && switched.matches()
        ? new SideText(parts[0], switched.group(1), switched.group(2))
        : new SideText(parts[0], rest, "");
  }

  boolean is(String wanted) {
    return kind.equals(wanted);
  }
}
