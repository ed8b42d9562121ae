package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;

/** The mode, the clocks, and the other state that lies outside the register files. */
final class HardwareRegisters extends Family {
  private static final int MODE = 1;
  private static final int MEMORY_BASES = 15;
  private static final int FLAT_SCRATCH_LOW = 20;
  private static final int FLAT_SCRATCH_HIGH = 21;
  private static final int SHADER_CYCLES = 29;

  /** Some bits of a hardware register. */
  private record Slice(int id, int shift, int width) {
    static Slice of(Instruction instruction) {
      int code = instruction.field(Field.SIMM16);
      return new Slice(code & 63, code >> 6 & 31, (code >> 11) + 1);
    }

    /** Returns where the wave keeps the register; the null register if it does not. */
    int home() {
      return switch (id) {
        case MODE -> ScalarRegisters.MODE;
        case FLAT_SCRATCH_LOW -> ScalarRegisters.FLAT_SCRATCH;
        case FLAT_SCRATCH_HIGH -> ScalarRegisters.FLAT_SCRATCH + 1;
        default -> Operand.Sgpr.NULL;
      };
    }
  }

  HardwareRegisters() {
    act("s_getreg_b32", HardwareRegisters::get);
    act("s_setreg_b32", HardwareRegisters::set);
    alias("s_setreg_b32", "s_setreg_imm32_b32");
    act("s_round_mode", instruction -> setMode(instruction, 0));
    act("s_denorm_mode", instruction -> setMode(instruction, 4));
    act(
        "s_memtime",
        instruction -> core -> put(core, instruction, core.cell.set(0, -1, Causes.CLOCK)));
    alias("s_memtime", "s_memrealtime");
    act(
        "s_get_waveid_in_workgroup",
        instruction -> core -> put(core, instruction, core.cell.set(core.flow.waveIndex())));
  }

  private static Action get(Instruction instruction) {
    Slice slice = Slice.of(instruction);
    return core -> {
      Value value = core.wave.sgprs().read(slice.home(), 1, core.cell);
      if (slice.id() == MEMORY_BASES) {
        Arch arch = core.wave.arch();
        value.set(Integer.toUnsignedLong(arch.sharedAperture() | arch.privateAperture() >>> 16));
      } else if (slice.home() == Operand.Sgpr.NULL) {
        value.open(Bits.DWORD, slice.id() == SHADER_CYCLES ? Causes.CLOCK : Causes.DISPUTED);
      }
      put(core, instruction, value.field(slice.shift(), slice.width()));
    };
  }

  private static Action set(Instruction instruction) {
    Slice slice = Slice.of(instruction);
    Operand source = instruction.operand(Role.SRC0);
    return core -> write(core, slice, Operands.scalar(core.wave, source, 1, core.result));
  }

  private static Action setMode(Instruction instruction, int shift) {
    Slice slice = new Slice(MODE, shift, 4);
    int value = instruction.field(Field.SIMM16);
    return core -> write(core, slice, core.result.set(value));
  }

  private static void write(Core core, Slice slice, Value value) {
    value.field(0, slice.width());

    long kept = ~(Bits.low(slice.width()) << slice.shift());
    Value whole = core.wave.sgprs().read(slice.home(), 1, core.cell);
    whole.set(whole.bits() & kept, whole.open() & kept, whole.causes());
    whole.insert(value, slice.shift());
    long held = slice.id() == MODE ? Mode.BITS : Bits.DWORD;
    whole.set(whole.bits() & held, whole.open() & held, whole.causes());
    core.wave.writeScalar(slice.home(), 1, whole);
  }

  private static void put(Core core, Instruction instruction, Value value) {
    int register = Operands.index(instruction.operand(Role.DST));
    core.wave.writeScalar(register, Operands.words(instruction, Role.DST), value);
  }
}
