package dev.gpudiff.harness.job;

import dev.gpudiff.protocol.Layout;
import java.util.List;
import java.util.Optional;

/** Something that a job gives its module to read or write. */
public sealed interface Resource {
  /** Returns where it is bound, if it is. */
  Optional<Layout.Slot> slot();

  /** Returns the kind of descriptor that binds it. */
  Kind kind();

  /** The kind of descriptor that binds a buffer. */
  enum Kind {
    STORAGE,
    UNIFORM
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
   */
  record Range(Layout.Slot at, Kind kind, int buffer, int offset, int size) implements Resource {
    @Override
    public Optional<Layout.Slot> slot() {
      return Optional.of(at);
    }
  }
}
