package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.CaseSelection;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Outcome;
import dev.gpudiff.harness.run.Run;
import dev.gpudiff.harness.run.Shard;
import dev.gpudiff.harness.run.Sides;
import dev.gpudiff.harness.run.Workload;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.recompiler.api.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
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
      return List.of(
          scaling.of("cases", times -> new SyntheticCases(100 * times, 8, 128)),
          scaling.of("instructions", times -> new SyntheticCases(1, 1000 * times, 128)),
          scaling.of("memory", times -> new SyntheticCases(1, 8, 4 * MEBIBYTE * times)));
    }
  }

  private Ratio of(String what, IntFunction<SyntheticCases> scaled)
      throws IOException, InterruptedException {
    String small = scaled.apply(1).writeTo(rig.newFolder());
    String large = scaled.apply(10).writeTo(rig.newFolder());
    for (String folder : List.of(small, large, small, large)) {
      run(folder);
    }
    return Ratio.interleaved(
        "ten times the " + what, 12, rig.rounds(), () -> run(large), () -> run(small));
  }

  private void run(String folder) throws IOException {
    Workload workload = Workload.load(CaseSelection.select(List.of(folder)), Shard.WHOLE);
    Sides sides = new Sides(BuiltinSide.parse("builtin:none"), BuiltinSide.parse("builtin"));
    RunResults results = new Run(workload, sides, () -> {}).on(devices, 1);
    ResultsJson.write(results, rig.newFolder().resolve("results.json"));
    if (results.tally().passed() != workload.size()) {
      throw new IOException("the run did not pass: " + results.tally());
    }
  }
}
