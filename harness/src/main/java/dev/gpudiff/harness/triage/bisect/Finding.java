package dev.gpudiff.harness.triage.bisect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What a search found.
 *
 * @param skipped the candidates that could not be tested, in the list's order
 * @param tests how often the test was called
 * @param repeats how many good readings in a row made a candidate good; 1 unless it was unstable
 */
public record Finding<T>(Answer<T> answer, List<Skip<T>> skipped, int tests, int repeats) {
  /** Where the symptom starts, or why that cannot be said. */
  public sealed interface Answer<T> {}

  /**
   * It starts at one of the suspects. The last of them is bad, and any others were skipped.
   *
   * @param lastGood the candidate just before them
   */
  public record Starts<T>(T lastGood, List<T> suspects) implements Answer<T> {
    /** Returns the first candidate that is known to be bad. */
    public T firstBad() {
      return suspects.get(suspects.size() - 1);
    }
  }

  /** The first candidate that can be tested is bad already. */
  public record AlreadyBad<T>(T first) implements Answer<T> {}

  /** The last candidate that can be tested is good. */
  public record NeverBad<T>(T last) implements Answer<T> {}

  /** No candidate near one of the ends can be tested. */
  public record Untestable<T>() implements Answer<T> {}

  /** A candidate that could not be tested. */
  public record Skip<T>(T candidate, String why) {}

  /** Returns it as lines of text; {@code noun} is what a candidate is, such as {@code commit}. */
  public List<String> lines(String noun, Function<T, String> name) {
    List<String> lines = new ArrayList<>();
    for (Skip<T> skip : skipped) {
      lines.add("Skipped " + name.apply(skip.candidate) + ": " + skip.why.replace("\n", "\n  "));
    }
    if (repeats > 1) {
      lines.add(
          "The result is unstable, so a %s counted as good only after %d good tests in a row."
              .formatted(noun, repeats));
    }
    if (answer instanceof Starts<T> starts) {
      lines.add("Last good " + noun + ": " + name.apply(starts.lastGood));
      if (starts.suspects.size() == 1) {
        lines.add("First bad " + noun + ": " + name.apply(starts.firstBad()));
      } else {
        lines.add(
            "The answer is a range, as a neighbour was skipped. The first bad %s is one of these %d:"
                .formatted(noun, starts.suspects.size()));
        starts.suspects.forEach(suspect -> lines.add("  " + name.apply(suspect)));
      }
    } else if (answer instanceof AlreadyBad<T> bad) {
      lines.add("Nothing to bisect: the first end is bad already: " + name.apply(bad.first));
    } else if (answer instanceof NeverBad<T> good) {
      lines.add("Nothing to bisect: the last end is good: " + name.apply(good.last));
    } else {
      lines.add("Nothing to bisect: an end cannot be tested.");
    }
    return lines;
  }
}
