package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.worker.WorkerMain;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.harness.worker.wire.WireReader;
import dev.gpudiff.harness.worker.wire.WireWriter;
import dev.gpudiff.protocol.DeviceProfile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The baseline: one process that opens the device and, for each distinct module, creates the
 * pipeline, dispatches and waits. It is a worker whose orders were all written beforehand.
 *
 * @param modules how many distinct ones there are
 */
record BareLoop(Rig rig, Path orders, int modules) {
  static BareLoop of(Rig rig, List<CaseSource> cases, List<RecompilerSide> sides)
      throws IOException {
    Path orders = rig.newFolder().resolve("orders");
    Set<String> distinct = new HashSet<>();
    try (DeviceSet set = rig.openDevice();
        Builder builder = new Builder(set.options().compileTimeout());
        OutputStream file = Files.newOutputStream(orders)) {
      WireWriter writer = new WireWriter(file);
      writer.send(new Order.Open(0));
      DeviceProfile profile = set.devices().get(0).profile();
      for (List<Job> jobs :
          Threads.map(
              cases, Threads.cores(), source -> jobs(source.load(), sides, builder, profile))) {
        for (Job job : jobs) {
          if (distinct.add(job.pipelineKey())) {
            writer.send(new Order.Load(job.pipelineKey(), job));
            writer.send(new Order.Run());
          }
        }
      }
    }
    return new BareLoop(rig, orders, distinct.size());
  }

  private static List<Job> jobs(
      Case subject, List<RecompilerSide> sides, Builder builder, DeviceProfile profile) {
    List<Job> jobs = new ArrayList<>();
    for (RecompilerSide side : sides) {
      if (builder.build(side, subject, profile) instanceof Build.Ready ready) {
        jobs.add(ready.binding().job());
      }
    }
    return jobs;
  }

  /**
   * Returns the seconds that went on submitting and waiting, which is all that batching could save.
   */
  double run() throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xss128m",
                "-Dorg.lwjgl.system.stackSize=2048",
                "-cp",
                System.getProperty("java.class.path"),
                WorkerMain.class.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    command.environment().putAll(Rig.COLD);
    command.environment().put("VK_DRIVER_FILES", rig.manifest().toAbsolutePath().toString());
    command.environment().put("NODEVICE_SELECT", "1");
    command.environment().putIfAbsent("XDG_RUNTIME_DIR", rig.scratch().toString());
    Process process = command.start();
    double submitting;
    try (OutputStream input = process.getOutputStream()) {
      Threads.daemon("orders", () -> feed(input)).start();
      submitting = awaitAll(new WireReader(process.getInputStream()));
    }
    process.waitFor();
    return submitting;
  }

  private void feed(OutputStream input) {
    try {
      Files.copy(orders, input);
      input.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private double awaitAll(WireReader replies) throws IOException {
    replies.awaitGreeting();
    long nanosSubmitting = 0;
    for (int finished = 0; finished < modules; ) {
      long start = System.nanoTime();
      Reply reply = replies.reply();
      if (reply instanceof Reply.Ended ended) {
        if (!(ended.ending() instanceof Ending.Completed)) {
          throw new IOException("the bare loop stopped: " + ended.ending());
        }
        finished++;
        nanosSubmitting += System.nanoTime() - start;
      }
    }
    return nanosSubmitting / 1e9;
  }
}
