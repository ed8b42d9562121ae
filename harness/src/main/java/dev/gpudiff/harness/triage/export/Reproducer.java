package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.harness.triage.reduce.BorrowedDevice;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.FailureSignature;
import dev.gpudiff.results.SideResult;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The files that reproduce one of head's dispatches, with no need of gpudiff. */
public final class Reproducer {
  /** The script for spirv-reduce. */
  public static final String TEST = "interesting.sh";

  /** The script for Amber. */
  public static final String SCRIPT = "repro.amber";

  static final String MODULE = "shader.spv";
  private static final String OTHER = "base.spv";

  private final DeviceInfo device;
  private final Dispatched dispatched;
  private final Optional<String> obstacle;

  /** Of a pair, base's module. */
  private final Optional<int[]> other;

  private final List<String> remarks = new ArrayList<>();

  /** Takes a trial in which head has a module. It may dispatch one that Amber can run. */
  public Reproducer(Trial trial) {
    device = trial.bench().device().info();
    Dispatched first = Dispatched.of(trial);
    Optional<String> firstObstacle = new Requirements(first.job()).obstacle();
    Optional<Dispatched> plainer = firstObstacle.flatMap(present -> withinAmber(trial));
    dispatched = plainer.orElse(first);
    obstacle = plainer.isPresent() ? Optional.empty() : firstObstacle;
    String vulkan = new Requirements(job()).vulkan();
    remarks.add(
        obstacle
            .map(
                what ->
                    "There is no Amber script: the module needs "
                        + what
                        + ", which gpudiff cannot have Amber set up.")
            .orElse(
                "To reproduce: `amber -d -v "
                    + vulkan
                    + " "
                    + SCRIPT
                    + "`. It passes on a driver that is right."));
    remarks.add(
        "`%s` is the module, which passes the validator of SPIRV-Tools for Vulkan %s. `bufferN.bin` are the buffers before the dispatch, and `%s` says how all are bound."
            .formatted(MODULE, vulkan, JobFile.NAME));
    other =
        trial
            .baseBuild()
            .filter(build -> trial.oracle().subject().guest().isEmpty())
            .filter(Build.Ready.class::isInstance)
            .map(
                build ->
                    ((Build.Ready) build).binding().jobOn(trial.bench().device()).shader().spirv());
    if (!Arrays.equals(job().shader().spirv(), ((Build.Ready) trial.build()).binding().spirv())
        && trial.oracle().subject().guest().isEmpty()) {
      remarks.add(
          "The original module leaves its buffers on these inputs, so this one has range checks added.");
    }
    if (trial.oracle().subject().guest().isPresent()) {
      remarks.add(
          Failure.of(trial).flatMap(Failure::base).isPresent()
              ? "The expected bytes are what another module for the same program writes on this device. No rule determines them."
              : "The expected bytes come from interpreting, on a CPU, the program that the module was translated from.");
    } else if (other.isPresent()) {
      remarks.add(
          "The expected bytes are what `"
              + OTHER
              + "`, a module that is meant to be equivalent, writes on this device. No rule determines them.");
    }
    trial
        .result()
        .quirks()
        .forEach(quirk -> remarks.add("gpudiff knows this behaviour as `" + quirk + "`."));
  }

  /** Recompiles as for a device without what Amber lacks, in the hope that the failure stays. */
  private static Optional<Dispatched> withinAmber(Trial first) {
    Device device = first.bench().device();
    Device plainer = new BorrowedDevice(device, Requirements.withinAmber(device.profile()));
    Trial second = first.bench().on(plainer).judge(first.oracle(), first.sides());
    Optional<Failure> later = Failure.of(second);
    boolean alike =
        Failure.of(first)
            .map(earlier -> later.flatMap(earlier::narrowedTo).isPresent())
            .orElse(later.isEmpty());
    return Optional.of(second)
        .filter(trial -> alike && trial.build() instanceof Build.Ready)
        .map(Dispatched::of)
        .filter(each -> new Requirements(each.job()).obstacle().isEmpty());
  }

  /** Returns whether another device runs the same job, and does not have its fault. */
  public boolean isRightOn(Device other) {
    return other.info().kind() != DeviceInfo.Kind.SIMULATED
        && !other.info().equals(device)
        && List.of(0, other.profile().subgroupSize()).contains(job().shader().subgroupSize())
        && fault().filter(fault -> fault.isAbsentFrom(job(), other.dispatch(job()))).isPresent();
  }

  private Job job() {
    return dispatched.job();
  }

  /** Returns what keeps Amber from running it, if anything does. */
  public Optional<String> amberObstacle() {
    return obstacle;
  }

  /** Returns what shows the failure, unless there is none. */
  public Optional<Fault> fault() {
    SideResult result = dispatched.result();
    if (Fault.Misconduct.STATES.contains(result.state())) {
      return Optional.of(
          new Fault.Misconduct(
              result.state(), FailureSignature.causeOf(result.state(), result.detail())));
    }
    for (int index = 0; index < dispatched.buffers().size(); index++) {
      Dispatched.Contents contents = dispatched.buffers().get(index);
      int size = contents.elementBytes();
      for (int offset : contents.wrongElements().toArray()) {
        byte[] wanted = Arrays.copyOfRange(contents.wanted(), offset, offset + size);
        byte[] actual = Arrays.copyOfRange(contents.actual(), offset, offset + size);
        // They are equal where only a later run was wrong.
        if (!Arrays.equals(wanted, actual)) {
          return Optional.of(new Fault.WrongValue(index, offset, wanted, actual));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the content of each file, by name, with more remarks for the bug text. */
  public SortedMap<String, byte[]> files(List<String> moreRemarks) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    BiConsumer<String, String> addText =
        (name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8));
    Job job = job();
    files.put(MODULE, Dwords.toBytes(job.shader().spirv()));
    other.ifPresent(module -> files.put(OTHER, Dwords.toBytes(module)));
    for (int index = 0; index < job.buffers().size(); index++) {
      Resource.Buffer buffer = job.buffers().get(index);
      files.put(JobFile.fileOf(index), Arrays.copyOf(buffer.content(), buffer.size()));
    }
    addText.accept(JobFile.NAME, new JobFile(job, fault()).yaml());
    addText.accept(
        "bug.md",
        BugText.of(
            dispatched, device, Stream.concat(remarks.stream(), moreRemarks.stream()).toList()));
    if (obstacle.isEmpty()) {
      addText.accept(SCRIPT, AmberScript.of(dispatched));
    }
    return files;
  }
}
