package dev.gpudiff.harness.device;

import dev.gpudiff.cases.reference.PlainRun;
import dev.gpudiff.harness.cache.CodeHash;
import dev.gpudiff.harness.device.radv.Executable;
import dev.gpudiff.harness.device.radv.GuestLaunch;
import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.MachineCode;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * RADV's real compiler in front of the reference interpreter, at one subgroup size. It shows what
 * the compiler does, and nothing of the silicon.
 */
final class EmulatedDevice implements Device {
  /** Names the devices of all sizes. */
  static final String FAMILY = "emulated:radv";

  static final List<Integer> SUBGROUP_SIZES = List.of(32, 64);

  private final RadvCompiler compiler;
  private final int subgroupSize;
  private final Duration timeout;
  private final DeviceInfo info;
  private final Optional<String> fingerprint;
  private DeviceProfile profile;

  private EmulatedDevice(
      RadvCompiler compiler, int subgroupSize, DeviceInfo info, Duration timeout) {
    this.compiler = compiler;
    this.subgroupSize = subgroupSize;
    this.timeout = timeout;
    this.info = info;
    DeviceProfile claimed = compiler.claimed();
    Set<Feature> features = new HashSet<>(claimed.features());
    features.remove(Feature.MIN_MAX_FILTERS);
    profile =
        new DeviceProfile(
            subgroupSize, claimed.maxInvocations(), claimed.maxSharedBytes(), features);
    fingerprint = compiler.fingerprint().flatMap(own -> withInterpreter(own, subgroupSize));
  }

  /** Opens and probes one. Closing it closes the compiler, which the other size may share. */
  static EmulatedDevice open(
      RadvCompiler compiler, int subgroupSize, DeviceInfo info, Duration timeout)
      throws WorkerLost {
    EmulatedDevice device = new EmulatedDevice(compiler, subgroupSize, info, timeout);
    device.profile = Probes.measure(device.profile, device::probe);
    return device;
  }

  static DeviceInfo describe(RadvCompiler compiler, int subgroupSize) {
    DeviceInfo driver = compiler.info();
    return new DeviceInfo(
        idOf(subgroupSize),
        "RADV's compiler for gfx1030, interpreted",
        DeviceInfo.Kind.EMULATED,
        driver.driver(),
        driver.driverVersion(),
        driver.driverInfo(),
        driver.apiVersion(),
        driver.vendorId(),
        driver.deviceId(),
        driver.pipelineCacheUuid());
  }

  static String idOf(int subgroupSize) {
    return FAMILY + "-" + subgroupSize;
  }

  private static Optional<String> withInterpreter(String driver, int subgroupSize) {
    try {
      String interpreter = CodeHash.of(PlainRun.class, Program.class);
      return Optional.of(Sha256.ofLines(List.of(driver, interpreter, idOf(subgroupSize))));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public Ending dispatch(Job job) {
    return dispatch(job, timeout);
  }

  @Override
  public Ending probe(Job job) {
    return dispatch(job, DeviceOptions.DEFAULTS.timeout());
  }

  private Ending dispatch(Job job, Duration limit) {
    try {
      return GuestLaunch.run(compile(job), job, limit);
    } catch (RadvException e) {
      return e.ending();
    }
  }

  @Override
  public Optional<MachineCode> machineCode(Job job) {
    try {
      return Optional.of(compile(job).statistics());
    } catch (RadvException e) {
      return Optional.empty();
    }
  }

  /** A module that takes any size is pinned too, so that the two devices run different code. */
  private Executable compile(Job job) throws RadvException {
    int wanted = job.shader().subgroupSize();
    if (wanted != 0 && !SUBGROUP_SIZES.contains(wanted)) {
      throw new RadvException("the device has no subgroups of " + wanted);
    }
    return compiler.compile(job, wanted == 0 ? subgroupSize : wanted);
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public DeviceProfile profile() {
    return profile;
  }

  @Override
  public Optional<String> fingerprint() {
    return fingerprint;
  }

  @Override
  public Optional<String> retirement() {
    return compiler.retirement();
  }

  @Override
  public void close() {
    compiler.close();
  }
}
