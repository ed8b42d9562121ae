package dev.gpudiff.ci.campaign;

import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.generate.Generator;
import dev.gpudiff.cases.reference.Outcome;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.Base;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Profiles;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.importer.generate.SideAcceptor;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.recompiler.Change;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.results.SideResult;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Random guest programs, through a recompiler, against the reference. */
final class Programs {
  private static final String HOST_FLOATS = "native-floats";
  private static final int HOST_FLOATS_PERCENT = 10;
  private static final int LENGTH = 12;

  private Programs() {}

  /**
   * The built-in recompiler, under random switches. Vulkan leaves the host's floats too loose for
   * the reference to judge, so with those only a crash or a hang is a difference.
   */
  record BuiltIn(Builder builder, Survey survey) implements Source {
    @Override
    public String name() {
      return "programs";
    }

    @Override
    public List<Tried> attempt(Device device, long seed, Path evidence) {
      SplittableRandom random = new SplittableRandom(seed);
      boolean hostFloats = random.nextInt(100) < HOST_FLOATS_PERCENT;
      String switches =
          Changes.all().stream()
              .map(change -> (isOn(change, hostFloats, random) ? "+" : "-") + change.name())
              .collect(Collectors.joining(","));
      CaseSource.Text program = new Generator(seed, LENGTH).generate(0);
      Trial trial =
          run(
              new Bench(device, builder, survey, 1),
              program,
              BuiltinSide.parse("builtin:" + switches));
      Observation head = trial.judgement().head();
      if (hostFloats ? head.misbehaved() : head.isWrong()) {
        return List.of(difference(trial, program, evidence));
      }
      return List.of(
          Tried.of(
              trial.result(),
              head.gaveOutput() && !hostFloats ? Outcome.RIGHT : Outcome.UNCHECKED,
              ""));
    }

    private static boolean isOn(Change change, boolean hostFloats, SplittableRandom random) {
      return change.name().equals(HOST_FLOATS)
          ? hostFloats
          : random.nextInt(4) < (change.onByDefault() ? 2 : 1);
    }
  }

  /**
   * Another recompiler, which has faults of its own. Its wrong bytes are a difference only if
   * another device gets the right ones from the same module.
   */
  record Outside(Builder builder, Survey survey, RecompilerSide side) implements Source {
    @Override
    public String name() {
      return "outside";
    }

    @Override
    public List<Tried> attempt(Device device, long seed, Path evidence) {
      CaseSource.Text program =
          new Generator(seed, LENGTH).within(new SideAcceptor(List.of(side), builder)).generate(0);
      Trial trial = run(new Bench(device, builder, survey, 1), program, side);
      Observation head = trial.judgement().head();
      if (head.isWrong()
          && head.result().runs() > 0
          && survey.devices().stream()
              .anyMatch(other -> other != device && isRight(trial, other))) {
        return List.of(difference(trial, program, evidence));
      }
      return List.of(
          Tried.of(
              trial.result(),
              head.gaveOutput() && !head.isWrong() ? Outcome.RIGHT : Outcome.UNCHECKED,
              ""));
    }

    private static boolean isRight(Trial trial, Device other) {
      return trial.build() instanceof Build.Ready ready
          && Profiles.unmet(
                  trial.bench().device().profile(), ready.binding().layout(), other.profile())
              .isEmpty()
          && trial.bench().on(other).observe(trial.oracle(), ready).result().state()
              == SideResult.State.RIGHT;
    }
  }

  private static Trial run(Bench bench, CaseSource program, RecompilerSide side) {
    return bench.judge(Oracle.of(program.load()), new Sides(Base.NONE, side));
  }

  private static Source.Tried difference(Trial trial, CaseSource.Text program, Path evidence) {
    if (!trial.result().quirks().isEmpty()) {
      return Source.Tried.of(
          trial.result(), Source.Outcome.KNOWN, String.join(" ", trial.result().quirks()));
    }
    String side = trial.sides().head().info().name();
    Ledger.write(
        Path.of(evidence + CaseFiles.SUFFIX),
        "# Reduce it with --head " + side + "\n" + program.text());
    return Source.Tried.of(trial.result(), Source.Outcome.DIFFERENCE, trial.result().reason());
  }
}
