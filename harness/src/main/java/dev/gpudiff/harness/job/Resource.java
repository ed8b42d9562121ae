package dev.gpudiff.harness.job;

import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import java.util.List;
import java.util.Optional;

/** Something that a job gives its module to read or write. */
public sealed interface Resource {
  /** Returns where it is bound, if it is. */
  Optional<Layout.Slot> slot();

  /** Returns the kind of descriptor that binds it. */
  Kind kind();

  /** A kind of descriptor, in the order of {@code VkDescriptorType}. */
  enum Kind {
    SAMPLER("sampler"),
    COMBINED("combined image sampler"),
    SAMPLED_IMAGE("sampled image"),
    STORAGE_IMAGE("storage image"),
    UNIFORM_TEXELS("uniform texel buffer"),
    STORAGE_TEXELS("storage texel buffer"),
    UNIFORM("uniform buffer"),
    STORAGE("storage buffer");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    /** Returns Vulkan's term for it. */
    public String words() {
      return words;
    }
  }

  /**
   * A buffer. One with no slot is reached by its device address alone.
   *
   * @param size in bytes, a positive multiple of 4
   * @param content its first bytes, the rest being zero; not to be changed
   * @param addresses device addresses to write over the content
   * @param output whether it is read back
   * @param kind the same for all elements of one binding
   */
  record Buffer(
      Optional<Layout.Slot> slot,
      int size,
      byte[] content,
      List<Layout.DeviceAddress> addresses,
      boolean output,
      Kind kind)
      implements Resource {
    /** Makes a storage buffer. */
    public Buffer(
        Optional<Layout.Slot> slot,
        int size,
        byte[] content,
        List<Layout.DeviceAddress> addresses,
        boolean output) {
      this(slot, size, content, addresses, output, Kind.STORAGE);
    }
  }

  /**
   * Bytes of a buffer, bound in a slot of their own. Ranges that overlap are the same memory.
   *
   * @param buffer an index among the job's buffers
   * @param format of a texel buffer, whose size is in whole texels
   */
  record Range(
      Layout.Slot at, Kind kind, int buffer, int offset, int size, Optional<ImageFormat> format)
      implements Resource {
    /** Makes a storage or a uniform buffer. */
    public Range(Layout.Slot at, Kind kind, int buffer, int offset, int size) {
      this(at, kind, buffer, offset, size, Optional.empty());
    }

    @Override
    public Optional<Layout.Slot> slot() {
      return Optional.of(at);
    }
  }

  /**
   * A view of an image. The texels come from a buffer, and a storage image's go back to it. Views
   * with the same buffer are of the same image.
   *
   * @param bound its image's address means nothing here
   * @param buffer an index among the job's buffers
   */
  record Image(Layout.BoundImage bound, int buffer) implements Resource {
    @Override
    public Optional<Layout.Slot> slot() {
      return Optional.of(bound.slot());
    }

    @Override
    public Kind kind() {
      if (bound.storage()) {
        return Kind.STORAGE_IMAGE;
      }
      return bound.sampler().isPresent() ? Kind.COMBINED : Kind.SAMPLED_IMAGE;
    }

    /** Returns what is equal for views that can be of one {@code VkImage}. */
    public static List<Object> identity(Layout.BoundImage bound) {
      var image = bound.image();
      ImageFormat format = image.format();
      return List.of(
          image.address(),
          format.isCompressed() || format.isDepth() ? format : format.bytes(),
          image.type().axes(),
          image.size(),
          image.layers(),
          image.levels());
    }
  }

  /** A device address to write over the push constants. */
  record PushedAddress(Layout.DeviceAddress address) implements Resource {
    @Override
    public Optional<Layout.Slot> slot() {
      return Optional.empty();
    }

    @Override
    public Kind kind() {
      return Kind.STORAGE;
    }
  }

  /** A sampler in a slot of its own. */
  record Sampler(Layout.Slot at, SamplerState state) implements Resource {
    @Override
    public Optional<Layout.Slot> slot() {
      return Optional.of(at);
    }

    @Override
    public Kind kind() {
      return Kind.SAMPLER;
    }
  }
}
