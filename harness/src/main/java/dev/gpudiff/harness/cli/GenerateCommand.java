package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.generate.Acceptor;
import dev.gpudiff.cases.generate.Generator;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.importer.generate.SideAcceptor;
import dev.gpudiff.harness.importer.generate.Steering;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.SidePair;
import dev.gpudiff.results.ExitCode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes random cases. */
@Command(
    name = "generate",
    description = "Write seeded random cases that end, have no race and are fully determined.")
final class GenerateCommand extends Subcommand {
  private static final int MOST_CASES = 100_000;

  @Option(names = "--seed", paramLabel = "N", description = "Names the series (default: 1).")
  private long seed = 1;

  @Option(names = "--count", paramLabel = "N", description = "How many cases (default: 100).")
  private int count = 100;

  @Option(
      names = "--length",
      paramLabel = "N",
      description =
          "About how many instructions of work each has (default: "
              + Generator.DEFAULT_LENGTH
              + ").")
  private int length = Generator.DEFAULT_LENGTH;

  @Option(
      names = "--change",
      paramLabel = "NAME",
      description = "Write only programs whose module this change or rule alters.")
  private @Nullable String change;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Write the cases here.")
  private Path out = Path.of("");

  @Option(
      names = "--base",
      paramLabel = "SIDE",
      description = "Write only programs that this side accepts.")
  private @Nullable String base;

  @Option(
      names = "--head",
      paramLabel = "SIDE",
      description = "Write only programs that this side accepts too.")
  private @Nullable String head;

  @Mixin private BuildOptions buildOptions = new BuildOptions();

  @Override
  public Integer call() {
    requireWithin("--count", count, MOST_CASES);
    requireWithin("--length", length, Generator.LONGEST);
    try (OutputFolder folder = new OutputFolder(out);
        SidePair pair =
            new SidePair(
                Objects.requireNonNullElse(base, "builtin"),
                Optional.of(Objects.requireNonNullElse(head, "builtin")),
                buildOptions.settings(),
                this::notice);
        Builder builder = new Builder(buildOptions.settings().recompileLimit());
        Progress progress = new Progress("cases", count, err())) {
      Acceptor acceptor = new SideAcceptor(named(pair), builder);
      IntFunction<CaseSource.Text> series =
          change == null
              ? new Generator(seed, length).within(acceptor)::generate
              : new Steering(change, seed, length, acceptor)::generate;
      List<CaseSource.Text> cases =
          Threads.map(
              IntStream.range(0, count).boxed().toList(),
              Threads.cores(),
              number -> {
                CaseSource.Text source = series.apply(number);
                progress.step();
                return source;
              });
      cases.forEach(
          source ->
              folder.addFile(
                  source.name() + CaseFiles.SUFFIX,
                  source.text().getBytes(StandardCharsets.UTF_8)));
      folder.commit();
    }
    print(count + (count == 1 ? " case in " : " cases in ") + out);
    return ExitCode.OK;
  }

  /** Starts the sides that were named. */
  private List<RecompilerSide> named(SidePair pair) {
    List<RecompilerSide> sides = new ArrayList<>();
    if (base != null) {
      sides.add(pair.base());
    }
    if (head != null) {
      sides.add(pair.head());
    }
    return sides;
  }

  private static void requireWithin(String option, int value, int most) {
    if (value < 1 || value > most) {
      throw new InputException(option + " must be from 1 to " + most + ", not " + value);
    }
  }
}
