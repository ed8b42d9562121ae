package dev.gpudiff.harness.plain;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.reflect.GuardedModule;
import dev.gpudiff.spirv.reflect.GuardedModule.Event;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A dispatch that is safe on any data. A guarded copy of the module goes first. If that met no
 * trouble the module itself is dispatched, untouched; otherwise the copy's output stands for it.
 *
 * @param job what gave the outcome
 * @param outcome has the outputs of the module's own buffers
 * @param events the trouble that the copy met
 */
public record GuardedRun(Job job, Ending outcome, List<Event> events) {
  /** Dispatches a job of {@link DataSet#job}. */
  public static GuardedRun of(Device device, Job job) {
    GuardedModule guarded;
    try {
      guarded =
          GuardedModule.of(
              job.shader().spirv(),
              job.shader().specialization(),
              (set, binding) -> sizes(job, set, binding));
    } catch (IllegalArgumentException e) {
      return refusal(job, "gpudiff cannot add range checks to it: " + e.getMessage());
    }
    Job scout = withLog(job, guarded);
    Ending outcome = device.dispatch(scout);
    if (!(outcome instanceof Ending.Completed done)) {
      return new GuardedRun(scout, outcome, List.of());
    }
    int last = done.outputs().size() - 1;
    int[] log = Dwords.fromBytes(done.outputs().get(last));
    List<Event> events =
        IntStream.range(0, guarded.events().size())
            .filter(i -> log[i] != 0)
            .mapToObj(guarded.events()::get)
            .toList();
    if (events.isEmpty()) {
      return new GuardedRun(job, device.dispatch(job), events);
    }
    if (events.stream().anyMatch(event -> event.kind() == GuardedModule.Kind.OUT_OF_ROUNDS)) {
      return refusal(
          job,
          "an invocation's loops pass "
              + GuardedModule.ROUNDS
              + " rounds on this data; a side file can give other values");
    }
    return new GuardedRun(
        scout,
        new Ending.Completed(done.outputs().subList(0, last), done.validationErrors()),
        events);
  }

  private static GuardedRun refusal(Job job, String reason) {
    return new GuardedRun(job, new Ending.Refused(reason), List.of());
  }

  /**
   * Adds to a job what only its module tells: its entry point, its needs and its buffers' kinds.
   */
  static Job complete(Job job) {
    Shader shader = job.shader();
    ShaderInterface reflected = ShaderInterface.of(shader.spirv(), shader.specialization());
    List<Resource.Buffer> buffers = new ArrayList<>();
    for (Resource.Buffer buffer : job.buffers()) {
      boolean uniform =
          reflected.buffers().stream()
              .anyMatch(own -> own.uniform() && isAt(buffer, own.set(), own.binding()));
      Resource.Kind kind = uniform ? Resource.Kind.UNIFORM : Resource.Kind.STORAGE;
      buffers.add(
          new Resource.Buffer(
              buffer.slot(), buffer.size(), buffer.content(), List.of(), true, kind));
    }
    return new Job(
        new Shader(shader.spirv(), shader.specialization(), 0, reflected.entryPoint()),
        List.copyOf(buffers),
        job.pushConstants(),
        job.groups());
  }

  private static List<Integer> sizes(Job job, int set, int binding) {
    return job.buffers().stream()
        .filter(buffer -> isAt(buffer, set, binding))
        .map(Resource.Buffer::size)
        .toList();
  }

  private static boolean isAt(Resource.Buffer buffer, int set, int binding) {
    return buffer.slot().filter(slot -> slot.set() == set && slot.binding() == binding).isPresent();
  }

  private static Job withLog(Job job, GuardedModule guarded) {
    List<Resource.Buffer> buffers = new ArrayList<>(job.buffers());
    int size = Integer.BYTES * Math.max(1, guarded.events().size());
    buffers.add(
        new Resource.Buffer(
            Optional.of(new Layout.Slot(0, guarded.binding(), 0)),
            size,
            new byte[0],
            List.of(),
            true));
    return new Job(job.shader(), List.copyOf(buffers), job.pushConstants(), job.groups())
        .withModule(guarded.spirv());
  }

  /** Returns where the module went out of range, in words. */
  public List<String> strays() {
    return events.stream().map(Event::place).distinct().sorted().toList();
  }
}
