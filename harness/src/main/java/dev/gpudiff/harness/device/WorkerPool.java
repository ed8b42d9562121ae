package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Ending;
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
 * pipeline, even if it must wait for it: compiling costs far more than dispatching. Once workers
 * cannot be started, or kept alive, the pool retires.
 *
 * <p>Workers may begin as threads of one process. Once that is lost each gets a process of its own,
 * so that whatever ended the first lands on the job that caused it.
 */
final class WorkerPool implements AutoCloseable {
  /** About what a worker costs to start. One more starts when jobs have waited as long in all. */
  private static final Duration START_COST = Duration.ofMillis(500);

  private static final long WAIT_STEP_MILLIS = 50;

  /** Starts a worker with its device open. */
  interface Starter {
    Worker start() throws WorkerLost;
  }

  /** What is done with a worker, which was started in the given era. */
  interface Task<T, E extends Exception> {
    T run(Worker worker, int era) throws WorkerLost, E;
  }

  /** A place for one worker, held by one thread at a time. */
  private final class Place implements AutoCloseable {
    private final Set<String> pipelineKeys = new LinkedHashSet<>();
    private boolean taken;
    private volatile @Nullable Worker worker;
    private int workerEra;

    /** Runs a task on a live worker of the present era; nothing if the pool has retired. */
    private <T, E extends Exception> Optional<T> run(Task<T, E> task) throws WorkerLost, E {
      int startEra = era;
      Worker current = worker;
      if (retirement == null && (current == null || !current.isAlive() || workerEra != startEra)) {
        dismiss();
        current = start();
        worker = current;
        workerEra = startEra;
      }
      return retirement == null && current != null
          ? Optional.of(task.run(current, startEra))
          : Optional.empty();
    }

    /** A start that fails retires the pool, so it gets a second chance whatever went wrong. */
    private @Nullable Worker start() {
      try {
        Optional<Worker> neighbour = sharedProcess().flatMap(Worker::neighbour);
        return neighbour.isPresent() ? neighbour.get() : starter.start();
      } catch (WorkerLost first) {
        try {
          return OutsideKills.despite(starter::start);
        } catch (WorkerLost e) {
          retire("a new worker would not start: " + e.detail());
          return null;
        }
      }
    }

    private void remember(String pipelineKey) {
      pipelineKeys.remove(pipelineKey);
      pipelineKeys.add(pipelineKey);
      if (pipelineKeys.size() > Wire.KEPT_PIPELINES) {
        pipelineKeys.remove(pipelineKeys.iterator().next());
      }
    }

    private Place dismiss() {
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
  private final Optional<Worker> host;
  private final List<Place> places;
  private int placesInUse = 1;
  private long nanosWaited;
  private volatile int era;
  private volatile @Nullable String retirement;

  WorkerPool(Worker first, Starter starter, int size) {
    this(first, starter, size, false);
  }

  /** Takes also whether further workers join the first one's process. */
  WorkerPool(Worker first, Starter starter, int size, boolean shares) {
    host = Optional.of(first).filter(worker -> shares);
    this.starter = starter;
    places = Stream.generate(Place::new).limit(size).toList();
    places.get(0).worker = first;
  }

  /**
   * Runs a task on a worker, and again on a new one if that is killed from outside.
   *
   * @throws WorkerLost if the task lost its worker, or the pool has retired
   */
  <T, E extends Exception> T use(String pipelineKey, Task<T, E> task) throws WorkerLost, E {
    try (Place place = take(pipelineKey)) {
      Optional<T> done = OutsideKills.<Optional<T>, E>despite(() -> place.run(task));
      if (done.isPresent()) {
        return done.get();
      }
    } catch (WorkerLost e) {
      if (!e.isBlameless()) {
        throw e;
      }
      retire(e.detail());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new WorkerLost(new Ending.Unavailable(retirement().orElse("the run was stopped")));
  }

  private Optional<Worker> sharedProcess() {
    return host.filter(worker -> era == 0 && worker.isAlive());
  }

  int era() {
    return era;
  }

  /** Ends an era: each of its workers is replaced before its next task. */
  void endEra(int ended) {
    era = ended + 1;
  }

  void retire(String reason) {
    retirement = reason;
  }

  Optional<String> retirement() {
    return Optional.ofNullable(retirement);
  }

  /** Waits for a place, which the caller closes. */
  private synchronized Place take(String pipelineKey) throws InterruptedException {
    while (true) {
      Optional<Place> best =
          places.stream()
              .filter(place -> place.pipelineKeys.contains(pipelineKey))
              .findFirst()
              .or(
                  () ->
                      places.stream().limit(placesInUse).filter(place -> !place.taken).findFirst());
      if (best.isPresent() && !best.get().taken) {
        best.get().taken = true;
        best.get().remember(pipelineKey);
        return best.get();
      }
      if (best.isPresent() || placesInUse == places.size()) {
        wait();
      } else if (nanosWaited >= START_COST.toNanos() || sharedProcess().isPresent()) {
        nanosWaited = 0;
        placesInUse++;
      } else {
        long start = System.nanoTime();
        wait(WAIT_STEP_MILLIS);
        nanosWaited += System.nanoTime() - start;
      }
    }
  }

  @Override
  public void close() {
    retire("closed");
    Threads.map(places, places.size(), Place::dismiss);
  }
}
