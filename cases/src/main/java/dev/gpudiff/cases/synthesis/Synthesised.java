package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.format.CaseText;
import java.util.List;

/**
 * What completes a {@link Sketch}.
 *
 * @param memory the data regions, ascending, with the known bytes in them
 * @param blanks the bytes of each of its blanks
 * @param jumpTargets the offsets that computed jumps reached
 * @param soFar what runs on it and on the sets before it
 */
public record Synthesised(
    List<Block> memory,
    List<Block> blanks,
    List<Integer> jumpTargets,
    Account account,
    Coverage soFar) {
  /** Ends a case's text with its memory, whose regions are named by their addresses. */
  public String finish(CaseText text) {
    if (!account.trouble().isEmpty()) {
      text.set("may-not-end", true);
    }
    return text.block("memory", regions()).toString();
  }

  private List<String> regions() {
    return memory.stream()
        .map(
            block ->
                CaseText.region(
                    "at-" + Long.toHexString(block.address()), block.address(), block.bytes()))
        .toList();
  }
}
