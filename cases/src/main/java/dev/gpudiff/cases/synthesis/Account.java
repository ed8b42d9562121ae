package dev.gpudiff.cases.synthesis;

/**
 * How a program fared on the memory that was made for it.
 *
 * @param written the bytes that it wrote outside scratch
 * @param judged those of them that are determined, or are open only as approximations
 * @param trouble why it did not end; empty if it did
 */
public record Account(Coverage coverage, long written, long judged, String trouble) {
  @Override
  public String toString() {
    if (!trouble.isEmpty()) {
      return coverage + "; " + trouble;
    }
    if (written == 0) {
      return coverage + "; wrote nothing, so it is inconclusive";
    }
    String open = judged < written ? ", of which " + (written - judged) + " are open" : "";
    return coverage + "; wrote " + written + " bytes" + open;
  }
}
