package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves and swaps between registers whose numbers M0 adds to. */
final class RelativeMoves extends Family {
  /** The bits of M0 that are added to a register's number. */
  private record Index(int shift, int width) {
    static final Index NONE = new Index(0, 0);
    static final Index WHOLE = new Index(0, Integer.SIZE);
    static final Index LOW = new Index(0, 10);
    static final Index HIGH = new Index(16, 10);

    Value read(Core core, Value into) {
      return core.wave.sgprs().read(Operand.Sgpr.M0, 1, into).field(shift, width);
    }
  }

  /** Makes the plain instruction that a relative one amounts to. */
  @FunctionalInterface
  private interface Plain {
    Action bind(Instruction instruction, Operand source, @Nullable Operand destination);
  }

  RelativeMoves() {
    for (String size : List.of("b32", "b64")) {
      relative("s_movrels_" + size, Index.WHOLE, Index.NONE, RelativeMoves::move);
      relative("s_movreld_" + size, Index.NONE, Index.WHOLE, RelativeMoves::move);
    }
    relative("s_movrelsd_2_b32", Index.LOW, Index.HIGH, RelativeMoves::move);
    relative("v_movrels_b32", Index.WHOLE, Index.NONE, RelativeMoves::move);
    relative("v_movreld_b32", Index.NONE, Index.WHOLE, RelativeMoves::move);
    relative("v_movrelsd_b32", Index.WHOLE, Index.WHOLE, RelativeMoves::move);
    relative("v_movrelsd_2_b32", Index.LOW, Index.HIGH, RelativeMoves::move);
    relative("v_swaprel_b32", Index.LOW, Index.HIGH, RelativeMoves::swap);
    act(
        "v_swap_b32",
        instruction ->
            swap(instruction, instruction.operand(Role.SRC0), instruction.operand(Role.DST)));
  }

  private void relative(String mnemonic, Index from, Index to, Plain plain) {
    act(
        mnemonic,
        instruction -> {
          Map<List<Long>, Action> bound = new HashMap<>();
          Operand source = instruction.operand(Role.SRC0);
          Operand destination = instruction.operand(Role.DST);
          return core -> {
            long fromOffset = from.read(core, core.cell).bits();
            int fromCauses = core.cell.causes();
            long toOffset = to.read(core, core.cell).bits();
            int toCauses = core.cell.causes();
            Operand target = moved(core, destination, toOffset);
            bound
                .computeIfAbsent(
                    List.of(Math.min(fromOffset, Wave.VGPRS), Math.min(toOffset, Wave.VGPRS)),
                    key -> plain.bind(instruction, readable(core, source, fromOffset), target))
                .run(core);
            boolean swaps = mnemonic.contains("swap");
            if (toCauses != 0 || (swaps && fromCauses != 0)) {
              openFrom(core, swaps ? new Operand.Vgpr(0, 1) : destination, toCauses | fromCauses);
            } else if (target != null && fromCauses != 0) {
              open(core, target, fromCauses);
            }
          };
        });
  }

  /** Returns a register some places further on, or null if there is none. */
  private static @Nullable Operand moved(Core core, Operand operand, long offset) {
    if (offset != 0 && operand instanceof Operand.Vgpr register) {
      long index = register.index() + offset;
      return index < core.program.vgprs() ? new Operand.Vgpr((int) index, 1) : null;
    }
    if (offset != 0 && operand instanceof Operand.Sgpr register) {
      long index = register.index() + offset;
      return index + register.count() <= ScalarRegisters.NUMBERED
          ? new Operand.Sgpr((int) index, register.count())
          : null;
    }
    return operand;
  }

  private static Operand readable(Core core, Operand source, long offset) {
    Operand register = moved(core, source, offset);
    if (register != null) {
      return register;
    }
    return source instanceof Operand.Sgpr scalar
        ? new Operand.Sgpr(0, scalar.count())
        : new Operand.Vgpr(0, 1);
  }

  private static Action move(
      Instruction instruction, Operand source, @Nullable Operand destination) {
    if (destination == null) {
      return core -> {};
    }
    String name = instruction.mnemonic().replaceFirst("movrel.*_", "mov_");
    return InstructionSet.bindAlone(
        new Instruction(
            instruction.offset(),
            instruction.size(),
            Opcodes.named(name),
            instruction.variant(),
            Map.of(Role.DST, destination, Role.SRC0, source),
            instruction.fields()));
  }

  private static Action swap(Instruction instruction, Operand first, @Nullable Operand second) {
    if (second == null) {
      return core -> {};
    }
    return core -> {
      Operands.read(core, first, 0, 1, core.data[0]);
      Operands.read(core, second, 0, 1, core.data[1]);
      Operands.write(core, first, 0, 1, core.data[1]);
      Operands.write(core, second, 0, 1, core.data[0]);
    };
  }

  /** Opens every register that an open index may have written. */
  private static void openFrom(Core core, Operand first, int causes) {
    for (int offset = 0; offset < Wave.VGPRS; offset++) {
      Operand register = moved(core, first, offset);
      if (register != null) {
        open(core, register, causes);
      }
    }
  }

  private static void open(Core core, Operand operand, int causes) {
    if (operand instanceof Operand.Sgpr register) {
      Value value = core.wave.sgprs().read(register.index(), register.count(), core.cell);
      core.wave.writeScalar(register.index(), register.count(), value.open(-1, causes));
    } else {
      core.wave.vgpr(Operands.index(operand)).open(core.lanes(), causes);
    }
  }
}
