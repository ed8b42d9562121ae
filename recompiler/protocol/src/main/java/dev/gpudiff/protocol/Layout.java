package dev.gpudiff.protocol;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How to dispatch a module.
 *
 * @param pushConstants dwords from offset 0
 * @param specialization a dword for each specialization constant id
 * @param groups the host's workgroup count
 * @param subgroupSize the size of the full subgroups that the module needs, or 0 for any
 */
public record Layout(
    List<Buffer> buffers,
    List<Integer> pushConstants,
    Map<Integer, Integer> specialization,
    Dim3 groups,
    int subgroupSize,
    List<BoundImage> images,
    List<BoundSampler> samplers) {
  /** Makes one with buffers alone. */
  public Layout(
      List<Buffer> buffers,
      List<Integer> pushConstants,
      Map<Integer, Integer> specialization,
      Dim3 groups,
      int subgroupSize) {
    this(buffers, pushConstants, specialization, groups, subgroupSize, List.of(), List.of());
  }

  /**
   * A buffer. One with no slot is reached by its device address alone.
   *
   * @param texels present for a texel buffer
   */
  public record Buffer(Optional<Slot> slot, Content content, Optional<Texels> texels) {
    /** Makes a storage or a uniform buffer. */
    public Buffer(Optional<Slot> slot, Content content) {
      this(slot, content, Optional.empty());
    }
  }

  /** How a texel buffer is seen; it is a uniform one unless it is a storage one. */
  public record Texels(ImageFormat format, boolean storage) {}

  /**
   * A view of an image in guest memory. Those with the same address and shape, and formats of one
   * size, are views of the same {@code VkImage}.
   *
   * @param storage whether it is a storage image, whose texels are copied back, or a sampled one
   * @param sampler present for a combined image sampler
   */
  public record BoundImage(
      Slot slot, boolean storage, Image image, ImageView view, Optional<SamplerState> sampler) {
    /** The address of an image that is no guest memory: its bytes are zero, and are no output. */
    public static final long BLANK = -1;

    /** Throws {@link IllegalArgumentException} if Vulkan has no such view. */
    public BoundImage {
      view.requireOf(image, storage);
      if (storage && sampler.isPresent()) {
        throw new IllegalArgumentException("a storage image takes no sampler");
      }
    }
  }

  /** A sampler in a slot of its own. */
  public record BoundSampler(Slot slot, SamplerState sampler) {}

  /** A place in a descriptor set. */
  public record Slot(int set, int binding, int element) {
    /** Returns it in words. */
    public String name() {
      return "set %d, binding %d%s"
          .formatted(set, binding, element == 0 ? "" : ", element " + element);
    }
  }

  /** What a buffer starts with, and what it means afterwards. */
  public sealed interface Content {}

  /**
   * Guest ranges, which are guest memory again after the dispatch. All other bytes are padding.
   *
   * @param offsets where each range starts in the buffer, ascending
   * @param size of the buffer, with its padding
   */
  public record Guest(List<GuestRange> ranges, List<Long> offsets, long size) implements Content {
    /** Lays ranges end to end. */
    public Guest(List<GuestRange> ranges) {
      this(ranges, starts(ranges), ranges.stream().mapToLong(GuestRange::size).sum());
    }

    private static List<Long> starts(List<GuestRange> ranges) {
      List<Long> starts = new ArrayList<>();
      long end = 0;
      for (GuestRange range : ranges) {
        starts.add(end);
        end += range.size();
      }
      return starts;
    }
  }

  /** Dwords that the module only reads, with device addresses written over some of them. */
  public record Words(List<Integer> words, List<DeviceAddress> addresses) implements Content {}

  /**
   * The 64-bit device address of byte {@code offset} of {@code buffers[buffer]} goes to the two
   * dwords from {@code word}.
   */
  public record DeviceAddress(int word, int buffer, int offset) {
    /** Stands for the start of a buffer. */
    public DeviceAddress(int word, int buffer) {
      this(word, buffer, 0);
    }
  }

  /** Zeroed working space, which is no output. */
  public record Workspace(int bytes) implements Content {}

  /** One zeroed dword in which the module sets the bits below. */
  public record Status() implements Content {
    /** A load touched unmapped guest memory. */
    public static final int LOAD_FAULT = 1;

    /** A store or an atomic touched unmapped guest memory. */
    public static final int STORE_FAULT = 2;

    /** The device left a loop whose condition still held, so the output means nothing. */
    public static final int LOOP_CUT = 4;

    /**
     * The guest jumped to an address, or did something else, that was not translated, so the output
     * means nothing.
     */
    public static final int WILD_JUMP = 8;
  }
}
