package dev.gpudiff.protocol;

import dev.gpudiff.isa.Dim3;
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
    int subgroupSize) {
  /** A storage buffer. One with no slot is reached by its device address alone. */
  public record Buffer(Optional<Slot> slot, Content content) {}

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
