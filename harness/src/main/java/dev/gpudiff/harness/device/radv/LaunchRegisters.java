package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.device.radv.Argument.Source;
import dev.gpudiff.harness.job.Inspection.Recording;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import dev.gpudiff.isa.FloatMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The compute registers as the GPU would have had them at each of a recording's two dispatches.
 * Their numbers and fields are the hardware's.
 */
record LaunchRegisters(Map<Integer, Integer> first, Map<Integer, Integer> second) {
  private static final int DISPATCH_DIRECT = 0x15;
  private static final int SET_SH_REG = 0x76;
  private static final int SET_SH_REG_INDEX = 0x9b;

  /** A packet of one word, whose count means nothing. */
  private static final int FILLER = 0xffff_1000;

  private static final int NUM_THREAD_X = 0x207;
  private static final int PGM_RSRC1 = 0x212;
  private static final int PGM_RSRC2 = 0x213;
  private static final int PGM_RSRC3 = 0x228;
  private static final int USER_DATA = 0x240;
  private static final int LDS_GRANULE = 512;
  private static final int MOST_PUSHED = 64;

  /** Follows PM4 packets up to the second dispatch. */
  static LaunchRegisters of(int[] commands) throws RadvException {
    Map<Integer, Integer> registers = new HashMap<>();
    List<Map<Integer, Integer>> dispatches = new ArrayList<>();
    for (int at = 0, end; dispatches.size() < 2; at = end) {
      if (at >= commands.length || commands[at] >>> 30 != 3) {
        throw RadvException.notUnderstood("its commands do not lead to a dispatch");
      }
      end = at + (commands[at] == FILLER ? 1 : (commands[at] >>> 16 & 0x3fff) + 2);
      int opcode = commands[at] >>> 8 & 0xff;
      if (opcode == DISPATCH_DIRECT) {
        dispatches.add(Map.copyOf(registers));
      } else if (opcode == SET_SH_REG || opcode == SET_SH_REG_INDEX) {
        for (int word = at + 2; word < Math.min(end, commands.length); word++) {
          registers.put((commands[at + 1] & 0xffff) + word - at - 2, commands[word]);
        }
      }
    }
    if (!registers
        .keySet()
        .containsAll(
            List.of(PGM_RSRC1, PGM_RSRC2, NUM_THREAD_X, NUM_THREAD_X + 1, NUM_THREAD_X + 2))) {
      throw RadvException.notUnderstood("its commands do not set the program's registers");
    }
    return new LaunchRegisters(dispatches.get(0), dispatches.get(1));
  }

  Dim3 workgroup() {
    return new Dim3(
        field(NUM_THREAD_X, 0, 16), field(NUM_THREAD_X + 1, 0, 16), field(NUM_THREAD_X + 2, 0, 16));
  }

  int vgprs(int waveSize) {
    return (field(PGM_RSRC1, 0, 6) + 1) * (waveSize == Integer.SIZE ? 8 : 4);
  }

  int ldsBytes() {
    return field(PGM_RSRC2, 15, 9) * LDS_GRANULE;
  }

  boolean sharesVgprs() {
    return field(PGM_RSRC3, 0, 4) > 0;
  }

  int localIds() {
    return field(PGM_RSRC2, 11, 2) + 1;
  }

  FloatMode floatMode() {
    return new FloatMode(
        field(PGM_RSRC1, 12, 2),
        field(PGM_RSRC1, 14, 2),
        field(PGM_RSRC1, 16, 2),
        field(PGM_RSRC1, 18, 2),
        /* dx10Clamp= */ field(PGM_RSRC1, 21, 1) == 1,
        /* ieee= */ field(PGM_RSRC1, 23, 1) == 1,
        /* fp16Overflow= */ field(PGM_RSRC1, 26, 1) == 1);
  }

  EntryLayout entry() throws RadvException {
    List<Argument> userData = new ArrayList<>();
    for (int sgpr = 0; sgpr < field(PGM_RSRC2, 1, 5); sgpr++) {
      Argument argument = argument(sgpr);
      if (argument.source() != Source.UNREAD && userData.contains(argument)) {
        throw RadvException.notUnderstood("two entry registers seem to hold " + argument.source());
      }
      userData.add(argument);
    }
    List<SystemSgpr> system =
        Arrays.stream(SystemSgpr.values())
            .filter(
                sgpr ->
                    field(PGM_RSRC2, sgpr == SystemSgpr.SCRATCH_OFFSET ? 0 : 7 + sgpr.ordinal(), 1)
                        == 1)
            .toList();
    return new EntryLayout(userData, system);
  }

  /**
   * The queue, not the command buffer, gives the scratch memory. Of the two addresses, that of the
   * push constants moves each time that they are pushed.
   */
  private Argument argument(int sgpr) {
    Integer value = first.get(USER_DATA + sgpr);
    if (value == null) {
      return sgpr < 2 ? new Argument(Source.SCRATCH, sgpr) : new Argument(Source.UNREAD, 0);
    }
    Dim3 groups = Recording.GROUPS;
    int axis = List.of(groups.x(), groups.y(), groups.z()).indexOf(value);
    int pushed = value - Recording.FIRST_PUSHED;
    if (axis >= 0) {
      return new Argument(Source.GROUP_COUNT, axis);
    } else if (pushed >= 0 && pushed < MOST_PUSHED) {
      return new Argument(Source.PUSH_CONSTANT, pushed);
    }
    boolean moved = !value.equals(second.get(USER_DATA + sgpr));
    return new Argument(moved ? Source.PUSH_ADDRESS : Source.DESCRIPTORS, 0);
  }

  private int field(int register, int shift, int bits) {
    return first.getOrDefault(register, 0) >>> shift & (1 << bits) - 1;
  }
}
