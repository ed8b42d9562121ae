package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Layout.Slot;
import dev.gpudiff.spirv.Instructions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/**
 * How {@code radv_descriptor_set.c} lays out a set: the elements of each binding, in order. RADV
 * does not tell which set an SGPR points at, so a job with several is compiled with them joined
 * into one.
 *
 * @param groupsByAlignment whether the bindings that are aligned as the last one come after all
 *     others, which saves padding
 */
public record DescriptorTable(int sampledImageBytes, int combinedBytes, boolean groupsByAlignment) {
  static final DescriptorTable OF_MESA_22 = new DescriptorTable(64, 96, false);

  /** The size of a buffer's descriptor, and of a sampler's. */
  static final int BUFFER_BYTES = 16;

  static final int IMAGE_BYTES = 32;

  private static final Comparator<Slot> ORDER =
      Comparator.comparingInt(Slot::set)
          .thenComparingInt(Slot::binding)
          .thenComparingInt(Slot::element);

  /**
   * Returns each resource by its offset. A buffer is there as a range. The sampler of a combined
   * image is there by itself, in both places where some release looks for it.
   */
  SortedMap<Integer, Resource> of(Job job) {
    List<Resource> bound =
        described(job)
            .sorted(Comparator.comparing(each -> each.slot().orElseThrow(), ORDER))
            .collect(Collectors.toCollection(ArrayList::new));
    if (groupsByAlignment && !bound.isEmpty()) {
      boolean endsInImage = bound.get(bound.size() - 1) instanceof Resource.Image;
      bound.sort(Comparator.comparing(each -> each instanceof Resource.Image == endsInImage));
    }
    SortedMap<Integer, Resource> table = new TreeMap<>();
    Slot array = new Slot(-1, -1, 0);
    int start = 0;
    int end = 0;
    for (Resource resource : bound) {
      Slot slot = resource.slot().orElseThrow();
      int size = sizeOf(resource.kind());
      if (slot.set() != array.set() || slot.binding() != array.binding()) {
        int alignment = Math.min(size, IMAGE_BYTES);
        array = slot;
        start = end + alignment - 1 & -alignment;
      }
      int offset = start + size * slot.element();
      table.put(offset, resource);
      end = offset + size;
      if (resource instanceof Resource.Image image && image.bound().sampler().isPresent()) {
        Resource sampler = new Resource.Sampler(slot, image.bound().sampler().get());
        table.put(offset + sampledImageBytes, sampler);
        table.put(end - BUFFER_BYTES, sampler);
      }
    }
    return table;
  }

  private int sizeOf(Resource.Kind kind) {
    return switch (kind) {
      case STORAGE_IMAGE -> IMAGE_BYTES;
      case SAMPLED_IMAGE -> sampledImageBytes;
      case COMBINED -> combinedBytes;
      default -> BUFFER_BYTES;
    };
  }

  private static Stream<Resource> described(Job job) {
    return Stream.<List<? extends Resource>>of(
            job.ranges(), job.all(Resource.Image.class), job.all(Resource.Sampler.class))
        .flatMap(List::stream);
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
    described(job)
        .forEach(
            old ->
                buffers.add(
                    severalSets ? moved(old, joined(old.slot().orElseThrow(), stride)) : old));
    return new Job(
        job.withModule(module).shader(), List.copyOf(buffers), job.pushConstants(), job.groups());
  }

  private static Resource moved(Resource resource, Slot slot) {
    if (resource instanceof Resource.Range old) {
      return new Resource.Range(
          slot, old.kind(), old.buffer(), old.offset(), old.size(), old.format());
    } else if (resource instanceof Resource.Image image) {
      Layout.BoundImage old = image.bound();
      return new Resource.Image(
          new Layout.BoundImage(slot, old.storage(), old.image(), old.view(), old.sampler()),
          image.buffer());
    }
    return new Resource.Sampler(slot, ((Resource.Sampler) resource).state());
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
