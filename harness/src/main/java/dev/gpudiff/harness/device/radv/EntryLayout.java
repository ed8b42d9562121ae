package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.device.radv.Argument.Source;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What each entry SGPR holds.
 *
 * <p>{@code radv_shader_args.c} declares, in a fixed order, an argument for each thing that the
 * shader uses. Later passes may remove a use, so the final NIR shows some of the arguments, and the
 * registers that the code reads are some of those. The layout is therefore certain if the NIR
 * accounts for all the registers, or else for just those that are read. Nothing else is accepted.
 */
record EntryLayout(List<Argument> userData, List<SystemSgpr> systemSgprs) {
  private static final int USER_SGPRS = 16;
  private static final int AXES = 3;

  /** An argument that the NIR shows, and whether the code has any reason to read it. */
  private record Shown<T>(T meaning, boolean isRead) {}

  static EntryLayout of(Nir nir, String acoIr, int waveSize) throws RadvException {
    EntryRegisters registers = EntryRegisters.of(acoIr);
    List<Shown<Argument>> user = userArguments(nir, registers);
    List<Shown<SystemSgpr>> system = systemArguments(nir, waveSize);
    List<Boolean> read = new ArrayList<>();
    user.forEach(shown -> read.add(shown.isRead()));
    system.forEach(shown -> read.add(shown.isRead()));
    List<Boolean> live = registers.live();
    // With an address, a push constant that has gone may have kept another out of the SGPRs.
    boolean mayHaveShifted = count(user, Source.PUSH_ADDRESS) > 0;
    boolean addressesAgree =
        registers.addresses() <= count(user, Source.DESCRIPTORS) + count(user, Source.PUSH_ADDRESS);
    if (addressesAgree && (mayHaveShifted ? read.equals(live) : covers(read, live))) {
      return new EntryLayout(
          user.stream().map(Shown::meaning).toList(), system.stream().map(Shown::meaning).toList());
    }
    if (addressesAgree && !mayHaveShifted && countTrue(read) == countTrue(live)) {
      return spread(readOnes(user), readOnes(system), live);
    }
    throw RadvException.notUnderstood(
        "the entry layout; the code reads %d of its %d SGPRs, and the NIR accounts for %d of %d"
            .formatted(countTrue(live), live.size(), countTrue(read), read.size()));
  }

  private static List<Shown<Argument>> userArguments(Nir nir, EntryRegisters registers)
      throws RadvException {
    List<Shown<Argument>> shown = new ArrayList<>();
    shown.add(new Shown<>(new Argument(Source.SCRATCH, 0), true));
    shown.add(new Shown<>(new Argument(Source.SCRATCH, 1), true));
    for (Nir.Call call : nir.callsOf("load_scalar_arg_amd")) {
      if (call.offset().orElse(0) != 1) {
        throw RadvException.notUnderstood("an argument beside the one descriptor table");
      }
    }
    if (nir.calls("load_scalar_arg_amd")) {
      shown.add(new Shown<>(new Argument(Source.DESCRIPTORS, 0), true));
    }
    int counts = registers.readsTriple() ? -1 : nir.readComponents("load_num_workgroups");
    int countSgprs = nir.calls("load_num_workgroups") ? AXES : 0;
    PushConstants push =
        PushConstants.of(nir.callsOf("load_push_constant"), USER_SGPRS - shown.size() - countSgprs);
    if (push.hasAddress()) {
      shown.add(new Shown<>(new Argument(Source.PUSH_ADDRESS, 0), true));
    }
    for (int dword = 0; dword < Long.SIZE; dword++) {
      if (has(push.inline(), dword)) {
        shown.add(new Shown<>(new Argument(Source.PUSH_CONSTANT, dword), has(push.read(), dword)));
      }
    }
    for (int axis = 0; axis < countSgprs; axis++) {
      shown.add(new Shown<>(new Argument(Source.GROUP_COUNT, axis), has(counts, axis)));
    }
    return shown;
  }

  private static List<Shown<SystemSgpr>> systemArguments(Nir nir, int waveSize)
      throws RadvException {
    List<Shown<SystemSgpr>> shown = new ArrayList<>();
    int ids = nir.readComponents("load_workgroup_id");
    for (int axis = 0; axis < AXES; axis++) {
      if (has(ids, axis)) {
        shown.add(new Shown<>(SystemSgpr.values()[axis], true));
      }
    }
    boolean asksForWaves = nir.calls("load_subgroup_id") || nir.calls("load_num_subgroups");
    if (asksForWaves || nir.calls("load_local_invocation_index")) {
      boolean isRead = asksForWaves || nir.workgroup().volume() > waveSize;
      shown.add(new Shown<>(SystemSgpr.GROUP_INFO, isRead));
    }
    shown.add(new Shown<>(SystemSgpr.SCRATCH_OFFSET, true));
    return shown;
  }

  /** Gives the arguments that are read to the registers that are, in order. */
  private static EntryLayout spread(
      Iterator<Argument> user, Iterator<SystemSgpr> system, List<Boolean> live) {
    List<Argument> userData = new ArrayList<>();
    List<SystemSgpr> systemSgprs = new ArrayList<>();
    for (boolean isLive : live) {
      if (isLive && user.hasNext()) {
        userData.add(user.next());
      } else if (isLive) {
        systemSgprs.add(system.next());
      } else if (systemSgprs.isEmpty()) {
        userData.add(new Argument(Source.UNREAD, 0));
      } else {
        // Any value will do; the next in the hardware's order is not yet in the list.
        int previous = systemSgprs.get(systemSgprs.size() - 1).ordinal();
        systemSgprs.add(SystemSgpr.values()[(previous + 1) % SystemSgpr.values().length]);
      }
    }
    return new EntryLayout(userData, systemSgprs);
  }

  private static boolean covers(List<Boolean> read, List<Boolean> live) {
    return read.size() == live.size()
        && IntStream.range(0, live.size()).allMatch(index -> read.get(index) || !live.get(index));
  }

  private static <T> Iterator<T> readOnes(List<Shown<T>> shown) {
    return shown.stream().filter(Shown::isRead).map(Shown::meaning).iterator();
  }

  private static long count(List<Shown<Argument>> shown, Source source) {
    return shown.stream().filter(each -> each.meaning().source() == source).count();
  }

  private static long countTrue(List<Boolean> flags) {
    return flags.stream().filter(flag -> flag).count();
  }

  private static boolean has(long mask, int bit) {
    return (mask >>> bit & 1) != 0;
  }
}
