package dev.gpudiff.cases.generate;

import dev.gpudiff.cases.sweep.Families;
import dev.gpudiff.cases.sweep.Operation;
import dev.gpudiff.cases.sweep.RandomModifiers;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;

/** Draws an opcode's encoding and modifiers. The assembler has the last word on what is legal. */
final class Decorations {
  private final Dice dice;
  private final RandomModifiers modifiers;

  Decorations(Dice dice) {
    this.dice = dice;
    modifiers = new RandomModifiers(dice.dword());
  }

  /** Returns an operation that stays within its lane. */
  Operation withinLane(Opcode opcode) {
    Operation plain = Operation.of(opcode);
    if (Families.isScalar(opcode) || dice.percent(45)) {
      return plain;
    } else if (opcode.has(Trait.LANE_FLAGS)) {
      return plain.with("op_sel:[%s,%s]".formatted(dice.below(2), dice.below(2)));
    } else if (opcode.variants().contains(Variant.SDWA) && dice.percent(50)) {
      return modifiers.sdwa(opcode);
    }
    // Sources of bytes or nibbles have no halves for op_sel to pick.
    boolean picksHalves =
        (opcode.has(Trait.OP_SEL) || opcode.has(Trait.EXTRA_OP_SEL))
            && opcode.type(Role.SRC0) != OperandType.B32;
    Operation operation = picksHalves ? modifiers.halves(opcode) : plain;
    if (dice.percent(60)) {
      operation = modifiers.signs(operation);
    }
    if (opcode.has(Trait.CLAMP) && dice.percent(opcode.has(Trait.NEG_ABS) ? 20 : 60)) {
      operation = operation.with("clamp");
    }
    return opcode.has(Trait.OMOD) && dice.percent(30)
        ? operation.with(dice.pick("mul:2", "mul:4", "div:2"))
        : operation;
  }

  /** Returns an operation whose first source comes from another lane. */
  Operation dpp(Opcode opcode) {
    Operation plain = Operation.of(opcode);
    String fetch = dice.pick("", "", " fi:1");
    if (dice.percent(20)) {
      return plain.with("dpp8:" + modifiers.lanes(8) + fetch);
    }
    String control =
        switch (dice.below(4)) {
          case 0 -> "quad_perm:" + modifiers.lanes(4);
          case 1 -> dice.pick("row_mirror", "row_half_mirror");
          default ->
              dice.pick("row_shl:", "row_shr:", "row_ror:", "row_share:", "row_xmask:")
                  + dice.between(1, 15);
        };
    String masks =
        dice.percent(30)
            ? " row_mask:%s bank_mask:%s".formatted(dice.between(1, 15), dice.between(1, 15))
            : "";
    return (dice.percent(40) ? modifiers.signs(plain) : plain)
        .with(control + masks + dice.pick("", " bound_ctrl:1") + fetch);
  }
}
