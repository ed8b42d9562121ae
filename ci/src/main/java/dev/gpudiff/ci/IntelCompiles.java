package dev.gpudiff.ci;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.device.CompilerOnly;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.engine.Shard;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.SideResult;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Gives modules to ANV's compiler under Mesa's shim, and dispatches none. */
@Command(name = "ci/intel", description = "Compile the built-in recompiler's modules with ANV.")
public final class IntelCompiles implements Callable<Integer> {
  /** What came of one case on one compiler. */
  private enum Outcome {
    COMPILED,
    UNSUPPORTED,
    FAILED,
    NOT_TRIED
  }

  @Parameters(paramLabel = "PATH-or-GLOB", description = "The cases (default: the built-in suite).")
  private List<String> cases = new ArrayList<>();

  @Option(names = "--shard", paramLabel = "K/N", description = "As for gpudiff run.")
  private String shard = "1/1";

  @Option(
      names = "--driver",
      required = true,
      paramLabel = "BUILD",
      description = "As ci/mesa prints it.")
  private List<String> builds = new ArrayList<>();

  @Option(
      names = "--platform",
      split = ",",
      paramLabel = "NAME",
      defaultValue = "skl,tgl,dg2",
      description = "Mesa's names for Intel's GPUs (default: ${DEFAULT-VALUE}).")
  private List<String> platforms = new ArrayList<>();

  @Option(names = "--shim", required = true, hidden = true)
  private Path shim = Path.of("");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private final PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
  private final RecompilerSide side = BuiltinSide.parse("builtin");

  /** Exits as gpudiff does: 1 if a compiler failed, and 3 if one was not tried. */
  public static void main(String[] arguments) {
    System.exit(Tool.of(new IntelCompiles()).execute(arguments));
  }

  @Override
  public Integer call() {
    List<CaseSource> sources = Shard.parse(shard).of(CaseSelection.select(cases));
    Map<String, CompilerOnly> compilers = new LinkedHashMap<>();
    try (Builder builder = new Builder(DeviceOptions.DEFAULTS.compileTimeout())) {
      for (String build : builds) {
        for (String platform : platforms) {
          CompilerOnly anv =
              CompilerOnly.open(
                  build,
                  "anv",
                  Map.of("LD_PRELOAD", shim.toString(), "INTEL_STUB_GPU_PLATFORM", platform));
          String name = "anv %s on %s".formatted(anv.info().driverVersion(), anv.info().name());
          Optional.ofNullable(compilers.put(name, anv)).ifPresent(CompilerOnly::close);
        }
      }
      List<List<Outcome>> rows =
          Threads.map(
              sources, Threads.cores(), source -> compile(source.load(), builder, compilers));
      return report(List.copyOf(compilers.keySet()), rows);
    } finally {
      compilers.values().forEach(CompilerOnly::close);
    }
  }

  private List<Outcome> compile(Case guest, Builder builder, Map<String, CompilerOnly> compilers) {
    Map<DeviceProfile, Build> built = new HashMap<>();
    List<Outcome> outcomes = new ArrayList<>();
    compilers.forEach(
        (name, anv) -> {
          Build build =
              built.computeIfAbsent(anv.profile(), own -> builder.build(side, guest, own));
          outcomes.add(outcome(guest.name() + " on " + name, build, anv));
        });
    return outcomes;
  }

  private Outcome outcome(String label, Build build, CompilerOnly anv) {
    if (build instanceof Build.Missing missing) {
      out.println(label + ": no module: " + missing.result().detail());
      return missing.result().state() == SideResult.State.UNSUPPORTED
          ? Outcome.UNSUPPORTED
          : Outcome.NOT_TRIED;
    }
    Ending ending = anv.compile(((Build.Ready) build).binding().job()).orElse(null);
    if (ending == null) {
      return Outcome.COMPILED;
    }
    out.println(label + ": " + ending.why());
    if (ending instanceof Ending.Refused) {
      return Outcome.UNSUPPORTED;
    }
    return ending instanceof Ending.Unavailable ? Outcome.NOT_TRIED : Outcome.FAILED;
  }

  private int report(List<String> compilers, List<List<Outcome>> rows) {
    boolean failed = false;
    boolean untested = false;
    for (int index = 0; index < compilers.size(); index++) {
      Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
      for (List<Outcome> row : rows) {
        counts.merge(row.get(index), 1, Integer::sum);
      }
      out.println(
          compilers.get(index)
              + ": "
              + counts.entrySet().stream()
                  .map(count -> count.getValue() + " " + Labels.of(count.getKey()))
                  .collect(Collectors.joining(", ")));
      failed |= counts.containsKey(Outcome.FAILED);
      untested |= counts.containsKey(Outcome.NOT_TRIED) || !counts.containsKey(Outcome.COMPILED);
    }
    out.println("Nothing was dispatched, so no result was checked.");
    return failed ? ExitCode.FAILED : untested ? ExitCode.COULD_NOT_TEST : ExitCode.OK;
  }
}
