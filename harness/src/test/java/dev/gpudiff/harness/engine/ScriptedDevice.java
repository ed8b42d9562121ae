package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.Shaders;
import dev.gpudiff.harness.device.Stopwatch;
import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A device that gives the reference's output, as a script for each side alters it. */
final class ScriptedDevice implements Device {
  /** One dispatch, for a script to alter. */
  static final class Dispatch {
    final int round;
    final Case subject;
    final ByteBuffer image;
    int status;

    /** What takes the place of the output. */
    Optional<Ending> loss = Optional.empty();

    private Dispatch(int round, Case subject, byte[] image, int status) {
      this.round = round;
      this.subject = subject;
      this.image = ByteBuffer.wrap(image.clone()).order(ByteOrder.LITTLE_ENDIAN);
      this.status = status;
    }

    /** Adds to the dword at an offset from a region's start. */
    void add(String region, int offset, int amount) {
      GuestMemory memory = subject.memory();
      Region found =
          memory.regions().stream()
              .filter(each -> each.name().equals(region))
              .findAny()
              .orElseThrow();
      int index = memory.indexOf(found.address() + offset);
      image.putInt(index, image.getInt(index) + amount);
    }
  }

  /** The script of each job that was timed, in order. */
  final List<Integer> timed = new ArrayList<>();

  private final Case subject;
  private final DeviceInfo.Kind kind;
  private final ReferenceResult reference;
  private final List<Consumer<Dispatch>> scripts = new ArrayList<>();
  private final Map<Integer, Integer> rounds = new HashMap<>();

  ScriptedDevice(Case subject, DeviceInfo.Kind kind) {
    this.subject = subject;
    this.kind = kind;
    reference = Reference.run(subject, 1000);
  }

  /** Returns a build that runs a script. Builds of one script are identical. */
  RecompilerSide side(Consumer<Dispatch> script) {
    if (!scripts.contains(script)) {
      scripts.add(script);
    }
    return new PlantedSide(
        (each, profile) -> PlantedSide.module(Shaders.DOUBLES, each, scripts.indexOf(script)));
  }

  int dispatches() {
    return rounds.values().stream().mapToInt(Integer::intValue).sum();
  }

  @Override
  public Ending dispatch(Job job) {
    int script = job.pushConstants().get(0);
    int round = rounds.merge(script, 1, Integer::sum);
    Dispatch dispatch =
        reference instanceof ReferenceResult.Finished done
            ? new Dispatch(round, subject, done.bytes(), done.faults())
            : new Dispatch(round, subject, subject.memory().bytes(), 0);
    scripts.get(script).accept(dispatch);
    return dispatch.loss.orElse(
        new Ending.Completed(
            List.of(dispatch.image.array(), Dwords.toBytes(dispatch.status)), List.of()));
  }

  @Override
  public DeviceInfo info() {
    return new DeviceInfo("scripted", "", kind, "", "", "", "", 0, 0, "");
  }

  @Override
  public DeviceProfile profile() {
    return StandardProfiles.ALL.get(0);
  }

  @Override
  public Optional<String> fingerprint() {
    return Optional.of("scripted");
  }

  /** A pipeline costs 1,000 ns for the first script, and 2,000 for the second. */
  @Override
  public Optional<Stopwatch> stopwatch() {
    return Optional.of(
        new Stopwatch() {
          @Override
          public Cost measure(Job job) {
            int script = job.pushConstants().get(0);
            timed.add(script);
            return new Cost(1000 + 1000L * script, 0);
          }

          @Override
          public void close() {}
        });
  }

  @Override
  public Optional<String> retirement() {
    return Optional.empty();
  }

  @Override
  public void close() {
    rounds.clear();
  }
}
