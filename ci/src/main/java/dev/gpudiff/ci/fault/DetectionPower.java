package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.ci.Tool;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.SideSettings;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Labels;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints what became of each fault of a seeded sample, and then the share that was caught. */
@Command(name = "ci/faults", description = "Plant faults in the recompiler, and count the catches.")
public final class DetectionPower implements Callable<Integer> {
  @Mixin private Ground ground = new Ground();

  @Option(names = "--seed", paramLabel = "N", description = "Picks the faults (default: 1).")
  private long seed = 1;

  @Option(names = "--count", paramLabel = "N", description = "How many (default: 1000).")
  private int count = 1000;

  @Option(names = "--only", paramLabel = "REGEX", description = "Pick among the faults that match.")
  private Pattern only = Pattern.compile("");

  @Option(
      names = "--survivors-of",
      paramLabel = "FILE",
      description = "Pick among the faults that an earlier output of this build says survived.")
  private @Nullable Path earlier;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "Stop after so long. A fault that is not caught by then survived.")
  private int seconds = Integer.MAX_VALUE;

  private final PrintWriter out;

  DetectionPower(PrintWriter out) {
    this.out = out;
  }

  /** Runs the measurement and exits. */
  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    System.exit(Tool.of(new DetectionPower(out)).execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    Instant deadline = Instant.now().plusSeconds(seconds);
    FaultyRecompiler recompiler = new FaultyRecompiler();
    List<Fault> faults = new ArrayList<>(recompiler.faults());
    faults.removeIf(fault -> !only.matcher(fault.toString()).find());
    Leads leads = new Leads();
    if (earlier != null) {
      String outcomes = "\n" + InputFiles.text(earlier);
      leads.read(outcomes);
      faults.removeIf(fault -> !outcomes.contains("\n" + fault + " | survived"));
    }
    Collections.shuffle(faults, new Random(seed));
    List<Fault> sample = faults.subList(0, Math.min(count, faults.size()));
    out.printf("%d of %d faults, seed %d%n", sample.size(), faults.size(), seed);

    try (DeviceSet set = ground.open(out);
        Builder builder = new Builder(SideSettings.DEFAULTS.recompileLimit())) {
      // SwiftShader compiles fastest.
      List<Bench> benches =
          set.devices().stream()
              .sorted(Comparator.comparing(device -> !device.info().driver().equals("swiftshader")))
              .map(device -> device.usesGpu() ? new GuardedGpu(device, true) : device)
              .map(device -> new Bench(device, builder, Survey.NONE, 1))
              .toList();
      Hunt hunt = new Hunt(recompiler, sample, ground.cases(), benches);
      summarise(hunt.run(deadline, leads, out::println));
      hunt.brokenTraps().forEach(why -> out.println("with no fault, " + why));
      set.allProblems().forEach(out::println);
      return set.allProblems().isEmpty() ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
    }
  }

  private void summarise(List<Outcome> outcomes) {
    out.println();
    for (Fate fate : Fate.values()) {
      out.printf("%5d %s%n", outcomes.stream().filter(each -> each.fate() == fate).count(), fate);
    }
    out.printf(
        "%5d of the survivors have cases untried%n",
        outcomes.stream().filter(each -> each.untried() > 0).count());
    for (Fault.Kind kind : Fault.Kind.values()) {
      printShare(
          Labels.of(kind), outcomes.stream().filter(each -> each.fault().kind() == kind).toList());
    }
    printShare("all", outcomes);
  }

  private void printShare(String label, List<Outcome> outcomes) {
    long caught = outcomes.stream().filter(each -> each.fate().isCaught()).count();
    if (!outcomes.isEmpty()) {
      out.printf(
          Locale.ROOT,
          "%s: %d of %d caught (%.1f%%)%n",
          label,
          caught,
          outcomes.size(),
          100.0 * caught / outcomes.size());
    }
  }
}
