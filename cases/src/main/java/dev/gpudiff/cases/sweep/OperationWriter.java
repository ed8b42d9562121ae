package dev.gpudiff.cases.sweep;

import static dev.gpudiff.cases.sweep.CaseText.registers;

import dev.gpudiff.isa.Argument;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandKind;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes one operation: sets all that it reads or may leave unchanged, runs it, and stores all that
 * it may have written.
 */
final class OperationWriter {
  // Above the user data and the group id, and below the inputs. The first two are in either file.
  private static final int RESULT = 24;
  private static final int SWAPPED = 28;
  private static final int MASK_IN = 32;
  private static final int MASK_OUT = 34;
  private static final int SAVED_EXEC = 36;
  private static final int SCRATCH_SGPR = 38;
  private static final int SCRATCH_VGPR = 4;

  private static final List<Role> SOURCES = List.of(Role.SRC0, Role.SRC1, Role.SRC2);

  /** How many registers a relative index may reach. */
  private static final int WINDOW = 4;

  private final CaseText text;
  private final Sweep sweep;
  private final Operation operation;
  private final Opcode opcode;
  private final int maskDwords;

  OperationWriter(CaseText text, Sweep sweep, Operation operation) {
    this.text = text;
    this.sweep = sweep;
    this.operation = operation;
    this.opcode = operation.opcode();
    this.maskDwords = sweep.waveSize() / 32;
  }

  void write() {
    initialiseResult();
    if (Families.isRelative(opcode)) {
      // An even index for the source, and for the opcodes that take two, one for the result.
      String indices = opcode.mnemonic().matches(".*(_2_|swaprel).*") ? "0x20002" : "2";
      text.add("s_and_b32 m0, " + input('s', Pool.NOISE, 3) + ", " + indices);
    }
    if (!operation.setUp().isEmpty()) {
      text.add(operation.setUp());
    }
    if (sweep.isScalar()) {
      scalar();
    } else {
      vector();
    }
    if (opcode.has(Role.DST)) {
      store(resultFile(), RESULT, resultDwords());
    }
    if (swaps()) {
      store('v', SWAPPED, resultDwords());
    }
  }

  private void scalar() {
    boolean writesExec = Families.writesExec(opcode);
    if (writesExec) {
      moveMask(mask(SAVED_EXEC), exec());
      text.add("s_mov_b64 exec, " + input('s', Pool.LONGS, 1, 2));
    }
    text.add("s_bitcmp1_b32 " + input('s', Pool.NOISE, 2) + ", 0");
    text.add(instruction());
    text.add("s_cselect_b32 s" + SCRATCH_SGPR + ", 1, 0");
    if (writesExec) {
      text.add("s_mov_b64 " + registers('s', MASK_OUT, 2) + ", exec");
      moveMask(exec(), mask(SAVED_EXEC));
      store('s', MASK_OUT, 2);
    }
    store('s', SCRATCH_SGPR, 1);
    if (opcode.mnemonic().startsWith("s_setreg")) {
      text.add("s_getreg_b32 s" + RESULT + ", hwreg(HW_REG_MODE, 0, 10)");
      store('s', RESULT, 1);
    }
  }

  private void vector() {
    if (opcode.has(Trait.READS_VCC)) {
      randomMask(vcc(), 2);
    } else if (opcode.has(Role.SRC2) && opcode.type(Role.SRC2) == OperandType.MASK) {
      randomMask(maskOperand(MASK_IN), 2);
    }
    boolean writesExec = Families.writesExec(opcode);
    boolean changesExec = writesExec || operation.partialExec();
    if (changesExec) {
      moveMask(mask(SAVED_EXEC), exec());
    }
    if (operation.partialExec()) {
      randomMask(mask(SCRATCH_SGPR), 3);
      moveMask(exec(), mask(SCRATCH_SGPR));
    }
    text.add(instruction());
    if (writesExec) {
      moveMask(mask(MASK_OUT), exec());
    }
    if (changesExec) {
      moveMask(exec(), mask(SAVED_EXEC));
    }
    if (writesExec || opcode.has(Role.MASK_DST)) {
      storeMask(!writesExec && operation.impliesVcc());
    }
  }

