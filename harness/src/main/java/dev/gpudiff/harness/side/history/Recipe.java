package dev.gpudiff.harness.side.history;

import java.util.List;

/**
 * How something is made from a tree.
 *
 * @param product names it in messages
 * @param commands the words of each, run in turn at the root of a copy
 * @param inputs the only paths that they read; empty if that is not known
 * @param outputs the only paths that are needed afterwards; empty to keep all
 */
public record Recipe(
    String product, List<List<String>> commands, List<String> inputs, List<String> outputs) {
  /** Maven with no tests, formatter or linter, as the launchers run it. */
  public static final String MAVEN = "mvn --batch-mode --quiet -Dquick -Dmaven.test.skip";
}
