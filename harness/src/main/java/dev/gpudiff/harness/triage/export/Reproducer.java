package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.engine.Judge;
import dev.gpudiff.harness.engine.Judge.Judgement;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.triage.reduce.BorrowedDevice;
import dev.gpudiff.harness.triage.reduce.Signature;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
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

  private final DeviceInfo device;
  private final Dispatched dispatched;
  private final Optional<String> obstacle;
  private final List<String> remarks = new ArrayList<>();

  /** Takes a judgement in which head has a module. It may dispatch one that Amber can run. */
  public Reproducer(Judge judge, Sides sides, Oracle oracle, Judgement judgement) {
    device = judge.device().info();
    Dispatched first = Dispatched.of(oracle, judgement);
    Optional<String> firstObstacle = new Requirements(first.job()).obstacle();
    Optional<Dispatched> plainer =
        firstObstacle.flatMap(present -> withinAmber(judge, sides, oracle, judgement));
    dispatched = plainer.orElse(first);
    obstacle = plainer.isPresent() ? Optional.empty() : firstObstacle;
    remarks.add(
        obstacle
            .map(
                what ->
                    "There is no Amber script: the module needs "
                        + what
                        + ", which Amber cannot set up.")
            .orElse(
                "To reproduce: `amber -v 1.1 "
                    + SCRIPT
                    + "`. It passes on a driver that is right."));
    remarks.add(
        "`%s` is the module, which passes the validator of SPIRV-Tools for Vulkan 1.1. `bufferN.bin` are the buffers before the dispatch, and `%s` says how all are bound."
            .formatted(MODULE, JobFile.NAME));
    remarks.add(
        judgement.result().verdict() == Verdict.CHANGED
            ? "The expected bytes are what another module for the same program writes on this device. No rule determines them."
            : "The expected bytes come from interpreting, on a CPU, the program that the module was translated from.");
    judgement
        .result()
        .quirks()
        .forEach(quirk -> remarks.add("gpudiff knows this behaviour as `" + quirk + "`."));
  }

  /** Recompiles as for a device without what Amber lacks, in the hope that the failure stays. */
  private static Optional<Dispatched> withinAmber(
      Judge judge, Sides sides, Oracle oracle, Judgement first) {
    Device plainer =
        new BorrowedDevice(judge.device(), Requirements.withinAmber(judge.device().profile()));
    Judgement second =
        new Judge(plainer, judge.builder(), judge.survey(), judge.repeat()).judge(oracle, sides);
    return Optional.of(second)
        .filter(
            each ->
                each.head().build() instanceof Build.Ready
                    && Signature.areAlike(first, each, oracle))
        .map(each -> Dispatched.of(oracle, each))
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
          new Fault.Misconduct(result.state(), Signature.causeOf(result.state(), result.detail())));
    }
    for (int index = 0; index < dispatched.buffers().size(); index++) {
      Dispatched.Ending ending = dispatched.buffers().get(index);
      int size = ending.elementBytes();
      for (int offset : ending.wrongElements().toArray()) {
        byte[] wanted = Arrays.copyOfRange(ending.wanted(), offset, offset + size);
        byte[] actual = Arrays.copyOfRange(ending.actual(), offset, offset + size);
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
