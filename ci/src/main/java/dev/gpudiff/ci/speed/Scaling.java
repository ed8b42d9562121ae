package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.CaseSelection;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.ci.speed.SyntheticCases.Work;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Outcome;
import dev.gpudiff.harness.run.Run;
import dev.gpudiff.harness.run.Shard;
import dev.gpudiff.harness.run.Sides;
import dev.gpudiff.harness.run.Workload;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.recompiler.api.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;

/** Times all of a run but the driver, on an input and on one ten times as large. */
final class Scaling {
  private static final int MEBIBYTE = 1 << 20;

  /** Asks the real device once for each job, so that a later run waits for no driver. */
  private record Remembering(Device real, Map<String, Outcome> outcomes) implements Device {
    @Override
    public DeviceInfo info() {
      return real.info();
    }

    @Override
    public DeviceProfile profile() {
      return real.profile();
    }

    @Override
    public Outcome dispatch(Job job) {
      List<Integer> sizes = job.buffers().stream().map(Job.Buffer::size).toList();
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

  /** What is timed, on a folder of cases. */
  private interface Stages {
    void run(String folder) throws IOException;
  }

  private final Rig rig;
  private final DeviceSet devices;

  private Scaling(Rig rig, DeviceSet real) {
    this.rig = rig;
    Device device = new Remembering(real.devices().get(0), new ConcurrentHashMap<>());
    devices = new DeviceSet(List.of(device), List.of(), real.options());
  }

  static List<Ratio> tenfold(Rig rig) throws IOException, InterruptedException {
    try (DeviceSet real = rig.openDevice()) {
      Scaling scaling = new Scaling(rig, real);
      List<Ratio> ratios = new ArrayList<>();
      ratios.add(scaling.of("cases", times -> new SyntheticCases(100 * times, 128), scaling::run));
      ratios.add(
          scaling.of("memory", times -> new SyntheticCases(1, 4 * MEBIBYTE * times), scaling::run));
      for (Work work : Work.values()) {
        ratios.add(
            scaling.of(
                "instructions, " + Labels.of(work),
                times -> new SyntheticCases(1, work, 1000 * times, 128),
                scaling::prepare));
      }
      return ratios;
    }
  }

  private Ratio of(String what, IntFunction<SyntheticCases> scaled, Stages stages)
      throws IOException, InterruptedException {
    String small = scaled.apply(1).writeTo(rig.newFolder());
    String large = scaled.apply(10).writeTo(rig.newFolder());
    for (String folder : List.of(small, large, small, large)) {
      stages.run(folder);
    }
    return Ratio.interleaved(
        "ten times the " + what,
        12,
        rig.rounds(),
        () -> stages.run(large),
        () -> stages.run(small));
  }

  /** The stages that read a program. A software driver would take minutes to compile a long one. */
  private void prepare(String folder) throws IOException {
    Case subject = CaseSelection.select(List.of(folder)).get(0).load();
    if (!(Reference.run(subject) instanceof ReferenceResult.Finished)) {
      throw new IOException("the reference did not finish " + folder);
    }
    try (Builder builder = new Builder(devices.options().compileTimeout())) {
      for (Side side : WholeRuns.DEFAULT_SIDES) {
        if (builder.build(side, subject, devices.devices().get(0).profile())
            instanceof Build.Missing missing) {
          throw new IOException("no module: " + missing.result().detail());
        }
      }
    }
  }

  private void run(String folder) throws IOException {
    Workload workload = Workload.load(CaseSelection.select(List.of(folder)), Shard.WHOLE);
    Sides sides = new Sides(WholeRuns.DEFAULT_SIDES.get(0), WholeRuns.DEFAULT_SIDES.get(1));
    RunResults results = new Run(workload, sides, () -> {}).on(devices, 1);
    ResultsJson.write(results, rig.newFolder().resolve("results.json"));
    if (results.tally().passed() != workload.size()) {
      throw new IOException("the run did not pass: " + results.tally());
    }
  }
}
