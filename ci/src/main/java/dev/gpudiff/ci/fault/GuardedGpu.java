package dev.gpudiff.ci.fault;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.side.pair.GuardedRun;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.spirv.reflect.GuardedModule;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * A GPU that no fault can hang or send out of range, which would soon retire it. Each module runs
 * with range checks and a limit on its loops first. Those cannot follow a device address.
 *
 * @param alsoUnguarded whether a module that met no trouble then runs as it is
 */
record GuardedGpu(Device gpu, boolean alsoUnguarded) implements Device {
  /** Returns the same GPU with half the compiling. */
  GuardedGpu copiesOnly() {
    return new GuardedGpu(gpu, false);
  }

  @Override
  public Ending dispatch(Job job) {
    Ending ending =
        (alsoUnguarded ? GuardedRun.of(gpu, job) : GuardedRun.ofCopy(gpu, job)).ending();
    // A refusal would start a search for the parts to blame, which the hang itself does not.
    return ending instanceof Ending.Refused refused
            && refused.reason().contains(GuardedModule.ROUNDS + " rounds")
        ? new Ending.Hung(refused.reason())
        : ending;
  }

  @Override
  public DeviceProfile profile() {
    DeviceProfile own = gpu.profile();
    Set<DeviceProfile.Feature> features = EnumSet.allOf(DeviceProfile.Feature.class);
    features.retainAll(own.features());
    features.remove(DeviceProfile.Feature.DEVICE_ADDRESSES);
    return new DeviceProfile(
        own.subgroupSize(),
        own.maxInvocations(),
        own.maxSharedBytes(),
        features,
        own.maxUnpinnedInvocations());
  }

  @Override
  public DeviceInfo info() {
    return gpu.info();
  }

  @Override
  public Optional<String> retirement() {
    return gpu.retirement();
  }

  @Override
  public void close() {}
}
