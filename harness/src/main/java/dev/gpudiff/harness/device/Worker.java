package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.protocol.DeviceProfile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A seat in a worker process. One thread at a time may use it. */
final class Worker implements AutoCloseable {
  private static final Duration START_LIMIT = Duration.ofSeconds(60);

  private final WorkerProcess process;
  private final int seat;
  private final List<Adapter> adapters;

  /** Starts a process, and waits for its list of adapters. */
  Worker(Driver driver, boolean validate) throws WorkerLost {
    process = new WorkerProcess(driver, validate);
    seat = 0;
    adapters = expect(Reply.Adapters.class, process.greeting(START_LIMIT)).adapters();
  }

  private Worker(Worker first, int seat) {
    process = first.process;
    this.seat = seat;
    adapters = first.adapters;
  }

  /** Returns another worker in the same process, on the device that is open there, if it lives. */
  Optional<Worker> neighbour() {
    return process.addSeat().stream().mapToObj(next -> new Worker(this, next)).findAny();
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
    process.errors().clear();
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
    process.errors().clear();
    return expect(Reply.Measured.class, ask(new Order.Measure(job), limit, "being timed")).cost();
  }

  /** Returns the last lines that it printed, once it is closed. */
  List<String> lastWords() {
    return process.errors().lastWords();
  }

  long processId() {
    return process.id();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Sends an order, and returns whatever the worker replies within a limit. */
  Reply ask(Order order, Duration limit, String activity) throws WorkerLost {
    return process.ask(seat, order, limit, activity);
  }

  /** Returns a reply of the type that is due; any other loses the worker. */
  <R extends Reply> R expect(Class<R> type, Reply reply) throws WorkerLost {
    if (type.isInstance(reply)) {
      return type.cast(reply);
    }
    close();
    throw new WorkerLost("the worker replied out of turn");
  }

  /** Ends its process, and with it any neighbours. */
  @Override
  public void close() {
    process.close();
  }
}
