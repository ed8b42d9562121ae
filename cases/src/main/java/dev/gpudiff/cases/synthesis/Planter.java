package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.reference.memory.Pages;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.SamplerDescriptor;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Puts pointers and descriptors into made-up memory, each to a place of its own. */
final class Planter {
  /** A buffer starts just below a multiple of 4 GiB, so that a lost carry shows. */
  private static final long FIRST_BUFFER = 0x5100_0000_0000L - Pages.SIZE;

  private static final long BUFFER_STEP = 1L << Integer.SIZE;

  /** Where lanes' own pointers point, side by side, so that they take one mapped range. */
  private static final long FIRST_NODE = 0x5000_0000_0000L;

  private static final int NODE_BYTES = 1024;
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int RECORDS = 4096;
  private static final int RAW_CONTROL = 0x3100_0000;
  private static final int STRUCTURED_CONTROL = 0x1100_0000;
  private static final int XYZW = 0xfac;

  /** A pair's selects: with {@link #XYZW} a store would put w second. */
  private static final int XY01 = 0x22c;

  private static final int FORMAT_SHIFT = 12;
  private static final int STRIDE_SHIFT = 16;

  /** The formats of one to four floats. */
  private static final int[] FLOAT_FORMATS = {22, 64, 74, 77};

  /**
   * What the instructions that use a descriptor need of it.
   *
   * @param stride 0 if none of them gives an index
   * @param components how many a formatted access moves, from 1 to 4
   */
  record Shape(int stride, int components) {
    Shape with(Shape other) {
      return new Shape(Math.max(stride, other.stride), Math.max(components, other.components));
    }
  }

  private record Buffer(long base, Shape shape) {
    int[] descriptor() {
      boolean raw = shape.stride == 0;
      return new int[] {
        (int) base,
        (int) (base >>> Integer.SIZE) | shape.stride << STRIDE_SHIFT,
        raw ? BUFFER_BYTES : RECORDS,
        (raw ? RAW_CONTROL : STRUCTURED_CONTROL)
            | (shape.components == 2 ? XY01 : XYZW)
            | FLOAT_FORMATS[shape.components - 1] << FORMAT_SHIFT
      };
    }
  }

  private final Contents contents;

  /** The address of each image whose format no instruction has needed yet, by its place. */
  private final Map<Long, Long> plainImages = new HashMap<>();

  private final Map<Long, Buffer> descriptors = new HashMap<>();
  private final Set<Long> pointers = new HashSet<>();
  private int buffers;
  private int nodes;

  Planter(Contents contents) {
    this.contents = contents;
  }

  /** Returns a planter that goes on in a copy of its memory. */
  Planter in(Contents copy) {
    Planter other = new Planter(copy);
    other.descriptors.putAll(descriptors);
    other.pointers.addAll(pointers);
    other.buffers = buffers;
    other.nodes = nodes;
    return other;
  }

  boolean isPointer(long place) {
    return pointers.contains(place);
  }

  /** Makes pointers at those of some places that are free, and returns whether there were any. */
  boolean pointers(List<Long> places) {
    boolean changed = false;
    for (long place : places) {
      if (contents.isFree(place) && contents.isFree(place + Integer.BYTES)) {
        long target = allocate(places);
        pointers.add(place);
        contents.plant(place, (int) target, (int) (target >>> Integer.SIZE));
        changed = true;
      }
    }
    return changed;
  }

  /** Makes descriptors, or widens those that it made, and returns whether anything changed. */
  boolean descriptors(List<Long> places, Shape shape) {
    boolean changed = false;
    for (long place : places) {
      Buffer buffer = descriptors.get(place);
      if (buffer == null && contents.isFree(place + 3 * Integer.BYTES)) {
        Buffer fresh = new Buffer(allocate(places), shape);
        descriptors.put(place, fresh);
        contents.plant(place, fresh.descriptor());
        changed = true;
      } else if (buffer != null && !buffer.shape.with(shape).equals(buffer.shape)) {
        Buffer wider = new Buffer(buffer.base, buffer.shape.with(shape));
        descriptors.put(place, wider);
        int[] words = wider.descriptor();
        for (int word = 0; word < words.length; word++) {
          contents.replant(place + (long) Integer.BYTES * word, words[word]);
        }
        changed = true;
      }
    }
    return changed;
  }

  /** Makes images that suit an instruction, and returns whether any is new or has a new format. */
  boolean images(List<Long> places, ImageInstruction form) {
    boolean changed = false;
    for (long place : places) {
      Long plain = MadeDescriptors.needsFormat(form) ? plainImages.remove(place) : null;
      if (plain != null) {
        int[] words = MadeDescriptors.image(plain, form);
        IntStream.range(0, words.length)
            .forEach(word -> contents.replant(place + (long) Integer.BYTES * word, words[word]));
      }
      changed |=
          plain != null
              || plant(
                  List.of(place), MadeDescriptors.imageDwords(form), () -> newImage(place, form));
    }
    return changed;
  }

  private int[] newImage(long place, ImageInstruction form) {
    long address = allocate(List.of(place));
    if (!MadeDescriptors.needsFormat(form)) {
      plainImages.put(place, address);
    }
    return MadeDescriptors.image(address, form);
  }

  /** Does the same for samplers. */
  boolean samplers(List<Long> places, ImageInstruction form) {
    return plant(places, SamplerDescriptor.DWORDS, () -> MadeDescriptors.sampler(form));
  }

  private boolean plant(List<Long> places, int dwords, Supplier<int[]> descriptor) {
    List<Long> free =
        places.stream()
            .filter(
                place ->
                    IntStream.range(0, dwords)
                        .allMatch(word -> contents.isFree(place + (long) Integer.BYTES * word)))
            .toList();
    free.forEach(place -> contents.plant(place, descriptor.get()));
    return !free.isEmpty();
  }

  private long allocate(List<Long> places) {
    return places.size() == 1
        ? FIRST_BUFFER + BUFFER_STEP * buffers++
        : FIRST_NODE + (long) NODE_BYTES * nodes++;
  }
}
