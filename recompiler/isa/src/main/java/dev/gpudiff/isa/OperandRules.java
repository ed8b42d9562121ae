package dev.gpudiff.isa;

import dev.gpudiff.isa.Operand.Constant;
import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Operand.Special;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses operands that an encoding cannot hold or the hardware cannot read together. */
record OperandRules(
    Cursor cursor, Encoding encoding, Map<Role, Operand> operands, Map<Field, Integer> fields) {

  static String name(Encoding encoding) {
    Opcode opcode = encoding.opcode();
    return opcode
        + (encoding.variant() == Variant.E64 ? "" : Mnemonic.suffix(opcode, encoding.variant()));
  }

  static String describe(Encoding encoding, Role role) {
    return role.name().toLowerCase(Locale.ROOT) + " of " + name(encoding);
  }

  /** Checks the operands, and turns each list of consecutive registers into a range. */
  void check(Arch arch, int waveSize) {
    Opcode opcode = encoding.opcode();
    if (opcode.format() == Format.EXP) {
      return;
    }
    ModifierRules.check(opcode, fields, cursor);
    int saddr = Encoder.saddr(opcode, operands);
    if (opcode.format() == Format.SCRATCH
        && saddr == Widths.NO_ADDRESS
        && arch == Arch.GFX1013
        && !Widths.isSet(fields, Field.LDS)) {
      throw cursor.error("on gfx1013 a scratch access needs an address register");
    }
    Widths widths = new Widths(opcode, fields, waveSize, saddr);
    for (Role role : opcode.operands().keySet()) {
      if (opcode.kind(role) != OperandKind.TIED) {
        operands.computeIfPresent(role, (key, operand) -> gathered(role, operand));
        checkOperand(role, operands.get(role), widths.of(role));
      }
    }
    checkLiterals();
    if (opcode.mnemonic().startsWith("v_")) {
      checkConstantBus(waveSize);
    }
  }

  private Operand gathered(Role role, Operand operand) {
    if (!(operand instanceof Operand.VgprList list)) {
      return operand;
    }
    int count = list.indices().size();
    if (encoding.opcode().format() == Format.MIMG && role == Role.ADDR && count > 1) {
      cursor.within("the number of listed addresses", count, 2, 13);
      return list;
    } else if (!RegisterSyntax.consecutive(list.indices())) {
      throw cursor.error("the registers of a list must be consecutive");
    }
    return new Operand.Vgpr(list.indices().get(0), count);
  }

  private void checkOperand(Role role, @Nullable Operand operand, int width) {
    if (operand == null || width == 0) {
      if (operand != null || width != 0) {
        throw error(role, width == 0 ? "must be off" + because(role) : "cannot be off");
      }
      return;
    }
    Opcode opcode = encoding.opcode();
    OperandKind kind = opcode.kind(role);
    boolean registersOnly = role == Role.DST || role == Role.MASK_DST || !opcode.has(Role.SRC0);
    if (!kind.admits(operand)
        || (operand instanceof Special && registersOnly && kind != OperandKind.INLINE)) {
      throw error(role, "must be " + kind.description());
    }
    checkWidth(role, operand, width);
    Slot slot = encoding.slots().get(role);
    boolean literal = operand instanceof Constant constant && constant.code() == Constant.LITERAL;
    if (slot == null
        || !slot.holds(OperandCodes.of(operand))
        || (literal && !encoding.takesLiteral())
        || isExcluded(role, operand)) {
      String text = operand instanceof Constant ? "a constant" : RegisterSyntax.print(operand);
      throw error(role, "cannot be " + (literal ? "a literal" : text));
    }
  }

  private void checkWidth(Role role, Operand operand, int width) {
    boolean anyWidth = fitsAnyWidth(operand, role);
    int count = RegisterSyntax.count(operand);
    // LLVM also takes an image address padded to eight registers.
    boolean padded =
        encoding.opcode().format() == Format.MIMG
            && role == Role.ADDR
            && operand instanceof Operand.Vgpr
            && count == 8
            && width >= 5
            && width < 8;
    if (count != width && !padded && !(anyWidth && width <= 2)) {
      throw error(
          role,
          String.format(
              "takes %d register%s%s, and %s is %d",
              width, width == 1 ? "" : "s", because(role), RegisterSyntax.print(operand), count));
    }
  }

  /** Machine state widens as a constant does, except where only registers may stand. */
  private boolean fitsAnyWidth(Operand operand, Role role) {
    Opcode opcode = encoding.opcode();
    if (operand instanceof Special) {
      return operand != Special.LDS_DIRECT
          && (opcode.kind(role) != OperandKind.S || opcode.type(role) == OperandType.MASK);
    }
    return operand instanceof Constant || operand.equals(new Sgpr(Sgpr.NULL, 1));
  }

  private String because(Role role) {
    Opcode opcode = encoding.opcode();
    if (opcode.type(role) == OperandType.MASK) {
      return " at this wave size";
    }
    return switch (opcode.format()) {
      case MUBUF, MTBUF -> role == Role.ADDR ? " (one each for idxen and offen)" : "";
      case GLOBAL, SCRATCH -> role == Role.ADDR ? " with this scalar address" : "";
      case MIMG -> role == Role.BASE || role == Role.SAMPLER ? "" : " with these modifiers";
      default -> "";
    };
  }

  private boolean isExcluded(Role role, Operand operand) {
    Opcode opcode = encoding.opcode();
    if (operand == Special.LDS_DIRECT) {
      boolean readsLane = opcode.has(Role.DST) && opcode.kind(Role.DST) == OperandKind.S;
      return role != Role.SRC0
          || opcode.has(Trait.REVERSED)
          || encoding.variant() == Variant.SDWA
          || (opcode.kind(role) != OperandKind.ANY && !readsLane);
    }
    if (!(operand instanceof Sgpr sgpr)) {
      return false;
    }
    return opcode.format() == Format.SMEM
        && (role == Role.DST || role == Role.DATA)
        && (sgpr.index() >= Sgpr.EXEC_LO || sgpr.index() == Sgpr.M0);
  }

  private void checkLiterals() {
    if (Encoder.literals(encoding.opcode(), operands).size() > 1) {
      throw cursor.error(name(encoding) + " has room for only one literal");
    }
  }

  private void checkConstantBus(int waveSize) {
    Opcode opcode = encoding.opcode();
    Set<Object> scalars = new HashSet<>();
    // LLVM counts an implied VCC as the whole pair, in either wave size.
    boolean impliesVcc =
        opcode.format() == Format.VOP2
            && encoding.variant() != Variant.E64
            && opcode.has(Role.SRC2)
            && opcode.type(Role.SRC2) == OperandType.MASK;
    if (impliesVcc || opcode.has(Trait.READS_VCC)) {
      scalars.add(new Sgpr(Sgpr.VCC_LO, 2));
    }
    if (opcode.has(Trait.READS_M0)) {
      scalars.add(new Sgpr(Sgpr.M0, 1));
    }
    for (Role source : opcode.sources()) {
      Operand operand = impliesVcc && source == Role.SRC2 ? null : operands.get(source);
      if (operand instanceof Constant constant && constant.code() == Constant.LITERAL) {
        // One literal read at two widths is two values.
        scalars.add(opcode.type(source).dwords(waveSize));
      } else if ((operand instanceof Sgpr sgpr && sgpr.index() != Sgpr.NULL)
          || (operand instanceof Special && operand != Special.LDS_DIRECT)) {
        scalars.add(operand);
      }
    }
    int limit = opcode.has(Trait.ONE_SCALAR) ? 1 : 2;
    if (scalars.size() > limit) {
      throw cursor.error(
          String.format(
              "%s reads %d scalar registers or literals, and its constant bus carries %d",
              opcode, scalars.size(), limit));
    }
  }

  private AssemblyException error(Role role, String problem) {
    return cursor.error(describe(encoding, role) + " " + problem);
  }
}
