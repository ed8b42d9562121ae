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
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Dispatches one job in a way that is safe on any data. A guarded copy of the module goes first. If
 * that met no trouble the module itself is dispatched, untouched, and on that device from then on
 * alone; otherwise the copy's output stands for it.
 */
public final class GuardedRun {
  private final Addresses addresses;

  /** Shared by a pair's sets of inputs, most of which differ in nothing that guards depend on. */
  private final Map<List<Object>, GuardedModule> guards;

  private final Set<GuardedModule.Kind> harmless;
  private final Set<Device> cleared = ConcurrentHashMap.newKeySet();

  GuardedRun(Addresses addresses, Map<List<Object>, GuardedModule> guards) {
    this(addresses, guards, Set.of());
  }

  private GuardedRun(
      Addresses addresses,
      Map<List<Object>, GuardedModule> guards,
      Set<GuardedModule.Kind> harmless) {
    this.harmless = harmless;
    this.addresses = addresses;
    this.guards = guards;
  }

  /**
   * Dispatches a job of {@link DataSet#job}, which has no addressed buffers. It may read unwritten
   * shared memory, since the reference knows which bytes that leaves open.
   */
  public static Dispatch of(Device device, Job job) {
    return new GuardedRun(
            new Addresses(List.of()), new HashMap<>(), Set.of(GuardedModule.Kind.UNWRITTEN_LOAD))
        .dispatch(device, job);
  }

  /** Dispatches only the guarded copy of such a job. */
  public static Dispatch ofCopy(Device device, Job job) {
    return new GuardedRun(new Addresses(List.of()), new HashMap<>()).scout(device, job);
  }

  Dispatch dispatch(Device device, Job job) {
    if (cleared.contains(device)) {
      return direct(device, job);
    }
    Dispatch copy = scout(device, job);
    if (!(copy.ending() instanceof Ending.Completed) || !copy.strays().isEmpty()) {
      return copy;
    }
    cleared.add(device);
    return direct(device, job);
  }

  private Dispatch scout(Device device, Job job) {
    GuardedModule guarded;
    try {
      guarded =
          guards.computeIfAbsent(
              List.of(job.shader(), job.ranges(), addresses),
              key ->
                  GuardedModule.of(
                      job.shader().spirv(),
                      job.shader().specialization(),
                      (set, binding) -> sizes(job, set, binding)));
    } catch (IllegalArgumentException e) {
      return refusal(job, "gpudiff cannot add range checks to it: " + e.getMessage());
    }
    List<Integer> dwords = new ArrayList<>(guarded.limits());
    dwords.addAll(Collections.nCopies(Math.max(1, guarded.events().size()), 0));
    Resource.Buffer log =
        addresses.table(Optional.of(new Layout.Slot(0, guarded.binding(), 0)), dwords);
    Job scout = addresses.place(job, log).withModule(guarded.spirv());
    Ending outcome = device.dispatch(scout);
    if (!(outcome instanceof Ending.Completed done)) {
      return new Dispatch(scout, outcome, 0, List.of());
    }
    int[] noted = Dwords.fromBytes(done.outputs().get(done.outputs().size() - 1));
    List<Event> events =
        IntStream.range(0, guarded.events().size())
            .filter(i -> noted[2 * addresses.sizes().size() + guarded.limits().size() + i] != 0)
            .mapToObj(guarded.events()::get)
            .filter(event -> !harmless.contains(event.kind()))
            .toList();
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
        addresses.restore(scout, done),
        lostStore ? Layout.Status.STORE_FAULT : 0,
        events.stream().map(Event::place).distinct().sorted().toList());
  }

  private Dispatch direct(Device device, Job job) {
    if (addresses.sizes().isEmpty()) {
      return Dispatch.DIRECT.apply(device, job);
    }
    Job placed = addresses.place(job, addresses.table(Optional.empty(), List.of()));
    Ending ending = device.dispatch(placed);
    return new Dispatch(
        placed,
        ending instanceof Ending.Completed done ? addresses.restore(placed, done) : ending,
        0,
        List.of());
  }

  private static Dispatch refusal(Job job, String reason) {
    return new Dispatch(job, new Ending.Refused(reason), 0, List.of());
  }

  private List<Integer> sizes(Job job, int set, int binding) {
    if (set == ShaderInterface.BY_ADDRESS) {
      return addresses.sizes();
    }
    Map<Layout.Slot, Integer> sizes = new HashMap<>();
    job.ranges().forEach(range -> sizes.put(range.at(), range.size()));
    return job.slots().stream()
        .filter(slot -> slot.set() == set && slot.binding() == binding)
        .map(slot -> sizes.getOrDefault(slot, 0))
        .toList();
  }
}
