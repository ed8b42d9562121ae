package dev.gpudiff.harness.side.pair;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.side.Dispatch;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.reflect.GuardedModule;
import dev.gpudiff.spirv.reflect.GuardedModule.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A dispatch that is safe on any data. A guarded copy of the module goes first. If that met no
 * trouble the module itself is dispatched, untouched; otherwise the copy's output stands for it.
 */
public final class GuardedRun {
  private GuardedRun() {}

  /** Dispatches a job of {@link DataSet#job}. */
  public static Dispatch of(Device device, Job job) {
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
      return new Dispatch(scout, outcome, 0, List.of());
    }
    int last = done.outputs().size() - 1;
    int[] log = Dwords.fromBytes(done.outputs().get(last));
    List<Event> events =
        IntStream.range(0, guarded.events().size())
            .filter(i -> log[i] != 0)
            .mapToObj(guarded.events()::get)
            .toList();
    if (events.isEmpty()) {
      return Dispatch.DIRECT.apply(device, job);
    }
    if (events.stream().anyMatch(event -> event.kind() == GuardedModule.Kind.OUT_OF_ROUNDS)) {
      return refusal(
          job,
          "an invocation's loops pass "
              + GuardedModule.ROUNDS
              + " rounds on this data; a side file can give other values");
    }
    // An optimizer may drop a stray load, but a store that misses its buffer is behaviour.
    boolean lostStore =
        events.stream().anyMatch(event -> event.kind() == GuardedModule.Kind.LOST_STORE);
    return new Dispatch(
        scout,
        new Ending.Completed(done.outputs().subList(0, last), done.validationErrors()),
        lostStore ? Layout.Status.STORE_FAULT : 0,
        events.stream().map(Event::place).distinct().sorted().toList());
  }

  private static Dispatch refusal(Job job, String reason) {
    return new Dispatch(job, new Ending.Refused(reason), 0, List.of());
  }

  private static List<Integer> sizes(Job job, int set, int binding) {
    Map<Layout.Slot, Integer> sizes = new HashMap<>();
    job.ranges().forEach(range -> sizes.put(range.at(), range.size()));
    return job.slots().stream()
        .filter(slot -> slot.set() == set && slot.binding() == binding)
        .map(slot -> sizes.getOrDefault(slot, 0))
        .toList();
  }

  private static Job withLog(Job job, GuardedModule guarded) {
    List<Resource> resources = new ArrayList<>(job.resources());
    int size = Integer.BYTES * Math.max(1, guarded.events().size());
    resources.add(
        new Resource.Buffer(
            Optional.of(new Layout.Slot(0, guarded.binding(), 0)),
            size,
            new byte[0],
            List.of(),
            true));
    return new Job(job.shader(), resources, job.pushConstants(), job.groups())
        .withModule(guarded.spirv());
  }
}
