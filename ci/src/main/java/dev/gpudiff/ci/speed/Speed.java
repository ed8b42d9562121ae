package dev.gpudiff.ci.speed;

import dev.gpudiff.ci.Tool;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.results.ExitCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints each benchmark's ratio, its spread, the seconds behind it, and its target. */
@Command(name = "ci/speed", description = "Measure runs against their baselines.")
public final class Speed implements Callable<Integer> {
  private enum Benchmark {
    RUN,
    CORPUS,
    AGAIN,
    START,
    LARGE,
    SCALING,
    MEMORY
  }

  @Parameters(
      paramLabel = "PATH-or-GLOB",
      description = "The cases of run and again (default: the built-in suite).")
  private List<String> cases = new ArrayList<>();

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "Some of: ${COMPLETION-CANDIDATES}.")
  private List<Benchmark> only = new ArrayList<>();

  @Option(names = "--rounds", paramLabel = "N", description = "Of each benchmark (default: 3).")
  private int rounds = 3;

  @Option(
      names = "--driver",
      paramLabel = "MANIFEST",
      description = "The driver (default: Debian's lavapipe).")
  private Path manifest = Path.of("/usr/share/vulkan/icd.d/lvp_icd.x86_64.json");

  @Option(
      names = "--large",
      paramLabel = "CASE",
      description = "The case of large (default: the large shader, which takes a while to import).")
  private @Nullable String large;

  @Option(
      names = "--corpus",
      paramLabel = "DIR",
      description = "The cases of corpus, such as a wave size's folder from ci/make corpus.")
  private @Nullable String corpus;

  @Option(names = "--memory-cases", paramLabel = "N", description = "Of memory (default: 20000).")
  private int memoryCases = 20_000;

  @Option(names = "--launcher", paramLabel = "FILE", description = "The gpudiff command.")
  private Path launcher = Path.of("gpudiff").toAbsolutePath();

  @Option(names = "--root", paramLabel = "DIR", description = "The checkout.")
  private Path root = Path.of("");

  @Option(names = "--scratch", paramLabel = "DIR", description = "Where to put working files.")
  private Path scratch = Path.of(System.getProperty("java.io.tmpdir"));

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private Speed() {}

  /** Runs the benchmarks and exits. */
  public static void main(String[] arguments) {
    System.exit(Tool.of(new Speed()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Rig rig = new Rig(launcher, manifest, scratch, Math.max(1, rounds));
    System.out.println(manifest.getFileName() + ", " + Threads.cores() + " cores");
    WholeRuns runs = new WholeRuns(rig, cases);
    runs.settle();
    for (Benchmark benchmark :
        only.isEmpty() ? EnumSet.allOf(Benchmark.class) : EnumSet.copyOf(only)) {
      switch (benchmark) {
        case RUN -> System.out.println(runs.overBareLoop());
        case CORPUS ->
            System.out.println(
                corpus == null
                    ? "the corpus over the bare loop: NOT MEASURED, for want of --corpus"
                    : new WholeRuns(rig, List.of(corpus)).overBareLoop());
        case AGAIN -> System.out.println(runs.secondRun());
        case START -> System.out.println(runs.oneCase());
        case LARGE ->
            System.out.println(
                LargeModule.toVerdict(
                    rig, root, large == null ? LargeModule.imported(rig, root) : large));
        case SCALING -> Scaling.tenfold(rig, System.out::println);
        case MEMORY -> System.out.println(PeakMemory.growth(rig, memoryCases));
      }
    }
    return ExitCode.OK;
  }
}
