package dev.gpudiff.cases.reference;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The loads that one wave has not waited for. The reference completes a load at once, but hardware
 * leaves the old value in the register until the data arrives.
 *
 * <p>A flat load counts as done after either of its two waits, since only one of them is needed for
 * any given address.
 */
final class LoadsInFlight {
  /** A counter holds no more; the wave stalls until older accesses are done. */
  private static final int MOST = 63;

  private static final int FIRST_VGPR = 128;
  private static final Set<Format> VECTOR_MEMORY =
      Set.of(Format.MIMG, Format.MUBUF, Format.MTBUF, Format.FLAT, Format.GLOBAL, Format.SCRATCH);

  private final Deque<Access> vector = new ArrayDeque<>();
  private final Deque<Access> shared = new ArrayDeque<>();

  /** These come back in any order, so only a wait for zero covers one. */
  private final Deque<Access> scalar = new ArrayDeque<>();

  private final List<Deque<Access>> queues = List.of(vector, shared, scalar);

  /** At least the registers that wait for data. */
  private final BitSet awaited = new BitSet();

  /** The registers that an instruction reads, and what it does to the loads in flight. */
  record Effect(BitSet reads, Consumer<LoadsInFlight> change) {
    static Effect of(Instruction instruction) {
      BitSet reads = new BitSet();
      BitSet writes = new BitSet();
      instruction
          .operands()
          .forEach(
              (role, operand) ->
                  mark(operand, role == Role.DST || role == Role.MASK_DST ? writes : reads));
      return new Effect(reads, changeBy(instruction, writes));
    }
  }

  /** One run of a memory instruction. */
  private static final class Access {
    final Instruction instruction;
    final BitSet registers;
    boolean done;

    Access(Instruction instruction, BitSet registers) {
      this.instruction = instruction;
      this.registers = registers;
    }
  }

  /** Returns a load whose register an instruction would read too early. */
  Optional<Instruction> overtakenBy(Effect effect) {
    if (!awaited.intersects(effect.reads)) {
      return Optional.empty();
    }
    return queues.stream()
        .flatMap(Deque::stream)
        .filter(access -> !access.done && access.registers.intersects(effect.reads))
        .map(access -> access.instruction)
        .findFirst();
  }

  private static Consumer<LoadsInFlight> changeBy(Instruction instruction, BitSet writes) {
    int count = instruction.field(Field.SIMM16);
    Format format = instruction.opcode().format();
    boolean loads =
        VECTOR_MEMORY.contains(format)
            && (instruction.has(Role.DST) || instruction.flag(Field.LDS));
    boolean shares = format == Format.DS || format == Format.FLAT;
    return switch (instruction.mnemonic()) {
      case "s_waitcnt" ->
          all -> all.await((count & 15) | (count >> 14 & 3) << 4, count >> 8 & MOST);
      case "s_waitcnt_vmcnt" -> all -> all.await(count & MOST, MOST);
      case "s_waitcnt_lgkmcnt" -> all -> all.await(MOST, count & MOST);
      case "s_wait_idle" -> all -> all.await(0, 0);
      default ->
          loads || shares || format == Format.SMEM
              ? all -> all.issue(new Access(instruction, writes), loads, shares)
              : all -> {};
    };
  }

  private void issue(Access access, boolean loads, boolean shares) {
    if (loads) {
      vector.add(access);
    }
    if (shares) {
      shared.add(access);
    }
    if (!loads && !shares) {
      scalar.add(access);
    }
    queues.forEach(queue -> finish(queue, MOST));
    awaited.or(access.registers);
  }

  private void await(int vectorLeft, int sharedLeft) {
    finish(vector, vectorLeft);
    finish(shared, sharedLeft);
    finish(scalar, sharedLeft == 0 ? 0 : MOST);
    awaited.clear();
    for (Deque<Access> queue : queues) {
      for (Access access : queue) {
        if (!access.done) {
          awaited.or(access.registers);
        }
      }
    }
  }

  private static void finish(Deque<Access> queue, int left) {
    while (queue.size() > left) {
      queue.remove().done = true;
    }
  }

  private static void mark(Operand operand, BitSet registers) {
    if (operand instanceof Operand.Vgpr run) {
      registers.set(FIRST_VGPR + run.index(), FIRST_VGPR + run.index() + run.count());
    } else if (operand instanceof Operand.VgprList list) {
      list.indices().forEach(index -> registers.set(FIRST_VGPR + index));
    } else if (operand instanceof Operand.Sgpr run && run.index() != Operand.Sgpr.NULL) {
      registers.set(run.index(), run.index() + run.count());
    }
  }
}
