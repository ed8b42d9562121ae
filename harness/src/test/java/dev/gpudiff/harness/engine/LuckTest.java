package dev.gpudiff.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.ScriptedDevice.Dispatch;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Noise that both sides share must not fail head, and noise of head's own must. */
public class LuckTest {
  private static final int TRIALS = Integer.getInteger("gpudiff.trials", 12);
  private static final int ELEMENTS = 64;
  private static final Case CASE =
      CaseFiles.parse(
          "subject",
          """
          workgroup: [1, 1, 1]
          memory: {out: {size: 256}}
          user-data: [{address: out}]
          code: |
            v_mov_b32 v1, 7
            global_store_dword v0, v1, s[0:1]
            s_endpgm
          """);
  private static final Oracle KNOWN = Oracle.of(CASE);
  private static final Oracle ABSENT = new Oracle(CASE, new ReferenceResult.Unsupported("none"));
  private static final Consumer<Dispatch> STEADY = run -> {};

  /** Makes a script whose state, like a machine's, is shared by all who run it. */
  private interface Noise extends Function<Random, Consumer<Dispatch>> {}

  private static Consumer<Dispatch> when(BooleanSupplier strikes) {
    return run -> run.add("out", 0, strikes.getAsBoolean() ? 1 : 0);
  }

  private static Noise at(double rate) {
    return random -> when(() -> random.nextDouble() < rate);
  }

  private static Noise wandering(double rate) {
    return random ->
        run -> run.add("out", 4 * random.nextInt(ELEMENTS), random.nextDouble() < rate ? 1 : 0);
  }

  private static Noise bursts(int length) {
    return random -> {
      boolean[] isOn = {random.nextBoolean()};
      return when(() -> isOn[0] ^= random.nextInt(length) == 0);
    };
  }

  private static Noise every(int period) {
    return random -> {
      int[] clock = {random.nextInt(period)};
      return when(() -> clock[0]++ % period == 0);
    };
  }

  private static Noise once() {
    return random -> {
      int[] left = {random.nextInt(4)};
      return when(() -> left[0]-- == 0);
    };
  }

  private static Noise ending(double rate, Consumer<Dispatch> end) {
    return random -> run -> (random.nextDouble() < rate ? end : STEADY).accept(run);
  }

  private static Verdict judge(
      Oracle oracle,
      Consumer<Dispatch> base,
      Consumer<Dispatch> head,
      int repeat,
      Builder builder) {
    ScriptedDevice device = new ScriptedDevice(CASE, DeviceInfo.Kind.SOFTWARE);
    // Equal scripts would share their dispatches.
    Sides sides = new Sides(device.side(base), device.side(head.andThen(STEADY)));
    return new Bench(device, builder, Survey.NONE, repeat).judge(oracle, sides).result().verdict();
  }

  private static long count(Function<Random, Boolean> trial) {
    Random random = new Random(1);
    return IntStream.range(0, TRIALS).filter(unused -> trial.apply(random)).count();
  }

  @DataProvider
  Object[][] shared() {
    Consumer<Dispatch> hangs = run -> run.loss = Optional.of(new Ending.Hung("too slow"));
    return new Object[][] {
      {"1 run in 100", ABSENT, at(0.01), 1},
      {"1 in 10", ABSENT, at(0.1), 1},
      {"1 in 2", ABSENT, at(0.5), 1},
      {"1 in 100, repeated", ABSENT, at(0.01), 100},
      {"an early run", ABSENT, once(), 1},
      {"a byte here or there", ABSENT, wandering(0.5), 1},
      {"short bursts", ABSENT, bursts(3), 1},
      {"long bursts, repeated", ABSENT, bursts(100), 100},
      {"every other dispatch", ABSENT, every(2), 1},
      {"every fourth", ABSENT, every(4), 1},
      {"a wrong byte here or there", KNOWN, wandering(0.5), 1},
      {"deadlines", ABSENT, ending(0.3, hangs), 1},
    };
  }

  @Test(dataProvider = "shared")
  public void sidesThatAreAlikeDoNotFail(String what, Oracle oracle, Noise noise, int repeat) {
    try (Builder builder = new Builder(Duration.ofSeconds(30))) {
      long failures =
          count(
              random -> {
                Consumer<Dispatch> script = noise.apply(random);
                return judge(oracle, script, script, repeat, builder).standing(false)
                    == Standing.FAILED;
              });
      assertThat(failures).as(what).isZero();
    }
  }

  @DataProvider
  Object[][] headsOwn() {
    Consumer<Dispatch> racesElsewhere = run -> run.add("out", 4, run.round);
    return new Object[][] {
      {"every other run", STEADY, (Consumer<Dispatch>) run -> run.add("out", 0, run.round % 2)},
      {
        "1 run in 100",
        STEADY,
        (Consumer<Dispatch>) run -> run.add("out", 0, run.round % 100 == 2 ? 1 : 0)
      },
      {
        "another byte each time",
        STEADY,
        (Consumer<Dispatch>) run -> run.add("out", 4 * (run.round % ELEMENTS), 1)
      },
      {
        "never base's value",
        STEADY,
        (Consumer<Dispatch>) run -> run.add("out", 0, run.round == 1 ? 1 : 2)
      },
      {
        "beside a race of both",
        racesElsewhere,
        racesElsewhere.andThen(run -> run.add("out", 0, run.round % 4 == 0 ? 1 : 0))
      },
    };
  }

  @Test(dataProvider = "headsOwn")
  public void aRaceOfHeadsOwnIsARegression(
      String what, Consumer<Dispatch> base, Consumer<Dispatch> head) {
    try (Builder builder = new Builder(Duration.ofSeconds(30))) {
      assertThat(judge(ABSENT, base, head, 1, builder)).as(what).isEqualTo(Verdict.REGRESSION);
    }
  }

  @Test
  public void aHeadThatAloneHangsOrIsWrongOnceIsARegression() {
    Consumer<Dispatch> hangsOnce =
        run -> run.loss = Optional.<Ending>of(new Ending.Hung("")).filter(end -> run.round == 1);
    Consumer<Dispatch> wrongOnce = run -> run.add("out", 0, run.round == 1 ? 1 : 0);
    try (Builder builder = new Builder(Duration.ofSeconds(30))) {
      assertThat(judge(ABSENT, STEADY, hangsOnce, 1, builder)).isEqualTo(Verdict.REGRESSION);
      assertThat(judge(KNOWN, STEADY, wrongOnce, 1, builder)).isEqualTo(Verdict.REGRESSION);
    }
  }
}
