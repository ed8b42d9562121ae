package dev.gpudiff.results;

import java.util.List;
import java.util.stream.Stream;

/**
 * The verdicts of a case's parts on one device.
 *
 * @param compared how many of them are evidence
 * @param others those whose verdict is not {@code same}, the worst first
 */
public record PartResults(int total, int compared, List<Part> others) {
  private static final int MNEMONICS_SHOWN = 8;

  /**
   * One part.
   *
   * @param head what head did with it
   * @param reason the verdict's cause in a line
   */
  public record Part(
      String name, String mnemonic, Verdict verdict, SideResult.State head, String reason) {}

  /** Names the instructions that some parts are about. */
  public static String mnemonics(Stream<String> all) {
    List<String> distinct = all.distinct().toList();
    int hidden = distinct.size() - MNEMONICS_SHOWN;
    return String.join(", ", distinct.subList(0, Math.min(distinct.size(), MNEMONICS_SHOWN)))
        + (hidden > 0 ? " and " + hidden + " more" : "");
  }
}
