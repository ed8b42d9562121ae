package dev.gpudiff.harness.plain;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.Stopwatch;
import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.spirv.reflect.GuardedModule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * A device on which each job of a {@link ModulePair} is a {@link GuardedRun}. It has no
 * fingerprint, since a cached output would not tell where its module strayed.
 *
 * @param onStray takes a module's hash, and where it went out of range
 */
record GuardedDevice(Device device, BiConsumer<String, List<String>> onStray) implements Device {
  @Override
  public Ending dispatch(Job job) {
    GuardedRun run = run(job);
    if (!(run.outcome() instanceof Ending.Completed done)) {
      return run.outcome();
    }
    if (!run.events().isEmpty()) {
      onStray.accept(Sha256.of(Dwords.toBytes(job.shader().spirv())), run.strays());
    }
    // An optimizer may drop a stray load, but a store that misses its buffer is behaviour.
    boolean lostStore =
        run.events().stream().anyMatch(event -> event.kind() == GuardedModule.Kind.LOST_STORE);
    List<byte[]> outputs = new ArrayList<>(done.outputs());
    outputs.add(Dwords.toBytes(lostStore ? Layout.Status.STORE_FAULT : 0));
    return new Ending.Completed(outputs, done.validationErrors());
  }

  /** The job's last buffer is its status, which is not the module's to write. */
  private GuardedRun run(Job job) {
    List<Resource.Buffer> own = job.buffers().subList(0, job.buffers().size() - 1);
    return GuardedRun.of(
        device,
        GuardedRun.complete(
            new Job(job.shader(), List.copyOf(own), job.pushConstants(), job.groups())));
  }

  @Override
  public Ending probe(Job job) {
    return device.probe(job);
  }

  @Override
  public Optional<Stopwatch> stopwatch() {
    return device.stopwatch().map(SafeStopwatch::new);
  }

  @Override
  public DeviceInfo info() {
    return device.info();
  }

  @Override
  public DeviceProfile profile() {
    return device.profile();
  }

  @Override
  public Optional<String> retirement() {
    return device.retirement();
  }

  /** Whoever opened the device closes it. */
  @Override
  public void close() {}

  /** Times whichever module gave the output. */
  private final class SafeStopwatch implements Stopwatch {
    private final Stopwatch stopwatch;

    SafeStopwatch(Stopwatch stopwatch) {
      this.stopwatch = stopwatch;
    }

    @Override
    public Cost measure(Job job) throws IOException {
      return stopwatch.measure(run(job).job());
    }

    @Override
    public void close() {
      stopwatch.close();
    }
  }
}
