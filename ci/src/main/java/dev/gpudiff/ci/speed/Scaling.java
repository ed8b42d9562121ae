package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.format.CaseSource;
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
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Times a run on an input, and on one ten times as large. */
final class Scaling {
  private static final int MEBIBYTE = 1 << 20;
  private static final int TIMES = 10;
  private static final int TARGET = 12;
  private static final int INSTRUCTIONS = 1000;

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
        out.accept(ofInstructions(rig, work));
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

  /**
   * Counts the driver and the validator. It leaves out what a run costs whatever its length, which
   * would flatter the ratio: Java is warm, and the device open. Each program is new to the driver.
   */
  private static Ratio ofInstructions(Rig rig, Work work) throws IOException, InterruptedException {
    try (DeviceSet real = rig.openDevice()) {
      Iterator<CaseSource> small = programs(rig, work, INSTRUCTIONS);
      Iterator<CaseSource> large = programs(rig, work, INSTRUCTIONS * TIMES);
      run(rig, real, List.of(small.next(), large.next()));
      return Ratio.interleaved(
          "ten times the instructions, " + Labels.of(work),
          TARGET,
          rig.rounds(),
          () -> run(rig, real, List.of(large.next())),
          () -> run(rig, real, List.of(small.next())));
    }
  }

  private static Iterator<CaseSource> programs(Rig rig, Work work, int instructions)
      throws IOException {
    SyntheticCases cases = new SyntheticCases(1 + rig.rounds(), work, instructions, 256);
    return CaseSelection.select(List.of(cases.writeTo(rig.newFolder()))).iterator();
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
    return Ratio.interleaved(
            "ten times the " + what + ", driver aside", TARGET, rig.rounds(), large, inARow)
        .withBaselineOver(TIMES);
  }

  private void run(String folder) throws IOException {
    run(rig, devices, CaseSelection.select(List.of(folder)));
  }

  private static void run(Rig rig, DeviceSet devices, List<CaseSource> cases) throws IOException {
    Workload workload = Workload.of(cases);
    RunResults results =
        new Engine(Setup.of(devices)).run(workload, new Sides(WholeRuns.BASE, WholeRuns.HEAD));
    ResultsJson.write(results, rig.newFolder().resolve("results.json"));
    if (results.tally().passed() != workload.size()) {
      throw new IOException("the run did not pass: " + results.tally());
    }
  }
}
