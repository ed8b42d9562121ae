package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.Case;
import dev.gpudiff.ci.Tool;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.report.TerminalReport;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the recompiler against itself, with no cache, and prints each verdict that fails. */
@Command(
    name = "ci/check false-alarms",
    description = "Count the failing verdicts between equal sides.")
public final class FalseAlarms implements Callable<Integer> {
  /**
   * The same modules. Vulkan ignores the value of a constant that a module lacks, but it gives this
   * side a pipeline and a dispatch of its own.
   */
  private record Twin(RecompilerSide original) implements RecompilerSide {
    private static final int UNUSED_CONSTANT = 0xffff;

    @Override
    public SideInfo info() {
      return original.info();
    }

    @Override
    public Recompilation recompile(Case subject, DeviceProfile device) {
      Recompilation answer = original.recompile(subject, device);
      if (!(answer instanceof Recompilation.Compiled compiled)) {
        return answer;
      }
      Layout old = compiled.layout();
      Map<Integer, Integer> constants = new TreeMap<>(old.specialization());
      constants.put(UNUSED_CONSTANT, 0);
      Layout layout =
          new Layout(
              old.buffers(), old.pushConstants(), constants, old.groups(), old.subgroupSize());
      return new Recompilation.Compiled(compiled.spirv(), layout, compiled.rewrites());
    }
  }

  @Mixin private Ground ground = new Ground();

  @Option(names = "--runs", paramLabel = "N", description = "How many (default: 10).")
  private int runs = 10;

  private final PrintWriter out;

  FalseAlarms(PrintWriter out) {
    this.out = out;
  }

  /** Runs the measurement and exits, with 0 if every run would have. */
  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    System.exit(Tool.of(new FalseAlarms(out)).execute(arguments));
  }

  @Override
  public Integer call() {
    RecompilerSide side = BuiltinSide.parse("builtin");
    Workload workload = Workload.of(ground.cases());
    Sides sides = new Sides(side, new Twin(side));
    int exitCode = ExitCode.OK;
    for (int count = 1; count <= runs; count++) {
      try (Engine engine = new Engine(Setup.of(ground.open(out)).withQuirks(Registry.builtIn()))) {
        RunResults results = engine.run(workload, sides);
        Gate.Decision decision = Gate.LENIENT.decide(results);
        if (decision.exitCode() != ExitCode.OK) {
          TerminalReport.lines(results, decision).forEach(out::println);
          exitCode = decision.exitCode();
        }
        long apart = results.results().stream().filter(CaseResult::modulesDiffer).count();
        out.println("run " + count + ": " + results.tally() + "; " + apart + " dispatched apart");
      }
    }
    return exitCode;
  }
}
