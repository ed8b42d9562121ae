package dev.gpudiff.ci.speed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * The time of some work over the time of its baseline, from rounds in which the two took turns.
 *
 * @param target the most that the median should be
 */
record Ratio(String name, double target, List<Round> rounds) {
  /** One round's seconds. */
  record Round(double work, double baseline) {}

  /** Something to time. */
  interface Task {
    void run() throws IOException, InterruptedException;
  }

  /** Who goes first alternates, which cancels a steady drift. */
  static Ratio interleaved(String name, double target, int count, Task work, Task baseline)
      throws IOException, InterruptedException {
    List<Round> rounds = new ArrayList<>();
    for (int round = 0; round < count; round++) {
      if (round % 2 == 0) {
        rounds.add(new Round(seconds(work), seconds(baseline)));
      } else {
        double first = seconds(baseline);
        rounds.add(new Round(seconds(work), first));
      }
    }
    return new Ratio(name, target, rounds);
  }

  static double seconds(Task task) throws IOException, InterruptedException {
    long start = System.nanoTime();
    task.run();
    return (System.nanoTime() - start) / 1e9;
  }

  /** Returns the ratio to one of so many equal parts of the baseline. */
  Ratio withBaselineOver(int parts) {
    return new Ratio(
        name,
        target,
        rounds.stream().map(round -> new Round(round.work(), round.baseline() / parts)).toList());
  }

  static String outcome(double figure, double most) {
    return figure <= most ? "met" : "MISSED";
  }

  private double[] sorted(ToDoubleFunction<Round> figure) {
    return rounds.stream().mapToDouble(figure).sorted().toArray();
  }

  private static double median(double[] sorted) {
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  private double[] ratios() {
    return sorted(round -> round.work() / round.baseline());
  }

  String figures() {
    double[] ratios = ratios();
    return String.format(
        Locale.ROOT,
        "%s: %.3f (%.3f to %.3f in %d rounds; %.2f s over %.2f s)",
        name,
        median(ratios),
        ratios[0],
        ratios[ratios.length - 1],
        ratios.length,
        median(sorted(Round::work)),
        median(sorted(Round::baseline)));
  }

  /** Describes it where the target is for the work's own time. */
  String heldToSeconds(int most) {
    return figures() + "; at most " + most + " s: " + outcome(median(sorted(Round::work)), most);
  }

  @Override
  public String toString() {
    return figures() + "; at most " + target + ": " + outcome(median(ratios()), target);
  }
}
