package dev.gpudiff.ci.campaign;

import dev.gpudiff.cases.reference.Outcome;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Prober;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.harness.quirk.DriverRange;
import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.ProbeModule;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.QuirkText;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.spirv.SpirvOptimizer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Random expressions over integers of 8 to 64 bits, floats of 16 to 64, and their vectors, with
 * branches, loops and arrays. No recompiler touches them. A difference is shrunk to a quirk's
 * draft. What a device's known quirks cover is not drawn for it, as that would hide all else.
 */
final class Expressions implements Source {
  private static final int OUTPUTS = 3;
  private static final int OPTIMIZED_PERCENT = 15;

  private final Survey survey;
  private final Map<List<Object>, Optional<Quirk>> coverings = new ConcurrentHashMap<>();

  /** A device, with or without spirv-opt in front of it. */
  private record Route(Device device, boolean optimizes) {
    Seen run(List<Expression> dwords) {
      ExpressionModule module = new ExpressionModule(dwords);
      ProbeModule probe = module.probe();
      Job plain = probe.job(module.rows(), 0);
      Job job =
          optimizes ? plain.withModule(SpirvOptimizer.optimize(plain.shader().spirv())) : plain;
      Ending ending = device.probe(job);
      List<List<Integer>> outputs =
          ending instanceof Ending.Completed done ? probe.rows(done, Expression.ROWS) : List.of();
      return new Seen(this, dwords, module, job, new Prober.Rows(ending, outputs));
    }
  }

  private record Seen(
      Route route, List<Expression> dwords, ExpressionModule module, Job job, Prober.Rows rows) {
    Stream<Expression> parts() {
      return dwords.stream().flatMap(each -> each.parts().stream());
    }

    /** spirv-opt folds some signed operations as unsigned ones, which is no fault of a driver. */
    boolean isMisfolded() {
      return route.optimizes()
          && parts().anyMatch(part -> part.label().matches("(S|ConvertS).*/constant"));
    }

    boolean wasDispatched() {
      return rows.label() != ProbeResult.Ending.NOT_RUN;
    }

    List<List<Integer>> wanted() {
      List<List<long[]>> values = dwords.stream().map(each -> each.values().orElseThrow()).toList();
      return IntStream.range(0, Expression.ROWS)
          .mapToObj(row -> values.stream().map(each -> (int) each.get(row)[0]).toList())
          .toList();
    }

    boolean isWrong() {
      return wasDispatched() && !rows.outputs().equals(wanted());
    }
  }

  Expressions(Survey survey) {
    this.survey = survey;
  }

  @Override
  public String name() {
    return "expressions";
  }

  @Override
  public List<Tried> attempt(Device device, long seed, Path evidence) {
    SplittableRandom random = new SplittableRandom(seed);
    Route route = new Route(device, random.nextInt(100) < OPTIMIZED_PERCENT);
    ExpressionDraw draw =
        new ExpressionDraw(
            random,
            device.profile().features().stream().map(Labels::of).collect(Collectors.toSet()));
    Predicate<Expression> avoided = part -> covering(device, part).isPresent();
    Seen seen = route.run(Stream.generate(() -> draw.output(avoided)).limit(OUTPUTS).toList());
    int[] words = seen.job().shader().spirv();
    String hash = Sha256.of(Dwords.toBytes(words));
    if (seen.isWrong()) {
      Seen smallest = reduce(seen);
      Optional<String> known =
          smallest.isMisfolded()
              ? Optional.of("spirv-opt")
              : smallest
                  .parts()
                  .flatMap(part -> covering(device, part).stream())
                  .findFirst()
                  .map(Quirk::name);
      return List.of(
          known.isPresent()
              ? new Tried(hash, words.length, Outcome.KNOWN, known.get())
              : new Tried(hash, words.length, Outcome.DIFFERENCE, draft(smallest, evidence)));
    }
    Outcome outcome = seen.wasDispatched() ? Outcome.RIGHT : Outcome.NOT_DISPATCHED;
    return List.of(new Tried(hash, words.length, outcome, seen.rows().ending().why()));
  }

  private Optional<Quirk> covering(Device device, Expression part) {
    return coverings.computeIfAbsent(
        List.of(device, part.label()),
        key ->
            Stream.concat(
                    survey.quirksOn(device, ProbeResult.Status::fired).stream(),
                    // A probe that may hang a GPU has not run, so the registry's word is taken.
                    survey.registry().quirks().stream()
                        .filter(
                            quirk ->
                                quirk.probe().hazardous()
                                    && quirk.drivers().contains(device.info().driver())))
                .filter(quirk -> quirk.kind() != Quirk.Kind.ALLOWED && quirk.covers(part.label()))
                .findFirst());
  }

  /** A hang takes too long to be shrunk. */
  private static Seen reduce(Seen seen) {
    ProbeResult.Ending symptom = seen.rows().label();
    if (symptom == ProbeResult.Ending.HUNG) {
      return seen;
    }
    Route first = seen.route();
    Route direct = new Route(first.device(), false);
    Route route = first.optimizes() && direct.run(seen.dwords()).isWrong() ? direct : first;
    Predicate<List<Expression>> showsFault =
        dwords -> {
          Seen again = route.run(dwords);
          return again.rows().label() == symptom && again.isWrong();
        };
    List<Expression> dwords = Shrinking.of(seen.dwords(), showsFault);
    Seen smallest = route.run(dwords);
    return smallest.isWrong() ? smallest : seen;
  }

  /** Writes a draft, and says what is in it. */
  private static String draft(Seen seen, Path evidence) {
    Route route = seen.route();
    List<List<Integer>> wanted = seen.wanted();
    List<List<Integer>> actual = seen.rows().outputs();
    int row =
        IntStream.range(0, actual.size())
            .filter(at -> !actual.get(at).equals(wanted.get(at)))
            .findFirst()
            .orElse(0);
    String about =
        seen.parts()
                .filter(each -> !each.operands.isEmpty())
                .map(Expression::label)
                .distinct()
                .collect(Collectors.joining(" ", route.optimizes() ? "after spirv-opt: " : "", " "))
            + seen.rows().ending().why();
    ProbeResult.Ending symptom = seen.rows().label();
    List<List<Integer>> alone = List.of(seen.module().rows().get(row));
    if (!actual.isEmpty()
        && new Prober(route.device(), Cache.NONE)
            .run(seen.module().probe(), alone)
            .outputs()
            .equals(List.of(wanted.get(row)))) {
      about += "(not with this row alone)";
    }
    Probe probe =
        new Probe(
            seen.module().probe(),
            seen.module().rows().get(row),
            wanted.get(row),
            actual.isEmpty() ? List.of() : actual.get(row),
            symptom,
            actual.isEmpty());
    DeviceInfo device = route.device().info();
    QuirkText.writeDraft(
        new Quirk(
            "",
            about.strip(),
            Quirk.Kind.DRIVER_BUG,
            List.of(
                new DriverRange(device.driver(), device.driverVersion(), device.driverVersion())),
            List.of(),
            List.of(),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            Optional.empty(),
            /* rare= */ true,
            probe),
        Path.of(evidence + Registry.SUFFIX));
    return about;
  }
}
