package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.MachineCode;
import java.util.Optional;

/** Something that runs jobs. Any number of threads may call it at once. */
public interface Device extends AutoCloseable {
  /** Returns its identity. */
  DeviceInfo info();

  /** Returns what a recompiler may rely on. */
  DeviceProfile profile();

  /** Returns whether its jobs reach a physical GPU, which a hang would reset. */
  default boolean usesGpu() {
    return info().kind() == DeviceInfo.Kind.REAL;
  }

  /** Runs a job, in bounded time. Whatever the driver does is an ending, not an exception. */
  Ending dispatch(Job job);

  /** Runs a probe, under deadlines of its own where the user's might be too short or too long. */
  default Ending probe(Job job) {
    return dispatch(job);
  }

  /** Returns what its compiler makes of a job's module, where the device tells. */
  default Optional<MachineCode> machineCode(Job job) {
    return Optional.empty();
  }

  /** Returns a hash of all that decides its outputs; with none, they are never cached. */
  default Optional<String> fingerprint() {
    return Optional.empty();
  }

  /** Returns a stopwatch for the caller to close, unless its times would mean nothing. */
  default Optional<Stopwatch> stopwatch() {
    return Optional.empty();
  }

  /** Returns why it takes no more jobs, once that is so. */
  Optional<String> retirement();

  @Override
  void close();
}
