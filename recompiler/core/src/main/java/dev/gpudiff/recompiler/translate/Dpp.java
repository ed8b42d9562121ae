package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Masks;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;

/**
 * One of an instruction's sources as data-parallel primitives bring it from another lane.
 *
 * @param enabled whether this lane takes part, EXEC included
 */
record Dpp(Role role, Node value, Node enabled) {
  private record Source(Node lane, Node exists) {}

  /** Returns the fetch of a DPP16 or DPP8 instruction. */
  static Dpp of(Site site) {
    Instruction instruction = site.instruction();
    Builder ir = site.ir().folding();
    Node lane = site.lane();
    boolean eight = instruction.variant() == Variant.DPP8;
    Source source =
        eight
            ? permuted(ir, lane, 3, instruction.field(Field.LANE_SELECTS))
            : inRow(site, ir, lane);
    Opcode opcode = instruction.opcode();
    // The hardware swaps an integer rev opcode's sources before it fetches the first.
    Role role =
        opcode.has(Trait.REVERSED) && !opcode.type(Role.DST).isFloat() ? Role.SRC1 : Role.SRC0;
    Node valid = source.exists();
    if (!instruction.flag(Field.FETCH_INACTIVE)) {
      valid = ir.and(valid, Masks.bit(ir, site.mask(Sgpr.EXEC_LO), source.lane()));
    }
    Node value =
        ir.orZero(valid, ir.op(Op.SHUFFLE, Type.U32, site.readAllLanes(role), source.lane()));
    if (eight) {
      return new Dpp(role, value, site.exec());
    }
    Node enabled =
        ir.and(
            site.exec(),
            ir.and(
                isPicked(ir, instruction.field(Field.ROW_MASK), ir.shr(lane, 4)),
                isPicked(ir, instruction.field(Field.BANK_MASK), ir.extractU(lane, 2, 2))));
    return new Dpp(
        role, value, instruction.flag(Field.BOUND_CTRL) ? enabled : ir.and(enabled, valid));
  }

  private static Node isPicked(Builder ir, int mask, Node index) {
    return mask == 0xf ? ir.bool(true) : ir.test(ir.shr(ir.constant(mask), index), 1);
  }

  private static Source permuted(Builder ir, Node lane, int bits, int selects) {
    return new Source(Masks.permute(ir, lane, bits, selects), ir.bool(true));
  }

  private static Source inRow(Site site, Builder ir, Node lane) {
    int control = site.instruction().field(Field.DPP_CTRL);
    if (control < 0x100) {
      return permuted(ir, lane, 2, control);
    }
    int amount = control & 15;
    Node place = ir.and(lane, 15);
    Node from =
        switch (control >> 4) {
          case 0x10 -> ir.add(place, amount);
          case 0x11, 0x12 -> ir.sub(place, amount);
          case 0x14 -> ir.xor(place, amount == 0 ? 15 : 7);
          case 0x15 -> ir.constant(amount);
          case 0x16 -> ir.xor(place, amount);
          default -> throw site.unsupported("DPP control 0x" + Integer.toHexString(control));
        };
    return new Source(
        ir.or(ir.and(lane, ~15), ir.and(from, 15)),
        control < 0x120 ? ir.ltU(from, 16) : ir.bool(true));
  }
}