  private void initialiseResult() {
    if (!opcode.has(Role.DST)) {
      return;
    }
    char file = resultFile();
    for (int dword = 0; dword < resultDwords(); dword++) {
      String old = input(file, Pool.NOISE, dword);
      for (Role source : SOURCES) {
        if (opcode.has(source) && opcode.kind(source) == OperandKind.TIED) {
          old = input(file, Pool.of(opcode, source), SOURCES.indexOf(source));
        }
      }
      text.add(file + "_mov_b32 " + file + (RESULT + dword) + ", " + old);
      if (swaps()) {
        text.add("v_mov_b32 v" + (SWAPPED + dword) + ", " + input('v', Pool.INTEGERS, dword));
      }
    }
  }

  /** Returns the instruction's text. Its modifiers give its immediate, if it has one. */
  private String instruction() {
    List<String> arguments = new ArrayList<>();
    for (Argument argument : opcode.arguments()) {
      if (!(argument instanceof Argument.Value value)) {
        arguments.add(operation.modifiers());
      } else if (value.kind() != OperandKind.TIED) {
        arguments.add(operand(value));
      }
    }
    String modifiers = opcode.format() == Format.SOPK ? "" : operation.modifiers();
    return (opcode + operation.suffix() + " " + String.join(", ", arguments) + " " + modifiers)
        .strip();
  }

  private String operand(Argument.Value value) {
    Role role = value.role();
    OperandType type = opcode.type(role);
    int dwords = type.dwords(sweep.waveSize());
    if (type == OperandType.MASK) {
      return maskOperand(role == Role.MASK_DST ? MASK_OUT : MASK_IN);
    } else if (role == Role.DST) {
      return registers(resultFile(), RESULT, dwords);
    } else if (swaps()) {
      return "v" + SWAPPED;
    }
    String usual =
        switch (value.kind()) {
          case V, ANY -> Operation.VGPR;
          case LITERAL -> type.isFloat() ? "-1.7" : "0x2a5";
          default -> Operation.SGPR;
        };
    String form = operation.sources().getOrDefault(role, usual);
    int place = type == OperandType.B128 ? 0 : SOURCES.indexOf(role);
    boolean half = opcode.has(Trait.MIX) && readsHalf(place);
    Pool pool = half ? Pool.HALVES : Pool.of(opcode, role);
    if (form.contains(Operation.VGPR)) {
      return form.replace(Operation.VGPR, input('v', pool, place, dwords));
    }
    return form.contains(Operation.SGPR)
        ? form.replace(Operation.SGPR, input('s', pool, place, dwords))
        : form;
  }

  private boolean readsHalf(int place) {
    return operation.modifiers().matches(".*op_sel_hi:\\[(.,){" + place + "}1.*");
  }

  private void storeMask(boolean inVcc) {
    if (!sweep.wholeMasks()) {
      text.add("v_cndmask_b32 v" + SCRATCH_VGPR + ", 0, 1, " + (inVcc ? vcc() : mask(MASK_OUT)));
      text.store(SCRATCH_VGPR, 1);
      return;
    }
    if (inVcc) {
      moveMask(mask(MASK_OUT), vcc());
    }
    store('s', MASK_OUT, maskDwords);
  }

  private void store(char file, int first, int count) {
    if (file == 'v') {
      text.store(first, count);
      return;
    }
    for (int dword = 0; dword < count; dword++) {
      text.add("v_mov_b32 v" + (SCRATCH_VGPR + dword) + ", s" + (first + dword));
    }
    text.store(SCRATCH_VGPR, count);
  }

  private void randomMask(String destination, int place) {
    text.add("v_cmp_gt_i32 " + destination + ", 0, " + input('v', Pool.NOISE, place));
  }

  private void moveMask(String destination, String source) {
    text.add("s_mov_b" + sweep.waveSize() + " " + destination + ", " + source);
  }

  private String input(char file, Pool pool, int place) {
    return input(file, pool, place, 1);
  }

  private String input(char file, Pool pool, int place, int dwords) {
    return registers(file, text.input(file, pool, place), dwords);
  }

  private boolean swaps() {
    return opcode.mnemonic().startsWith("v_swap");
  }

  private char resultFile() {
    return opcode.kind(Role.DST) == OperandKind.S ? 's' : 'v';
  }

  private int resultDwords() {
    return Families.isRelative(opcode) ? WINDOW : opcode.type(Role.DST).dwords(sweep.waveSize());
  }

  private String maskOperand(int sgpr) {
    return operation.impliesVcc() ? vcc() : mask(sgpr);
  }

  private String mask(int sgpr) {
    return registers('s', sgpr, maskDwords);
  }

  private String vcc() {
    return maskDwords == 1 ? "vcc_lo" : "vcc";
  }

  private String exec() {
    return maskDwords == 1 ? "exec_lo" : "exec";
  }
}
