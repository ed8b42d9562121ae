package dev.gpudiff.harness.triage.bisect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.triage.Reading;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** The search, on lists of numbers that are bad from some number on. */
public class SearchTest {
  private static Finding<Integer> search(int size, IntPredicate bad, IntPredicate untestable) {
    Function<Integer, Reading> test =
        number -> {
          if (untestable.test(number)) {
            return Reading.skipped("does not build");
          }
          return bad.test(number) ? Reading.bad("") : Reading.good("");
        };
    return Search.over(IntStream.range(0, size).boxed().toList(), test);
  }

  private static Finding<Integer> search(int size, IntPredicate bad) {
    return search(size, bad, number -> false);
  }

  @Test
  public void findsEveryStartWithALogarithmicNumberOfTests() {
    for (int start = 1; start <= 1024; start++) {
      int first = start;
      Finding<Integer> finding = search(1025, number -> number >= first);
      assertThat(finding.answer()).isEqualTo(new Finding.Starts<>(first - 1, List.of(first)));
      assertThat(finding.tests()).isLessThanOrEqualTo(10 + 8);
      assertThat(finding.repeats()).isOne();
    }
  }

  @Test
  public void checksBothEndsFirst() {
    assertThat(search(100, number -> true).answer()).isEqualTo(new Finding.AlreadyBad<>(0));
    assertThat(search(100, number -> number == 50).answer()).isEqualTo(new Finding.NeverBad<>(99));
  }

  @Test
  public void givesUpSoonWhenNothingCanBeTested() {
    Finding<Integer> finding = search(1000, number -> true, number -> true);
    assertThat(finding.answer()).isEqualTo(new Finding.Untestable<Integer>());
    assertThat(finding.tests()).isLessThan(10);
  }

  @Test
  public void theRangeIsExactlyWhatTheSkipsLeave() {
    int size = 9;
    for (int mask = 0; mask < 1 << size; mask++) {
      int skips = mask;
      IntPredicate untestable = number -> (skips >> number & 1) == 1;
      for (int start = 1; start < size; start++) {
        int first = start;
        int good = IntStream.range(0, first).filter(untestable.negate()).max().orElse(-1);
        int bad = IntStream.range(first, size).filter(untestable.negate()).min().orElse(-1);
        Finding<Integer> finding = search(size, number -> number >= first, untestable);
        if (good < 0 || bad < 0) {
          assertThat(finding.answer()).isNotInstanceOf(Finding.Starts.class);
        } else {
          List<Integer> suspects = IntStream.rangeClosed(good + 1, bad).boxed().toList();
          assertThat(finding.answer()).isEqualTo(new Finding.Starts<>(good, suspects));
          assertThat(finding.skipped())
              .extracting(Finding.Skip::candidate)
              .containsAll(suspects.subList(0, suspects.size() - 1));
        }
      }
    }
  }

  @Test
  public void saysWhenTheAnswerIsARange() {
    Finding<Integer> finding = search(16, number -> number >= 7, number -> number == 6);
    assertThat(finding.lines("commit", number -> "c" + number))
        .containsExactly(
            "Skipped c6: does not build",
            "Last good commit: c5",
            "The answer is a range, as a neighbour was skipped. The first bad commit is one of"
                + " these 2:",
            "  c6",
            "  c7");
  }

  /** A search that believed every good reading would be right about one time in twenty. */
  @Test
  public void repeatsWhenTheSymptomShowsOnlyHalfOfTheTime() {
    Random random = new Random(1);
    int right = 0;
    for (int trial = 0; trial < 1000; trial++) {
      int first = 1 + random.nextInt(255);
      Finding<Integer> finding = search(256, number -> number >= first && random.nextBoolean());
      if (finding.answer().equals(new Finding.Starts<>(first - 1, List.of(first)))) {
        right++;
      }
    }
    assertThat(right).isGreaterThan(970);
  }
}
