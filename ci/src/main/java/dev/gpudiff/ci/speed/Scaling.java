package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.ci.speed.SyntheticCases.Work;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.ResultsJson;
import dev.gpudiff.spirv.SpirvTools;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Times all of a run but the driver, on an input and on one ten times as large. */
final class Scaling {
  private static final int MEBIBYTE = 1 << 20;
  private static final int TIMES = 10;
  private static final int TARGET = 12;

  /** Asks the real device once for each job, so that a later run waits for no driver. */
  private record Remembering(Device real, Map<String, Ending> outcomes) implements Device {
    @Override
    public DeviceInfo info() {
      return real.info();
    }

    @Override
    public DeviceProfile profile() {
      return real.profile();
    }

    @Override
    public Ending dispatch(Job job) {
      List<Integer> sizes = job.buffers().stream().map(Resource.Buffer::size).toList();
      return outcomes.computeIfAbsent(job.pipelineKey() + sizes, key -> real.dispatch(job));
    }

    @Override
    public Optional<String> retirement() {
      return real.retirement();
    }

    @Override
    public void close() {
      real.close();
    }
  }

  private final Rig rig;
  private final DeviceSet devices;

  private Scaling(Rig rig, DeviceSet real) {
    this.rig = rig;
    Device device = new Remembering(real.devices().get(0), new ConcurrentHashMap<>());
    devices = new DeviceSet(List.of(device), List.of(), real.options());
  }

  /** Hands on each ratio as soon as it is known. */
  static void tenfold(Rig rig, Consumer<Ratio> out) throws IOException, InterruptedException {
    try (DeviceSet real = rig.openDevice()) {
      Scaling scaling = new Scaling(rig, real);
      out.accept(scaling.ofRuns("cases", times -> new SyntheticCases(100 * times, 128)));
      out.accept(scaling.ofRuns("memory", times -> new SyntheticCases(1, 4 * MEBIBYTE * times)));
      for (Work work : Work.values()) {
        scaling.ofInstructions(work, out);
      }
    }
  }

  private Ratio ofRuns(String what, IntFunction<SyntheticCases> scaled)
      throws IOException, InterruptedException {
    String small = scaled.apply(1).writeTo(rig.newFolder());
    String large = scaled.apply(TIMES).writeTo(rig.newFolder());
    run(small);
    run(large);
    return of(what, () -> run(small), () -> run(large));
  }

  /** No device takes part, since a software driver would need minutes for a long program. */
  private void ofInstructions(Work work, Consumer<Ratio> out)
      throws IOException, InterruptedException {
    String small = new SyntheticCases(1, work, 1000, 128).writeTo(rig.newFolder());
    String large = new SyntheticCases(1, work, 1000 * TIMES, 128).writeTo(rig.newFolder());
    List<int[]> smallModules = modules(small);
    List<int[]> largeModules = modules(large);
    String what = "instructions, " + Labels.of(work);
    out.accept(of(what + ", in our stages", () -> modules(small), () -> modules(large)));
    out.accept(
        of(
            what + ", in SPIRV-Tools' validator",
            () -> validate(smallModules),
            () -> validate(largeModules)));
  }

  /**
   * The small input is timed ten times in a row, and counts a tenth of that. Alone, it would end
   * before its garbage was collected.
   */
  private Ratio of(String what, Ratio.Task small, Ratio.Task large)
      throws IOException, InterruptedException {
    Ratio.Task inARow =
        () -> {
          for (int count = 0; count < TIMES; count++) {
            small.run();
          }
        };
    inARow.run();
    return Ratio.interleaved("ten times the " + what, TARGET, rig.rounds(), large, inARow)
        .withBaselineOver(TIMES);
  }

  /** Loads a folder's case, runs the reference, and has both sides recompile it. */
  private List<int[]> modules(String folder) throws IOException {
    Case subject = CaseSelection.select(List.of(folder)).get(0).load();
    if (!(Reference.run(subject) instanceof ReferenceResult.Finished)) {
      throw new IOException("the reference did not finish " + folder);
    }
    List<int[]> modules = new ArrayList<>();
    for (RecompilerSide side : List.of(WholeRuns.BASE, WholeRuns.HEAD)) {
      Recompilation made = side.recompile(subject, devices.devices().get(0).profile());
      if (!(made instanceof Recompilation.Compiled compiled)) {
        throw new IOException("no module: " + made);
      }
      modules.add(compiled.spirv());
    }
    return modules;
  }

  private static void validate(List<int[]> modules) throws IOException {
    for (int[] module : modules) {
      Optional<String> complaint = SpirvTools.validate(module);
      if (complaint.isPresent()) {
        throw new IOException("an invalid module: " + complaint.get());
      }
    }
  }

  private void run(String folder) throws IOException {
    Workload workload = Workload.of(CaseSelection.select(List.of(folder)));
    RunResults results =
        new Engine(Setup.of(devices)).run(workload, new Sides(WholeRuns.BASE, WholeRuns.HEAD));
    ResultsJson.write(results, rig.newFolder().resolve("results.json"));
    if (results.tally().passed() != workload.size()) {
      throw new IOException("the run did not pass: " + results.tally());
    }
  }
}
