package dev.gpudiff.harness.cache;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.WireWriter;
import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.MachineCode;
import dev.gpudiff.spirv.SpirvTools;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Names the slots of modules, outputs and results. What may go into one is for its user to decide.
 */
public final class Cache {
  /** Holds nothing. */
  public static final Cache NONE = new Cache(Optional.empty(), "", "");

  /**
   * A module that passed validation.
   *
   * @param spirv its little-endian words
   * @param seconds how long the side took to make it
   */
  public record ValidModule(
      byte[] spirv, Layout layout, Map<String, Integer> rulesFired, double seconds) {}

  /**
   * What a dispatch gave.
   *
   * @param buffers the outputs, in the job's order
   * @param machineCode what the driver made of the module, if it tells
   */
  public record Outputs(List<byte[]> buffers, @Nullable MachineCode machineCode) {
    /** Makes one for a driver that does not tell. */
    public Outputs(List<byte[]> buffers) {
      this(buffers, null);
    }
  }

  private final Optional<Store> store;
  private final String recompilerBuild;
  private final String harnessBuild;

  private Cache(Optional<Store> store, String recompilerBuild, String harnessBuild) {
    this.store = store;
    this.recompilerBuild = recompilerBuild;
    this.harnessBuild = harnessBuild;
  }

  /**
   * Returns this build's view of a store. Outputs outlive a change to the recompiler.
   *
   * @throws IOException if the build's own code cannot be read
   */
  public static Cache in(Store store) throws IOException {
    return new Cache(
        Optional.of(store),
        CodeHash.of(
            Recompiler.class,
            Layout.class,
            Program.class,
            SpirvTools.class,
            Case.class,
            CaseResult.class),
        CodeHash.of(Cache.class));
  }

  /** Returns the slot for what a side with some fingerprint makes of a case. */
  public Slot<ValidModule> module(String side, Case subject, DeviceProfile device) {
    return slot(
        ValidModule.class, () -> List.of(recompilerBuild, side, subject.hash(), describe(device)));
  }

  /** Returns the slot for what a device with some fingerprint makes of a job. */
  public Slot<Outputs> outputs(String device, Supplier<Job> job) {
    return slot(Outputs.class, () -> List.of(device, hash(job.get())));
  }

  /** Returns the slot for the last result of a case on a device with some fingerprint. */
  public Slot<KeptResult> result(String device, String caseHash) {
    return slot(KeptResult.class, () -> List.of(device, caseHash));
  }

  /** Returns a hash of lists, maps and records that is the same in every process. */
  public static String digest(Object value) {
    return RecordSlot.digest(value);
  }

  /** Identifies the code, other than the harness's, on which modules and verdicts depend. */
  public String build() {
    return recompilerBuild;
  }

  /** Returns why the cache could not be written, if that has happened. */
  public Optional<String> trouble() {
    return store.flatMap(Store::trouble);
  }

  private <T> Slot<T> slot(Class<T> type, Supplier<List<String>> inputs) {
    if (store.isEmpty()) {
      return Slot.none();
    }
    List<String> parts = new ArrayList<>(List.of(type.getSimpleName(), harnessBuild));
    parts.addAll(inputs.get());
    return new RecordSlot<>(store.get(), Sha256.ofLines(parts), type);
  }

  /** Hashes the very bytes that a worker would get, so that no part of a job can be left out. */
  private static String hash(Job job) {
    return Sha256.of(WireWriter.bytesOf(new Order.Load("", job)));
  }

  /** Sets have no steady order from one process to the next. */
  private static String describe(DeviceProfile device) {
    return new DeviceProfile(
            device.subgroupSize(),
            device.maxInvocations(),
            device.maxSharedBytes(),
            new TreeSet<>(device.features()))
        .toString();
  }
}
