package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.judge.Comparison;
import dev.gpudiff.harness.judge.Judge;
import dev.gpudiff.harness.judge.Judgement;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tries one subject at a time on one device. It owns none of its parts, and any number of threads
 * may call it at once.
 *
 * @param survey the quirks that may explain wrong bytes; {@link Survey#NONE} saves their dispatches
 * @param repeat how often each module is dispatched at least
 */
public record Bench(Device device, Builder builder, Survey survey, int repeat) {
  /** Returns the same bench around another device. */
  public Bench on(Device other) {
    return new Bench(other, builder, survey, repeat);
  }

  /** Has a side make its job for this device. */
  public Build build(Side side, Subject subject) {
    return side.build(subject, device.profile(), builder);
  }

  /** Dispatches one build, with no cache and no other side. A failure is not run again. */
  public Observation observe(Oracle oracle, Build build) {
    return observe(oracle, build, device, repeat);
  }

  /** Does the same on any device, so many times. */
  public static Observation observe(Oracle oracle, Build build, Device device, int repeat) {
    Dispatcher runs = new Dispatcher(oracle, build, device, Cache.NONE);
    runs.runUpTo(repeat);
    return runs.observation(build);
  }

  /** Gives a subject its verdict as a run would, but with no cache. */
  public Trial judge(Oracle oracle, Sides sides) {
    return judge(
        oracle.allowing(sides.limits()),
        sides,
        sides.build(builder, oracle.subject(), device.profile()),
        Cache.NONE);
  }

  /** Dispatches both sides equally often, and as often as it takes to be sure of a verdict. */
  Trial judge(Oracle oracle, Sides sides, Sides.Builds made, Cache cache) {
    long start = System.nanoTime();
    Started ofHead = start(oracle, sides, sides.head(), made.head(), cache);
    Optional<Started> ofBase =
        made.base()
            .map(
                build ->
                    made.identical() && ofHead.build() == made.head()
                        ? new Started(build, ofHead.runs())
                        : start(oracle, sides, sides.base().side().orElseThrow(), build, cache));
    Sides.Builds builds = new Sides.Builds(ofBase.map(Started::build), ofHead.build());
    Dispatcher head = ofHead.runs();
    Dispatcher base = ofBase.map(Started::runs).orElse(head);
    Optional<Observation> stored = sides.base().stored(oracle, device.info());
    Optional<Observation> before;
    Observation after;
    // A coin says who goes first, so that no rhythm of the machine's falls on one side alone.
    Random coin = new Random(0);
    for (int runs = 2; ; runs++) {
      before = builds.base().map(base::observation).or(() -> stored);
      after = head.observation(builds.head());
      if (runs > repeat
          && runs > new Comparison(oracle, before.orElse(after), after).runsWanted()) {
        break;
      }
      for (Dispatcher side : coin.nextBoolean() ? List.of(base, head) : List.of(head, base)) {
        side.runUpTo(runs);
      }
    }

    QuirkExcuse excuse = new QuirkExcuse(quirksBehind(oracle, builds.head(), after), sides);
    boolean bothBuiltIn = sides.base().isBuiltIn() && sides.head().info().thisBuild();
    Judgement judgement =
        Judgement.of(oracle, before, after, new Judge.Terms(bothBuiltIn, excuse.excusesHead()));
    CaseResult result =
        judgement.result(
            device.info().id(),
            sides.standing(judgement.verdict()),
            excuse.names(),
            builds.base().isPresent() ? !made.identical() : judgement.modulesDiffer(),
            secondsSince(start),
            Stream.concat(Stream.of(builds.head()), builds.base().stream())
                .flatMap(Build::storageImages)
                .toList());
    return new Trial(
        this,
        sides,
        builds.base(),
        builds.head(),
        judgement,
        result.withReason(excuse.addTo(result.verdict(), result.reason())),
        Stream.concat(oracle.notes().stream(), notes(oracle.subject(), base, head).stream())
            .toList(),
        problems(builds, base, head),
        Optional.empty());
  }

  /** A build, and the runs that it has had. */
  private record Started(Build build, Dispatcher runs) {}

  /** Starts to run a build. If the device fails on it, goes on without the parts to blame. */
  private Started start(Oracle oracle, Sides sides, Side side, Build build, Cache cache) {
    Dispatcher runs = new Dispatcher(oracle, build, device, cache);
    // Further repeats wait, to take turns with the other side's.
    int firstRuns = Math.min(repeat, 2);
    runs.start(firstRuns);
    Optional<SideResult> failure = failure(runs, build);
    if (failure.isEmpty()
        || oracle.parts().isEmpty()
        || build.pieces(oracle.guest()).isEmpty()
        || !maySearch(failure.get())) {
      return new Started(build, runs);
    }
    Function<Build.Piece, Optional<SideResult>> test =
        piece -> {
          Build alone =
              new Build.Split(List.of(piece), Map.of(), Optional.empty(), Optional.empty());
          Dispatcher once = new Dispatcher(oracle, alone, device, cache);
          once.start(1);
          return failure(once, alone);
        };
    Build rest =
        new PartSearch(oracle.guest(), sides.builderOf(side, builder, device.profile()), test)
            .without(build, failure.get());
    if (rest != build) {
      runs = new Dispatcher(oracle, rest, device, cache);
      runs.start(firstRuns);
    }
    return new Started(rest, runs);
  }

  private static Optional<SideResult> failure(Dispatcher runs, Build build) {
    return Optional.of(runs.observation(build))
        .filter(seen -> !seen.gaveOutput() || seen.misbehaved())
        .map(Observation::result);
  }

  /** A search by halves would lose a GPU again and again, and retire it. */
  private boolean maySearch(SideResult failure) {
    return switch (failure.state()) {
      case NOT_RUN -> false;
      case CRASHED, HUNG -> device.info().kind() != DeviceInfo.Kind.REAL;
      default -> true;
    };
  }

  /** Only bytes that are wrong in the same way in every run can be a quirk's. */
  private List<Quirk> quirksBehind(Oracle oracle, Build build, Observation head) {
    List<Dispatcher.Share> shares = Dispatcher.shares(oracle, build);
    if (head.result().state() == State.WRONG
        && !head.variation().bytes().intersects(head.wrong())
        && shares.size() == 1) {
      return new QuirkMatcher(survey, oracle, device, shares.get(0), head.output().orElseThrow())
          .explanation();
    }
    return List.of();
  }

  private static List<String> notes(Subject subject, Dispatcher base, Dispatcher head) {
    List<String> strays =
        Stream.concat(base.strays().stream(), head.strays().stream()).distinct().toList();
    return strays.isEmpty()
        ? List.of()
        : List.of(
            "%s went out of range (%s), so it ran with range checks; a side file can give sizes and values."
                .formatted(subject.name(), String.join("; ", strays)));
  }

  /** What neither the module nor its side is to blame for must not pass as a skip. */
  private List<RunResults.Problem> problems(Sides.Builds builds, Dispatcher base, Dispatcher head) {
    Stream<String> ofSides =
        Stream.concat(builds.base().stream(), Stream.of(builds.head()))
            .filter(
                build -> build instanceof Build.Missing && build.result().state() == State.NOT_RUN)
            .map(build -> build.result().detail());
    return Stream.concat(
            ofSides, Stream.of(base, head).flatMap(runs -> runs.unavailability().stream()))
        .map(why -> new RunResults.Problem(device.info().id(), why))
        .toList();
  }

  static double secondsSince(long startNanos) {
    return Duration.ofNanos(System.nanoTime() - startNanos).toMillis() / 1000.0;
  }
}
