package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.host.ClassPath;
import dev.gpudiff.harness.host.Libc;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.harness.worker.wire.WireReader;
import dev.gpudiff.harness.worker.wire.WireWriter;
import dev.gpudiff.spirv.NativeLibraries;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.util.vma.Vma;

/** A worker's entry point: it serves orders until its input ends. */
public final class WorkerMain {
  /** A system property: {@code true} turns the validation layer on. */
  public static final String VALIDATE = "gpudiff.validate";

  /** A system property: the path of a Vulkan loader to use when the system has none. */
  public static final String SPARE_LOADER = "gpudiff.spareLoader";

  private static final Duration TEARDOWN_LIMIT = Duration.ofSeconds(5);

  private final WireWriter replies;
  private final BlockingQueue<Optional<Order>> orders = new LinkedBlockingQueue<>();
  private final AtomicInteger unanswered = new AtomicInteger(1);

  private WorkerMain(WireWriter replies) {
    this.replies = replies;
  }

  /** Runs a worker on standard input and output. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (ClassPath.runsAnew(WorkerMain.class.getName(), arguments)) {
      return;
    }
    InputStream input = Libc.takeStandardInput();
    WorkerMain worker = new WorkerMain(new WireWriter(Libc.takeStandardOutput()));
    worker.replies.greet();
    NativeLibraries.inTurn(WorkerMain::loadAllocator);
    Threads.daemon("orders", () -> worker.readOrders(input)).start();
    try (Instance instance = Instance.create(Boolean.getBoolean(VALIDATE))) {
      worker.serve(instance);
    } catch (VulkanException e) {
      worker.reply(new Reply.Ended(new Ending.Crashed(e.detail())));
    }
    Libc.exitAtOnce(0);
  }

  private static Class<?> loadAllocator() {
    try {
      return MethodHandles.lookup().ensureInitialized(Vma.class);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private void serve(Instance instance) throws InterruptedException {
    reply(new Reply.Adapters(instance.adapters()));
    if (orders.take().orElse(null) instanceof Order.Open open) {
      try (Gpu gpu = new Gpu(instance, open.adapter());
          Seats seats = new Seats(gpu, instance.validationLog(), this::reply)) {
        reply(new Reply.Opened(gpu.abilities().profile()));
        for (Optional<Order> order = orders.take(); order.isPresent(); order = orders.take()) {
          seats.take(order.get());
        }
      }
    }
  }

  private synchronized void reply(Reply reply) {
    unanswered.decrementAndGet();
    try {
      replies.send(reply);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The input ends when the harness is done or dead. This thread sees that even while another is
   * stuck in the driver, so a worker never outlives its harness.
   */
  private void readOrders(InputStream input) {
    WireReader reader = new WireReader(input);
    try {
      while (true) {
        Order order = reader.order();
        unanswered.incrementAndGet();
        orders.add(Optional.of(order));
      }
    } catch (IOException endOfInput) {
      if (unanswered.get() == 0) {
        orders.add(Optional.empty());
        LockSupport.parkNanos(TEARDOWN_LIMIT.toNanos());
      }
    } catch (RuntimeException | OutOfMemoryError e) {
      System.err.println(e);
    } finally {
      Libc.exitAtOnce(1);
    }
  }
}
