package dev.gpudiff.ci.campaign;

import dev.gpudiff.ci.Tool;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.SidePair;
import dev.gpudiff.harness.side.SideSettings;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ExitCode;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Gives each device modules of its own, and goes on where the last run stopped. */
@Command(
    name = "ci/campaign",
    description =
        "Hunt for drivers' bugs with random modules. Exit 1 if the folder holds a difference.")
public final class Campaign implements Callable<Integer> {
  /** An attempt that is still to be made, and how far through its source's count it lies. */
  private record Due(Device device, Source source, int number, double progress) {}

  @Parameters(paramLabel = "DIR", description = "Keep the ledger and the differences here.")
  private Path folder = Path.of("");

  @Option(names = "--driver", paramLabel = "MANIFEST", description = "As for gpudiff run.")
  private List<String> drivers = new ArrayList<>();

  @Option(names = "--device", paramLabel = "GLOB", description = "As for gpudiff run.")
  private List<String> globs = new ArrayList<>();

  @Option(
      names = "--expressions",
      paramLabel = "N",
      description = "Modules of random expressions, for each device (default: 10000).")
  private int expressions = 10_000;

  @Option(
      names = "--programs",
      paramLabel = "N",
      description = "Random programs through each recompiler, for each device (default: 1000).")
  private int programs = 1000;

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description = "Use another recompiler too, such as exec:COMMAND.")
  private @Nullable String side;

  @Option(
      names = "--shaders",
      arity = "2",
      hideParamSyntax = true,
      paramLabel = "SOURCES CASES",
      description =
          "Run these shaders too, against the cases that 'gpudiff import glsl' made of them.")
  private List<Path> shaders = new ArrayList<>();

  @Option(names = "--seconds", paramLabel = "N", description = "Start no attempt after this time.")
  private int seconds = Integer.MAX_VALUE;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private final PrintWriter out;

  Campaign(PrintWriter out) {
    this.out = out;
  }

  /** Runs a campaign, and exits. */
  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    System.exit(Tool.of(new Campaign(out)).execute(arguments));
  }

  @Override
  public Integer call() {
    Instant deadline = Instant.now().plusSeconds(seconds);
    Ledger ledger = new Ledger(folder);
    DeviceOptions options = DeviceOptions.DEFAULTS;
    try (DeviceSet set =
            Discovery.openNamed(drivers, globs, options, UserCache.locate(), out::println);
        Builder builder = new Builder(options.compileTimeout());
        SidePair sides =
            new SidePair(
                "builtin", Optional.ofNullable(side), SideSettings.DEFAULTS, out::println)) {
      Survey survey = Survey.of(Registry.builtIn(), set.devices(), Cache.NONE);
      Map<Source, Integer> counts = new LinkedHashMap<>();
      counts.put(new Expressions(survey), expressions);
      counts.put(new Programs.BuiltIn(builder, survey), programs);
      if (side != null) {
        counts.put(new Programs.Outside(builder, survey, sides.head()), programs);
      }
      if (!shaders.isEmpty()) {
        counts.put(new Shaders(shaders.get(0), shaders.get(1)), 1);
      }
      Threads.map(
          due(ledger, set.devices(), counts),
          2 * Threads.cores(),
          each -> Instant.now().isBefore(deadline) && attempt(ledger, each));
      Map<Source.Outcome, Long> totals = ledger.report(out);
      set.allProblems().forEach(problem -> out.println("ci/campaign: " + problem));
      if (totals.containsKey(Source.Outcome.DIFFERENCE)) {
        return ExitCode.FAILED;
      }
      return set.allProblems().isEmpty() && totals.containsKey(Source.Outcome.RIGHT)
          ? ExitCode.OK
          : ExitCode.COULD_NOT_TEST;
    }
  }

  /** Devices and sources take turns, so that a run which is cut short has some of each. */
  private static List<Due> due(Ledger ledger, List<Device> devices, Map<Source, Integer> counts) {
    List<Due> due = new ArrayList<>();
    for (Device device : devices) {
      counts.forEach(
          (source, count) -> {
            Set<Integer> done = ledger.done(device.info(), source);
            IntStream.range(0, count)
                .filter(number -> !done.contains(number))
                .forEach(
                    number -> due.add(new Due(device, source, number, (double) number / count)));
          });
    }
    due.sort(Comparator.comparingDouble(Due::progress));
    return due;
  }

  /** Returns whether the device was still there for it. If not, it is left for the next run. */
  private static boolean attempt(Ledger ledger, Due due) {
    DeviceInfo device = due.device().info();
    if (due.device().retirement().isPresent()) {
      return false;
    }
    long seed =
        Integer.toUnsignedLong(Ledger.nameOf(device).hashCode()) << Integer.SIZE - 1 | due.number();
    Path evidence = ledger.evidence(device, due.source(), due.number());
    ledger.add(
        device, due.source(), due.number(), due.source().attempt(due.device(), seed, evidence));
    return true;
  }
}
