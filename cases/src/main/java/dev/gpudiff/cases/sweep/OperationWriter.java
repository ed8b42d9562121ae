package dev.gpudiff.cases.sweep;

import static dev.gpudiff.cases.sweep.Operands.MASK_IN;
import static dev.gpudiff.cases.sweep.Operands.MASK_OUT;
import static dev.gpudiff.cases.sweep.Operands.RESULT;
import static dev.gpudiff.cases.sweep.SweepText.registers;

import dev.gpudiff.cases.sweep.Operation.Condition;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import java.util.stream.Collectors;

/**
 * Writes one operation as a part: sets all that it reads or may leave unchanged, runs it, and
 * stores all that it may have written.
 */
final class OperationWriter {
  private static final int SAVED = 36;
  private static final int SPARE_SGPR = 38;

  private final SweepText text;
  private final Operation operation;
  private final Opcode opcode;
  private final Operands operands;
  private final boolean writesExec;

  private OperationWriter(SweepText text, Operation operation) {
    this.text = text;
    this.operation = operation;
    this.opcode = operation.opcode();
    this.operands = new Operands(text, operation);
    this.writesExec = Families.writesExec(opcode);
  }

  static Sweep.PartWriter of(Operation operation) {
    return text -> {
      OperationWriter writer = new OperationWriter(text, operation);
      writer.write();
      // Many a recompiler sets MODE and cannot read it, so ModeSweeps shows a write by its effect.
      text.endPart(
          (writer.writesMode() ? "s_getreg_b32 after " : "")
              + writer.operands.outline()
              + operation.conditions().stream()
                  .map(condition -> " " + condition.words)
                  .collect(Collectors.joining(",")));
    };
  }

  /** Adds an operation to a part that the caller ends. */
  static void addTo(SweepText text, Operation operation) {
    new OperationWriter(text, operation).write();
  }

  private void write() {
    String instruction = operands.prepare();
    if (Families.isRelative(opcode)) {
      // An even index for the source, and for the opcodes that take two, one for the result.
      String indices = opcode.mnemonic().matches(".*(_2_|swaprel).*") ? "0x20002" : "2";
      text.add("s_and_b32 m0, " + text.noise('s', 3) + ", " + indices);
    }
    if (!Families.isScalar(opcode)) {
      vector(instruction);
    } else if (writesMode()) {
      modeWrite(instruction);
    } else {
      scalar(instruction);
    }
    if (opcode.has(Role.DST)) {
      if (operation.sources().containsValue(Operation.MASK) && !Families.counts(opcode)) {
        text.storeLaneBit(text.mask(RESULT));
      } else {
        text.store(operands.resultFile(), RESULT, operands.resultDwords());
      }
    }
    if (operands.swaps()) {
      text.store('v', Operands.SWAPPED, operands.resultDwords());
    }
  }

  private boolean writesMode() {
    return opcode.mnemonic().startsWith("s_setreg");
  }

  private void scalar(String instruction) {
    // With one lane EXEC is just a number, of which an opcode of either width must keep the rest.
    boolean execIsNumber = writesExec && !text.hasLanes();
    if (execIsNumber) {
      text.add("s_mov_b64 " + registers('s', SAVED, 2) + ", exec");
      text.add("s_mov_b64 exec, " + registers('s', text.input('s', Pool.LONGS, 1), 2));
    } else {
      enterExec();
    }
    text.add("s_cmp_lt_i32 " + text.noise('s', 2) + ", 0");
    text.add(instruction);
    // Stores are most of what a driver compiles. That an opcode keeps SCC shows in its plain form,
    // and the SCC of logic on masks takes the whole wave, so it has parts of its own.
    boolean storesScc =
        !opcode.has(Role.DST)
            || operation.sources().isEmpty()
            || (!text.hasLanes() && !Families.keepsScc(opcode));
    if (storesScc) {
      text.add("s_cselect_b32 s" + SPARE_SGPR + ", 1, 0");
    }
    if (execIsNumber) {
      text.add("s_mov_b64 " + registers('s', MASK_OUT, 2) + ", exec");
      text.add("s_mov_b64 exec, " + registers('s', SAVED, 2));
      text.store('s', MASK_OUT, 2);
    } else {
      leaveExec();
    }
    if (storesScc) {
      text.store('s', SPARE_SGPR, 1);
    }
  }

  private void modeWrite(String instruction) {
    String mode = "hwreg(HW_REG_MODE, 0, 10)";
    text.add("s_getreg_b32 s" + SAVED + ", " + mode);
    text.add(instruction);
    text.add("s_getreg_b32 s" + RESULT + ", " + mode);
    text.add("s_setreg_b32 " + mode + ", s" + SAVED);
    text.store('s', RESULT, 1);
  }

  private void vector(String instruction) {
    boolean writesMask = opcode.has(Role.MASK_DST);
    String maskOut = operands.mask(MASK_OUT);
    if (writesMask && operation.has(Condition.PARTIAL_EXEC)) {
      // The inactive lanes' bits must be cleared, and not kept.
      text.moveMask(maskOut, text.exec());
    }
    if (opcode.has(Trait.READS_VCC)) {
      text.randomMask(text.vcc(), 2);
    } else if (opcode.has(Role.SRC2) && opcode.type(Role.SRC2) == OperandType.MASK) {
      text.randomMask(operands.mask(MASK_IN), 2);
    }
    enterExec();
    text.add(instruction);
    leaveExec();
    if (writesMask) {
      storeMask(maskOut);
    }
  }

  private void enterExec() {
    if (operation.has(Condition.PARTIAL_EXEC)) {
      text.randomMask(text.mask(SPARE_SGPR), 3);
      text.add(
          "s_and_saveexec_b%s %s, %s"
              .formatted(text.waveSize(), text.mask(SAVED), text.mask(SPARE_SGPR)));
    } else if (writesExec) {
      text.moveMask(text.mask(SAVED), text.exec());
    }
  }

  /** Restores EXEC, and stores what the operation left of it. */
  private void leaveExec() {
    if (writesExec) {
      text.moveMask(text.mask(MASK_OUT), text.exec());
    }
    if (writesExec || operation.has(Condition.PARTIAL_EXEC)) {
      text.moveMask(text.exec(), text.mask(SAVED));
    }
    if (writesExec) {
      storeMask(text.mask(MASK_OUT));
    }
  }

  private void storeMask(String mask) {
    if (operation.has(Condition.WHOLE_MASK)) {
      text.moveMask(text.mask(SPARE_SGPR), mask);
      text.store('s', SPARE_SGPR, text.waveSize() / 32);
    } else {
      text.storeLaneBit(mask);
    }
  }
}
