package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.triage.Reading;
import dev.gpudiff.harness.triage.Reading.Kind;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Finds where a symptom starts in an ordered list, with a logarithmic number of tests.
 *
 * <p>One bad reading makes a candidate bad, but a good one may be luck. So the bad end and the two
 * candidates of the answer are tested again. Once any candidate has read both ways, the search
 * measures how often it shows the symptom, and asks as many good readings of every good candidate
 * as make luck unlikely.
 */
public final class Search<T> {
  /** How often the last end must read good before the search gives up. */
  private static final int TRIES_AT_BAD_END = 8;

  /** How often the ends of the answer are tested, when nothing seems unstable. */
  private static final int CONFIRMATIONS = 3;

  private static final int RATE_SAMPLES = 24;
  private static final int FEWEST_UNSTABLE_REPEATS = 8;
  private static final int MOST_REPEATS = 256;

  /** The chance that an unstable bad candidate passes for a good one. */
  private static final double RISK = 0.001;

  /** When so many in a row cannot be tested, something else is amiss, such as a build command. */
  private static final int MOST_SKIPS_AT_AN_END = 8;

  private final List<T> candidates;
  private final Function<T, Reading> test;
  private final int[] goodReadings;
  private final int[] badReadings;
  private final NavigableMap<Integer, String> skipped = new TreeMap<>();
  private int tests;
  private int repeats = 1;

  private Search(List<T> candidates, Function<T, Reading> test) {
    this.candidates = candidates;
    this.test = test;
    goodReadings = new int[candidates.size()];
    badReadings = new int[candidates.size()];
  }

  /**
   * Searches candidates that should start good and end bad. The last is tested first. The test is
   * called again for some, so it should keep what is costly to make, but must dispatch every time.
   */
  public static <T> Finding<T> over(List<T> candidates, Function<T, Reading> test) {
    Search<T> search = new Search<>(candidates, test);
    Finding.Answer<T> answer;
    int repeatsBefore;
    do {
      repeatsBefore = search.repeats;
      answer = search.pass();
    } while (search.repeats != repeatsBefore);
    List<Finding.Skip<T>> skips =
        search.skipped.entrySet().stream()
            .map(skip -> new Finding.Skip<>(candidates.get(skip.getKey()), skip.getValue()))
            .toList();
    return new Finding<>(answer, skips, search.tests, search.repeats);
  }

  /** Readings are kept, so a further pass pays only for the repeats that it adds. */
  private Finding.Answer<T> pass() {
    int size = candidates.size();
    OptionalInt last = firstTestable(IntStream.range(0, size).map(index -> size - 1 - index));
    if (last.isEmpty()) {
      return new Finding.Untestable<>();
    }
    int bad = last.getAsInt();
    if (classify(bad, TRIES_AT_BAD_END) != Kind.BAD) {
      return new Finding.NeverBad<>(candidates.get(bad));
    }
    confirmBad(bad);
    OptionalInt first = firstTestable(IntStream.rangeClosed(0, bad));
    if (first.isEmpty()) {
      return new Finding.Untestable<>();
    }
    int good = first.getAsInt();
    return classify(good, 1) == Kind.BAD
        ? new Finding.AlreadyBad<>(candidates.get(good))
        : narrow(good, bad);
  }

  private OptionalInt firstTestable(IntStream inward) {
    return inward
        .limit(MOST_SKIPS_AT_AN_END)
        .filter(index -> classify(index, 1) != Kind.SKIPPED)
        .findFirst();
  }

  private Finding.Answer<T> narrow(int first, int last) {
    int good = first;
    int bad = last;
    for (OptionalInt next = between(good, bad); next.isPresent(); next = between(good, bad)) {
      Kind kind = classify(next.getAsInt(), 1);
      if (kind == Kind.GOOD) {
        good = next.getAsInt();
      } else if (kind == Kind.BAD) {
        bad = next.getAsInt();
      }
    }
    confirmBad(bad);
    if (classify(good, CONFIRMATIONS) == Kind.BAD) {
      return pass();
    }
    return new Finding.Starts<>(
        candidates.get(good), List.copyOf(candidates.subList(good + 1, bad + 1)));
  }

  /** Returns the middle of the longest stretch with no skip: those tend to come in runs. */
  private OptionalInt between(int good, int bad) {
    NavigableSet<Integer> fences = new TreeSet<>(skipped.subMap(good, bad).keySet());
    fences.add(bad);
    OptionalInt middle = OptionalInt.empty();
    int longest = 1;
    int from = good;
    for (int fence : fences) {
      if (fence - from > longest) {
        longest = fence - from;
        middle = OptionalInt.of(from + longest / 2);
      }
      from = fence;
    }
    return middle;
  }

  /** Tests until a candidate has read bad, or good often enough. */
  private Kind classify(int index, int atLeast) {
    boolean testable = !skipped.containsKey(index);
    while (testable
        && badReadings[index] == 0
        && goodReadings[index] < Math.max(atLeast, repeats)) {
      testable = read(index);
    }
    noteInstability(index);
    if (badReadings[index] > 0) {
      return Kind.BAD;
    }
    return goodReadings[index] > 0 ? Kind.GOOD : Kind.SKIPPED;
  }

  private void confirmBad(int index) {
    readUpTo(index, CONFIRMATIONS);
    noteInstability(index);
  }

  private void noteInstability(int index) {
    if (goodReadings[index] > 0 && badReadings[index] > 0) {
      readUpTo(index, RATE_SAMPLES);
      double luck = (double) goodReadings[index] / readings(index);
      int needed = (int) Math.min(MOST_REPEATS, Math.ceil(Math.log(RISK) / Math.log(luck)));
      repeats = Math.max(repeats, Math.max(FEWEST_UNSTABLE_REPEATS, needed));
    }
  }

  private void readUpTo(int index, int total) {
    boolean testable = true;
    while (testable && readings(index) < total) {
      testable = read(index);
    }
  }

  /** Returns whether it could be tested this time. Earlier readings stand either way. */
  private boolean read(int index) {
    tests++;
    Reading reading = test.apply(candidates.get(index));
    if (reading.kind() == Kind.GOOD) {
      goodReadings[index]++;
    } else if (reading.kind() == Kind.BAD) {
      badReadings[index]++;
    } else if (readings(index) == 0) {
      skipped.put(index, reading.detail());
    }
    return reading.kind() != Kind.SKIPPED;
  }

  private int readings(int index) {
    return goodReadings[index] + badReadings[index];
  }
}
