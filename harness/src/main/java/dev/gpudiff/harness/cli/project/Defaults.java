package dev.gpudiff.harness.cli.project;

import java.util.ArrayList;
import java.util.List;

/**
 * What a project's file adds to a command line.
 *
 * @param options each a whole word, such as {@code --device=radv}
 * @param notes tell a report's reader what was set, and by whom
 */
public record Defaults(List<String> options, List<String> cases, List<String> notes) {
  /** With no file. */
  public static final Defaults NONE = new Defaults(List.of(), List.of(), List.of());

  /** Returns typed arguments with these among them. */
  public String[] addTo(String... typed) {
    List<String> words = new ArrayList<>(List.of(typed));
    words.addAll(words.contains("--") ? words.indexOf("--") : words.size(), options);
    words.addAll(cases);
    return words.toArray(String[]::new);
  }
}
