package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.host.Libc;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The threads that obey orders on one device, each with its own pipelines and buffers. */
final class Seats implements AutoCloseable {
  private record Seat(Executor thread, JobRunner runner) {}

  private final Gpu gpu;
  private final ValidationLog log;
  private final Consumer<Reply> replies;
  private final Map<Integer, Seat> seats = new HashMap<>();

  Seats(Gpu gpu, ValidationLog log, Consumer<Reply> replies) {
    this.gpu = gpu;
    this.log = log;
    this.replies = replies;
  }

  /** Hands an order to its seat, and returns at once. */
  void take(Order order) {
    if (order instanceof Order.ToSeat to) {
      obey(to.seat(), to.order(), reply -> new Reply.FromSeat(to.seat(), reply));
    } else {
      obey(0, order, reply -> reply);
    }
  }

  private void obey(int number, Order order, UnaryOperator<Reply> addressed) {
    Seat seat =
        seats.computeIfAbsent(
            number,
            key ->
                new Seat(
                    Executors.newSingleThreadExecutor(Seats::thread), new JobRunner(gpu, log)));
    seat.thread().execute(() -> replies.accept(addressed.apply(seat.runner().obey(order))));
  }

  /** A seat that throws would never reply, so it ends the process. */
  private static Thread thread(Runnable task) {
    Thread thread = Threads.daemon("seat", task);
    thread.setUncaughtExceptionHandler(
        (failed, error) -> {
          System.err.println(error);
          Libc.exitAtOnce(1);
        });
    return thread;
  }

  /** Only when no order is under way. */
  @Override
  public void close() {
    seats.values().forEach(seat -> seat.runner().close());
  }
}
