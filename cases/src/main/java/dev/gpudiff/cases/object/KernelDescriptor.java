package dev.gpudiff.cases.object;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import dev.gpudiff.isa.FloatMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The 64 bytes that tell the hardware how to start a kernel. Addresses count from the object's
 * base.
 *
 * @param privateBytes the scratch that a lane is known to need
 */
public record KernelDescriptor(
    long address,
    long entry,
    int ldsBytes,
    int privateBytes,
    int rsrc1,
    int rsrc2,
    int properties) {
  static final int BYTES = 64;

  /** What the user SGPRs can hold, in the order of both their enable bits and their registers. */
  public enum UserSgprs {
    PRIVATE_SEGMENT_BUFFER(4),
    DISPATCH_POINTER(2),
    QUEUE_POINTER(2),
    ARGUMENT_POINTER(2),
    DISPATCH_ID(2),
    FLAT_SCRATCH_INIT(2),
    PRIVATE_SEGMENT_SIZE(1);

    private final int count;

    UserSgprs(int count) {
      this.count = count;
    }
  }

  static KernelDescriptor read(String name, long address, Bytes bytes) {
    if (bytes.u32(0) > Limits.LDS_BYTES || bytes.u32(4) > Limits.SCRATCH_BYTES_PER_LANE) {
      throw new ObjectException(
          "%s asks for %d bytes of LDS and %d of scratch a lane; the limits are %d and %d"
              .formatted(
                  name,
                  bytes.u32(0),
                  bytes.u32(4),
                  Limits.LDS_BYTES,
                  Limits.SCRATCH_BYTES_PER_LANE));
    }
    KernelDescriptor descriptor =
        new KernelDescriptor(
            address,
            address + bytes.u64(16),
            (int) bytes.u32(0),
            (int) bytes.u32(4),
            (int) bytes.u32(48),
            (int) bytes.u32(52),
            bytes.u16(56));
    if (descriptor.userSgprs().stream().mapToInt(each -> each.count).sum()
        > descriptor.userSgprCount()) {
      throw new ObjectException("damaged: " + name + " enables more user SGPRs than it counts");
    }

    return descriptor;
  }

  public int waveSize() {
    return field(properties, 10, 1) == 1 ? 32 : 64;
  }

  public int vgprs() {
    return Math.min(256, (field(rsrc1, 0, 6) + 1) * (waveSize() == 32 ? 8 : 4));
  }

  public FloatMode floatMode() {
    return new FloatMode(
        field(rsrc1, 12, 2),
        field(rsrc1, 14, 2),
        field(rsrc1, 16, 2),
        field(rsrc1, 18, 2),
        field(rsrc1, 21, 1) == 1,
        field(rsrc1, 23, 1) == 1,
        field(rsrc1, 26, 1) == 1);
  }

  public List<UserSgprs> userSgprs() {
    return Arrays.stream(UserSgprs.values())
        .filter(each -> field(properties, each.ordinal(), 1) == 1)
        .toList();
  }

  /** Returns where the system SGPRs start. */
  public int userSgprCount() {
    return field(rsrc2, 1, 5);
  }

  public List<SystemSgpr> systemSgprs() {
    List<SystemSgpr> enabled = new ArrayList<>();
    for (SystemSgpr sgpr : SystemSgpr.values()) {
      int bit =
          switch (sgpr) {
            case GROUP_ID_X -> 7;
            case GROUP_ID_Y -> 8;
            case GROUP_ID_Z -> 9;
            case GROUP_INFO -> 10;
            case SCRATCH_OFFSET -> 0;
          };
      if (field(rsrc2, bit, 1) == 1) {
        enabled.add(sgpr);
      }
    }
    return List.copyOf(enabled);
  }

  /** Returns how many VGPRs start with the local id. */
  public int localIds() {
    return Math.min(3, field(rsrc2, 11, 2) + 1);
  }

  private static int field(int word, int low, int width) {
    return word >>> low & (1 << width) - 1;
  }
}
