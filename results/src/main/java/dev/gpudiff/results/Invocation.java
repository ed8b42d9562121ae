package dev.gpudiff.results;

import java.util.List;
import java.util.ResourceBundle;

/**
 * How a run or a merge was asked for.
 *
 * @param version gpudiff's; empty when that is not known
 * @param command the words of the command line, from {@code gpudiff} on; empty when there was none
 * @param demands the gate that judged it
 */
public record Invocation(String version, List<String> command, Gate demands) {
  /** Stands for what a result file does not give. */
  public static final Invocation UNKNOWN = new Invocation("", List.of(), Gate.LENIENT);

  /** This gpudiff, with no command line and no demands. */
  public static final Invocation THIS_BUILD =
      new Invocation(
          ResourceBundle.getBundle("dev.gpudiff.results.build").getString("version"),
          List.of(),
          Gate.LENIENT);
}
