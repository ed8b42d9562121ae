package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import java.util.List;

/**
 * Roughly how many nanoseconds an instruction takes to interpret. A budget in this unit ends every
 * kind of endless loop after about the same time, and yet does not depend on the machine.
 */
record Cost(int fixed, int perLane) {
  static final int OPEN_LANE = 40;

  private static final int SCALAR = 30;
  private static final int VECTOR = 50;
  private static final int INTEGER_LANE = 6;
  private static final int FLOAT_LANE = 25;
  private static final int ELEMENT = 80;

  static Cost of(Opcode opcode) {
    int words = 0;
    for (Role role : List.of(Role.DST, Role.DATA, Role.DATA1)) {
      words += opcode.has(role) ? opcode.type(role).dwords(Integer.SIZE) : 0;
    }
    boolean floats = opcode.operands().values().stream().anyMatch(OperandType::isFloat);
    return switch (opcode.format()) {
      case SOP1, SOP2, SOPC, SOPK, SOPP -> new Cost(SCALAR, 0);
      case SMEM -> new Cost(SCALAR + ELEMENT * words, 0);
      case VOP1, VOP2, VOPC, VOP3, VOP3P -> new Cost(VECTOR, floats ? FLOAT_LANE : INTEGER_LANE);
      default -> new Cost(VECTOR, ELEMENT * words);
    };
  }

  /** Returns the cost of copying a wave, or of comparing two. */
  static int ofCopying(Wave wave) {
    return 2 * INTEGER_LANE * wave.size() * (wave.usedVgprs() + 4);
  }

  /** Returns the cost with a wave's active lanes. */
  int in(Wave wave) {
    return fixed + perLane * Long.bitCount(wave.exec().possible());
  }
}
