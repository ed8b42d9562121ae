package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.worker.wire.Wire;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The workers of one device, started as they are needed. A job goes to the worker that has its
 * pipeline, even if it must wait for it: compiling costs far more than dispatching.
 */
final class WorkerPool implements AutoCloseable {
  /** About what a worker costs to start. One more starts when jobs have waited as long in all. */
  private static final Duration START_COST = Duration.ofMillis(500);

  private static final long WAIT_STEP_MILLIS = 50;

  /** Starts a worker with its device open. */
  interface Starter {
    Worker start() throws WorkerLost;
  }

  /** A place for one worker, held by one thread at a time. */
  final class Seat implements AutoCloseable {
    private final Set<String> pipelineKeys = new LinkedHashSet<>();
    private boolean taken;
    private volatile @Nullable Worker worker;
    private int workerEra;

    /** Returns a live worker that was started in this era of the device. */
    Worker worker(int era) throws WorkerLost {
      Worker current = worker;
      if (current == null || !current.isAlive() || workerEra != era) {
        dismiss();
        current = start();
        worker = current;
        workerEra = era;
      }
      return current;
    }

    /** A start that fails retires the device, so one that was killed by chance is tried again. */
    private Worker start() throws WorkerLost {
      try {
        return starter.start();
      } catch (WorkerLost first) {
        return starter.start();
      }
    }

    private void remember(String pipelineKey) {
      pipelineKeys.remove(pipelineKey);
      pipelineKeys.add(pipelineKey);
      if (pipelineKeys.size() > Wire.KEPT_PIPELINES) {
        pipelineKeys.remove(pipelineKeys.iterator().next());
      }
    }

    private Seat dismiss() {
      Worker current = worker;
      if (current != null) {
        current.close();
      }
      worker = null;
      return this;
    }

    @Override
    public void close() {
      synchronized (WorkerPool.this) {
        taken = false;
        WorkerPool.this.notifyAll();
      }
    }
  }

  private final Starter starter;
  private final List<Seat> seats;
  private int seatsInUse = 1;
  private long nanosWaited;

  WorkerPool(Worker first, Starter starter, int size) {
    this.starter = starter;
    seats = Stream.generate(Seat::new).limit(size).toList();
    seats.get(0).worker = first;
  }

  /** Waits for a seat, which the caller closes. */
  synchronized Seat take(String pipelineKey) throws InterruptedException {
    while (true) {
      Optional<Seat> best =
          seats.stream()
              .filter(seat -> seat.pipelineKeys.contains(pipelineKey))
              .findFirst()
              .or(() -> seats.stream().limit(seatsInUse).filter(seat -> !seat.taken).findFirst());
      if (best.isPresent() && !best.get().taken) {
        best.get().taken = true;
        best.get().remember(pipelineKey);
        return best.get();
      }
      if (best.isPresent() || seatsInUse == seats.size()) {
        wait();
      } else if (nanosWaited >= START_COST.toNanos()) {
        nanosWaited = 0;
        seatsInUse++;
      } else {
        long start = System.nanoTime();
        wait(WAIT_STEP_MILLIS);
        nanosWaited += System.nanoTime() - start;
      }
    }
  }

  @Override
  public void close() {
    Threads.map(seats, seats.size(), Seat::dismiss);
  }
}
