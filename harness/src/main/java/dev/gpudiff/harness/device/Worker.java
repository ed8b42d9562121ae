package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.harness.worker.wire.WireReader;
import dev.gpudiff.harness.worker.wire.WireWriter;
import dev.gpudiff.protocol.DeviceProfile;
import java.io.EOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.lwjgl.system.Platform;

/** One worker process. One thread at a time may use it. */
final class Worker implements AutoCloseable {
  private static final Duration START_LIMIT = Duration.ofSeconds(60);
  private static final Duration EXIT_LIMIT = Duration.ofSeconds(8);

  private interface Exchange {
    Reply perform() throws IOException;
  }

  private final Process process;
  private final boolean relayed;
  private final WireWriter orders;
  private final WireReader replies;
  private final ErrorTail errors = new ErrorTail();
  private final List<Adapter> adapters;

  /** Whether it would not exit, so that the kill which ended it was gpudiff's own. */
  private volatile boolean outstayed;

  /** Starts a worker, and waits for its list of adapters. */
  Worker(Driver driver, boolean validate) throws WorkerLost {
    try {
      process = driver.worker(validate).start();
    } catch (IOException e) {
      throw new WorkerLost("cannot start a worker: " + e.getMessage());
    }
    relayed = driver.container().isPresent();
    orders = new WireWriter(process.getOutputStream());
    replies = new WireReader(process.getInputStream());
    Threads.daemon("worker errors", () -> errors.follow(process.errorReader())).start();
    Exchange greeting =
        () -> {
          replies.awaitGreeting();
          return replies.reply();
        };
    adapters = expect(Reply.Adapters.class, within(START_LIMIT, "starting", greeting)).adapters();
  }

  List<Adapter> adapters() {
    return adapters;
  }

  /** Opens the device of an adapter, and returns what its driver claims. */
  DeviceProfile open(int adapter) throws WorkerLost {
    Reply reply = ask(new Order.Open(adapter), START_LIMIT, "opening the device");
    return expect(Reply.Opened.class, reply).claimed();
  }

  /** Compiles a job. Returns its refusal, if the device does not take it. */
  Optional<Ending> load(String pipelineKey, Job job, Duration limit) throws WorkerLost {
    errors.clear();
    Reply reply = ask(new Order.Load(pipelineKey, job), limit, "compiling");
    return reply instanceof Reply.Loaded
        ? Optional.empty()
        : Optional.of(expect(Reply.Ended.class, reply).ending());
  }

  /** Runs the loaded job. */
  Ending run(Duration limit) throws WorkerLost {
    return expect(Reply.Ended.class, ask(new Order.Run(), limit, "running")).ending();
  }

  /** Times a job on a pipeline of its own. */
  Cost measure(Job job, Duration limit) throws WorkerLost {
    errors.clear();
    return expect(Reply.Measured.class, ask(new Order.Measure(job), limit, "being timed")).cost();
  }

  /** Returns the last lines that it printed, once it is closed. */
  List<String> lastWords() {
    return errors.lastWords();
  }

  long processId() {
    return process.pid();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Sends an order, and returns whatever the worker replies within a limit. */
  Reply ask(Order order, Duration limit, String activity) throws WorkerLost {
    return within(
        limit,
        activity,
        () -> {
          orders.send(order);
          return replies.reply();
        });
  }

  /** Killing the process at the deadline ends whatever read or write is waiting on it. */
  private Reply within(Duration limit, String activity, Exchange exchange) throws WorkerLost {
    CompletableFuture<Boolean> inTime = new CompletableFuture<>();
    inTime
        .completeOnTimeout(false, limit.toNanos(), TimeUnit.NANOSECONDS)
        .thenAccept(
            met -> {
              if (!met) {
                abort();
              }
            });
    try {
      Reply reply = exchange.perform();
      if (inTime.complete(true)) {
        if (reply instanceof Reply.Ended ended && ended.ending() instanceof Ending.Crashed) {
          close();
          throw new WorkerLost(ended.ending());
        }
        return reply;
      }
    } catch (IOException e) {
      if (inTime.complete(true)) {
        throw death(activity, e);
      }
    }
    close();
    String seconds = BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
    throw new WorkerLost(new Ending.Hung("still " + activity + " after " + seconds + " s"));
  }

  /** A relay is asked to end, so that its container is gone by the time that it is. */
  private void abort() {
    if (relayed) {
      process.toHandle().destroy();
    } else {
      process.toHandle().destroyForcibly();
    }
  }

  private WorkerLost death(String activity, IOException symptom) {
    close();
    List<String> lastWords = errors.lastWords();
    String status = process.isAlive() ? "" : " (exit code " + process.exitValue() + ")";
    String summary = "the worker died while " + activity + status;
    boolean windows = Platform.get() == Platform.WINDOWS;
    if (!outstayed
        && !process.isAlive()
        && OutsideKills.explain(process.exitValue(), lastWords.isEmpty(), windows)) {
      return new WorkerLost(new Ending.Unavailable(summary));
    }
    List<String> lines = new ArrayList<>(List.of(summary));
    if (!(symptom instanceof EOFException)) {
      lines.add(String.valueOf(symptom.getMessage()));
    }
    lines.addAll(lastWords);
    return new WorkerLost(String.join("\n", lines));
  }

  /** Returns a reply of the type that is due; any other loses the worker. */
  <R extends Reply> R expect(Class<R> type, Reply reply) throws WorkerLost {
    if (type.isInstance(reply)) {
      return type.cast(reply);
    }
    close();
    throw new WorkerLost("the worker replied out of turn");
  }

  /** Ends the worker's input, at which it destroys its device and exits. */
  @Override
  public void close() {
    try {
      process.getOutputStream().close();
    } catch (IOException alreadyGone) {
      process.toHandle().destroyForcibly();
    }
    try {
      if (!process.waitFor(EXIT_LIMIT.toMillis(), TimeUnit.MILLISECONDS)) {
        outstayed = true;
        process.toHandle().destroyForcibly();
      }
    } catch (InterruptedException e) {
      process.toHandle().destroyForcibly();
      Thread.currentThread().interrupt();
    }
  }
}
