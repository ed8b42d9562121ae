package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.Activity;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.harness.worker.wire.WireReader;
import dev.gpudiff.harness.worker.wire.WireWriter;
import java.io.EOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/**
 * A process that calls Vulkan, and its pipes. It may have several <em>seats</em>, each with one
 * order under way at a time. Whatever goes wrong in one seat ends the process for all.
 */
final class WorkerProcess implements AutoCloseable {
  private static final Duration EXIT_LIMIT = Duration.ofSeconds(8);

  /** A CPU clock that stands still, so that the time on the wall alone counts. */
  private static final Supplier<Duration> NO_CLOCK = () -> Duration.ZERO;

  private final Process process;
  private final boolean relayed;
  private final WireWriter orders;
  private final ErrorTail errors = new ErrorTail();
  private final Map<Integer, CompletableFuture<Reply>> awaited = new HashMap<>();

  /** Seat 0 awaits this from the start. */
  private final CompletableFuture<Reply> greeting = new CompletableFuture<>();

  private int seats = 1;

  /** The seats that had an order under way at the first sign of its end. */
  private @Nullable Set<Integer> suspects;

  private @Nullable IOException silence;

  /** Whether it would not exit, so that the kill which ended it was gpudiff's own. */
  private volatile boolean outstayed;

  WorkerProcess(Driver driver, boolean validate) throws WorkerLost {
    try {
      process = driver.worker(validate).start();
    } catch (IOException e) {
      throw new WorkerLost("cannot start a worker: " + e.getMessage());
    }
    relayed = driver.container().isPresent();
    orders = new WireWriter(process.getOutputStream());
    awaited.put(0, greeting);
    Threads.daemon("worker errors", () -> errors.follow(process.errorReader())).start();
    Threads.daemon("worker replies", this::readReplies).start();
  }

  /** Returns the number of a new seat, unless the process has ended or is about to. */
  synchronized OptionalInt addSeat() {
    return isAlive() ? OptionalInt.of(seats++) : OptionalInt.empty();
  }

  /** Waits for the first message, which needs no order. */
  Reply greeting(Duration limit) throws WorkerLost {
    return within(0, limit, NO_CLOCK, "starting", greeting, () -> {});
  }

  /** Sends a seat an order, and returns whatever it replies within a limit. */
  Reply ask(int seat, Order order, Duration limit, String activity) throws WorkerLost {
    CompletableFuture<Reply> reply = await(seat);
    // A hung GPU must not be kept waiting, so only compiling makes up for a busy machine.
    boolean compiles = order instanceof Order.Load || order instanceof Order.Inspect;
    return within(
        seat,
        limit,
        compiles ? this::cpuTime : NO_CLOCK,
        activity,
        reply,
        () -> {
          try {
            synchronized (orders) {
              orders.send(seat == 0 ? order : new Order.ToSeat(seat, order));
            }
          } catch (IOException e) {
            fallSilent(e);
          }
        });
  }

  private Duration cpuTime() {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  private synchronized CompletableFuture<Reply> await(int seat) {
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    if (silence == null) {
      awaited.put(seat, reply);
    } else {
      reply.completeExceptionally(silence);
    }
    return reply;
  }

  /** Killing the process at the deadline ends whatever write is waiting on it. */
  private Reply within(
      int seat,
      Duration limit,
      Supplier<Duration> cpuClock,
      String activity,
      CompletableFuture<Reply> due,
      Runnable send)
      throws WorkerLost {
    Deadline.set(due, limit, cpuClock);
    due.whenComplete(
        (reply, failure) -> {
          if (failure instanceof TimeoutException) {
            abort();
          }
        });
    send.run();
    try {
      Reply reply = Activity.of("the driver is " + activity, due::join);
      if (reply instanceof Reply.Ended ended && ended.ending() instanceof Ending.Crashed) {
        close();
        throw new WorkerLost(ended.ending(), isSuspectAlone(seat));
      }
      return reply;
    } catch (CompletionException e) {
      if (e.getCause() instanceof IOException symptom) {
        throw new WorkerLost(death(activity, symptom), isSuspectAlone(seat));
      }
      abort();
      close();
      String seconds = BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
      throw new WorkerLost(
          new Ending.Hung("still " + activity + " after " + seconds + " s"), isSuspectAlone(seat));
    }
  }

  private void readReplies() {
    WireReader replies = new WireReader(process.getInputStream());
    try {
      replies.awaitGreeting();
      while (true) {
        Reply reply = replies.reply();
        if (reply instanceof Reply.FromSeat from) {
          deliver(from.seat(), from.reply());
        } else {
          deliver(0, reply);
        }
      }
    } catch (IOException e) {
      fallSilent(e);
    }
  }

  private synchronized void deliver(int seat, Reply reply) throws IOException {
    if (reply instanceof Reply.Ended ended && ended.ending() instanceof Ending.Crashed) {
      noteSuspects();
    }
    CompletableFuture<Reply> due = awaited.remove(seat);
    if (due == null) {
      throw new IOException("it replied out of turn");
    }
    due.complete(reply);
  }

  private synchronized void fallSilent(IOException symptom) {
    noteSuspects();
    silence = symptom;
    awaited.values().forEach(due -> due.completeExceptionally(symptom));
  }

  private synchronized void noteSuspects() {
    if (suspects == null) {
      suspects = Set.copyOf(awaited.keySet());
    }
  }

  private synchronized boolean isSuspectAlone(int seat) {
    return seats == 1 || Set.of(seat).equals(suspects);
  }

  /** A relay is asked to end, so that its container is gone by the time that it is. */
  private void abort() {
    noteSuspects();
    if (relayed) {
      process.toHandle().destroy();
    } else {
      process.toHandle().destroyForcibly();
    }
  }

  private Ending death(String activity, IOException symptom) {
    close();
    List<String> lastWords = errors.lastWords();
    String status = process.isAlive() ? "" : " (exit code " + process.exitValue() + ")";
    String summary = "the worker died while " + activity + status;
    boolean windows = Platform.get() == Platform.WINDOWS;
    if (!outstayed
        && !process.isAlive()
        && OutsideKills.explain(process.exitValue(), lastWords.isEmpty(), windows)) {
      return new Ending.Unavailable(summary);
    }
    List<String> lines = new ArrayList<>(List.of(summary));
    if (!(symptom instanceof EOFException)) {
      lines.add(String.valueOf(symptom.getMessage()));
    }
    lines.addAll(lastWords);
    return new Ending.Crashed(String.join("\n", lines));
  }

  ErrorTail errors() {
    return errors;
  }

  long id() {
    return process.pid();
  }

  synchronized boolean isAlive() {
    return suspects == null && process.isAlive();
  }

  /** Ends its input, at which it destroys its device and exits. */
  @Override
  public void close() {
    noteSuspects();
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
