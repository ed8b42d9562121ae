package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.Layout.Slot;
import dev.gpudiff.spirv.Instructions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * A job's descriptors, as {@code radv_descriptor_set.c} lays out a set: 16 bytes for each element
 * of each binding, in order. RADV does not tell which set an SGPR points at, so a job with several
 * is compiled with them joined into one.
 */
public final class DescriptorTable {
  private DescriptorTable() {}

  /** Returns the range of a buffer in each place, if any. */
  static List<Optional<Resource.Range>> of(Job job) {
    Map<Slot, Resource.Range> buffers = new HashMap<>();
    job.ranges().forEach(range -> buffers.put(range.at(), range));
    List<Slot> slots = new ArrayList<>(buffers.keySet());
    slots.sort(
        Comparator.comparingInt(Slot::set)
            .thenComparingInt(Slot::binding)
            .thenComparingInt(Slot::element));
    List<Optional<Resource.Range>> table = new ArrayList<>();
    Slot array = new Slot(-1, -1, 0);
    int arrayStart = 0;
    for (Slot slot : slots) {
      if (slot.set() != array.set() || slot.binding() != array.binding()) {
        array = slot;
        arrayStart = table.size();
      }
      while (table.size() < arrayStart + slot.element()) {
        table.add(Optional.empty());
      }
      table.add(Optional.ofNullable(buffers.get(slot)));
    }
    return table;
  }

  /** Returns what RADV is to compile for a job: its buffers are empty, and all in one set. */
  public static Job inOneSet(Job job) throws RadvException {
    boolean severalSets = job.slots().stream().map(Slot::set).distinct().count() > 1;
    int[] module = severalSets ? job.shader().spirv().clone() : job.shader().spirv();
    int stride = severalSets ? renumber(module, job.slots()) : 0;
    List<Resource> buffers = new ArrayList<>();
    for (Resource.Buffer old : job.buffers()) {
      buffers.add(
          new Resource.Buffer(
              Optional.empty(), old.size(), new byte[0], old.addresses(), old.output()));
    }
    for (Resource.Range old : job.ranges()) {
      Slot slot = severalSets ? joined(old.at(), stride) : old.at();
      buffers.add(new Resource.Range(slot, old.kind(), old.buffer(), old.offset(), old.size()));
    }
    return new Job(
        job.withModule(module).shader(), List.copyOf(buffers), job.pushConstants(), job.groups());
  }

  private static Slot joined(Slot slot, int stride) {
    return new Slot(0, slot.set() * stride + slot.binding(), slot.element());
  }

  /** Moves a module's variables to set 0, and returns how many bindings each old set takes. */
  private static int renumber(int[] module, List<Slot> slots) throws RadvException {
    Map<Integer, Integer> sets = literals(module, Spv.SpvDecorationDescriptorSet);
    Map<Integer, Integer> bindings = literals(module, Spv.SpvDecorationBinding);
    if (!sets.keySet().equals(bindings.keySet())) {
      throw new RadvException("a descriptor set and its binding must decorate the same id");
    }
    int stride =
        IntStream.concat(
                    bindings.values().stream().mapToInt(at -> module[at]),
                    slots.stream().mapToInt(Slot::binding))
                .max()
                .orElse(0)
            + 1;
    bindings.forEach(
        (target, binding) -> {
          int set = sets.getOrDefault(target, 0);
          module[binding] += module[set] * stride;
          module[set] = 0;
        });
    return stride;
  }

  /** Returns, for each id with a decoration, where its literal is. */
  private static Map<Integer, Integer> literals(int[] module, int decoration) {
    Map<Integer, Integer> places = new HashMap<>();
    for (int at : Instructions.of(module).toArray()) {
      if (Instructions.opcode(module, at) == Spv.SpvOpDecorate && module[at + 2] == decoration) {
        places.put(module[at + 1], at + 3);
      }
    }
    return places;
  }
}
