package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.harness.worker.wire.WireReader;
import dev.gpudiff.harness.worker.wire.WireWriter;
import dev.gpudiff.protocol.DeviceProfile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/**
 * The baseline: processes that open the device and, for each distinct module, create the pipeline,
 * dispatch and wait. They are workers whose orders were all written beforehand, and each takes the
 * next module as soon as it is free.
 */
record BareLoop(Rig rig, List<byte[]> orders) {
  static BareLoop of(Rig rig, List<CaseSource> cases, List<RecompilerSide> sides) {
    try (DeviceSet set = rig.openDevice();
        Builder builder = new Builder(set.options().compileTimeout())) {
      DeviceProfile profile = set.devices().get(0).profile();
      return of(
          rig,
          Threads.map(
                  cases, Threads.cores(), source -> jobs(source.load(), sides, builder, profile))
              .stream()
              .flatMap(List::stream));
    }
  }

  static BareLoop of(Rig rig, Stream<Job> jobs) {
    Map<String, byte[]> distinct = new LinkedHashMap<>();
    jobs.forEachOrdered(
        job ->
            distinct.computeIfAbsent(
                job.pipelineKey(),
                key -> WireWriter.bytesOf(new Order.Load(key, job), new Order.Run())));
    return new BareLoop(rig, List.copyOf(distinct.values()));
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

  /** Runs every module once, in so many processes, and returns what they took together. */
  Usage run(int processes) {
    Queue<byte[]> waiting = new ConcurrentLinkedQueue<>(orders);
    return Threads.map(Collections.nCopies(processes, waiting), processes, this::work).stream()
        .reduce(Usage.NONE, Usage::beside);
  }

  private Usage work(Queue<byte[]> waiting) {
    try {
      Process process = worker().start();
      Usage usage;
      try (OutputStream input = process.getOutputStream()) {
        WireReader replies = new WireReader(process.getInputStream());
        input.write(WireWriter.bytesOf(new Order.Open(0)));
        replies.awaitGreeting();
        for (byte[] next = waiting.poll(); next != null; next = waiting.poll()) {
          input.write(next);
          input.flush();
          awaitEnd(replies);
        }
        usage = Usage.of(process.toHandle());
      }
      process.onExit().join();
      return usage;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void awaitEnd(WireReader replies) throws IOException {
    Reply reply = replies.reply();
    while (!(reply instanceof Reply.Ended)) {
      reply = replies.reply();
    }
    Ending ending = ((Reply.Ended) reply).ending();
    if (!(ending instanceof Ending.Completed)) {
      throw new IOException("the bare loop stopped: " + ending);
    }
  }

  private ProcessBuilder worker() {
    ProcessBuilder command =
        Discovery.workerCommand(rig.manifest()).redirectError(ProcessBuilder.Redirect.DISCARD);
    command.environment().putAll(Rig.COLD);
    return command;
  }
}
