package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Variant;
import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A vector ALU instruction being translated. Sources come with DPP, SDWA, {@code op_sel}, {@code
 * neg} and {@code abs} applied, and results go where those say. {@code clamp} and {@code omod} are
 * left to the opcode.
 */
public final class VectorSite {
  private static final List<Role> SOURCES = List.of(Role.SRC0, Role.SRC1, Role.SRC2);
  private static final List<Field> SELECTS = List.of(Field.SRC0_SEL, Field.SRC1_SEL);
  private static final int WHOLE_DWORD = 6;

  private final Site site;
  private final Instruction instruction;
  private final Builder ir;
  private final @Nullable Dpp dpp;
  private final Node enabled;

  /** Fetches what DPP brings from other lanes. */
  public VectorSite(Site site) {
    this.site = site;
    instruction = site.instruction();
    ir = site.ir();
    dpp =
        instruction.variant() == Variant.DPP16 || instruction.variant() == Variant.DPP8
            ? Dpp.of(site)
            : null;
    enabled = dpp == null ? site.exec() : dpp.enabled();
  }

  public Site site() {
    return site;
  }

  public Instruction instruction() {
    return instruction;
  }

  public Builder ir() {
    return ir;
  }

  public boolean clamps() {
    return instruction.flag(Field.CLAMP);
  }

  /** Returns the type of source {@code n}. */
  public OperandType type(int n) {
    return instruction.opcode().type(SOURCES.get(n));
  }

  /** Returns source {@code n} before {@code op_sel}, {@code neg} and {@code abs}. */
  public Node dword(int n) {
    Node value =
        dpp != null && dpp.role() == SOURCES.get(n) ? dpp.value() : site.read(SOURCES.get(n));
    int select =
        n < 2 ? instruction.fields().getOrDefault(SELECTS.get(n), WHOLE_DWORD) : WHOLE_DWORD;
    if (select >= WHOLE_DWORD) {
      return value;
    }
    return bit(Field.SEXT, n)
        ? ir.extractS(value, offsetOf(select), widthOf(select))
        : ir.extractU(value, offsetOf(select), widthOf(select));
  }

  /** Returns a source of at most 32 bits; one of 16 bits is zero-extended. */
  public Node source(int n) {
    return isHalf(type(n))
        ? signModified(n, half(dword(n), bit(Field.OP_SEL, n)), 0x8000)
        : signModified(n, dword(n), Integer.MIN_VALUE);
  }

  /** Returns a 64-bit source. */
  public Pair pair(int n) {
    Pair value = site.pair(SOURCES.get(n));
    return new Pair(value.low(), signModified(n, value.high(), Integer.MIN_VALUE));
  }

  /**
   * Returns, zero-extended, what a packed source gives to the low or the high half of the result.
   */
  public Node packed(int n, boolean high) {
    Node value = half(dword(n), bit(high ? Field.OP_SEL_HI : Field.OP_SEL, n));
    return type(n).isFloat() && bit(high ? Field.NEG_HI : Field.NEG, n)
        ? ir.xor(value, 0x8000)
        : value;
  }

  /** Returns this lane's bit of the mask in the third source. */
  public Node maskSource() {
    return site.laneBit(Role.SRC2);
  }

  /** Returns bit {@code n} of a field. */
  public boolean bit(Field field, int n) {
    return (instruction.field(field) >> n & 1) != 0;
  }

  /**
   * Writes a result of at most 32 bits. Of a 16-bit result, only the low half of the value counts.
   */
  public void result(Node value) {
    boolean half = isHalf(instruction.opcode().type(Role.DST));
    if (instruction.variant() == Variant.SDWA) {
      write(0, placed(half ? ir.and(value, 0xffff) : value));
    } else if (half) {
      halfResult(value, bit(Field.OP_SEL, 3));
    } else {
      write(0, value);
    }
  }

  /** Writes a 64-bit result. */
  public void result(Pair value) {
    write(0, value.low());
    write(1, value.high());
  }

  /** Writes the low half of a value to one half of the result, and keeps the other. */
  public void halfResult(Node value, boolean high) {
    Node rest = ir.and(site.read(Role.DST), high ? 0xffff : 0xffff_0000);
    write(0, ir.or(rest, high ? ir.shl(value, 16) : ir.and(value, 0xffff)));
  }

  /** Writes the low halves of two values as the two halves of the result. */
  public void packedResult(Node low, Node high) {
    result(ir.or(ir.and(low, 0xffff), ir.shl(high, 16)));
  }

  /**
   * Writes a compare's or a carry's mask, to EXEC for {@code v_cmpx}. Lanes that take no part give
   * 0.
   */
  public void maskResult(Node condition) {
    List<Node> mask = site.ballot(ir.and(enabled, condition));
    if (instruction.has(Role.MASK_DST)) {
      site.write(Role.MASK_DST, mask);
    } else {
      for (int dword = 0; dword < mask.size(); dword++) {
        site.setSgpr(Sgpr.EXEC_LO + dword, mask.get(dword));
      }
    }
  }

  /** Returns whether this lane writes its result. */
  public Node enabled() {
    return enabled;
  }

  private void write(int dword, Node value) {
    value.setKept(true);
    site.setVgpr(site.index(Role.DST) + dword, enabled, value);
  }

  /** Returns what the result's register holds once SDWA has put a value in it. */
  public Node placed(Node value) {
    int select = instruction.fields().getOrDefault(Field.DST_SEL, WHOLE_DWORD);
    if (select >= WHOLE_DWORD) {
      return value;
    }
    int offset = offsetOf(select);
    int mask = Arithmetic.lowMask(widthOf(select));
    int unused = instruction.field(Field.DST_UNUSED);
    Node field = unused == 1 ? ir.extractS(value, 0, widthOf(select)) : ir.and(value, mask);
    Node shifted = offset == 0 ? field : ir.shl(field, offset);
    return unused == 2 ? ir.or(ir.and(site.read(Role.DST), ~(mask << offset)), shifted) : shifted;
  }

  private Node half(Node dword, boolean high) {
    return high ? ir.shr(dword, 16) : ir.and(dword, 0xffff);
  }

  private Node signModified(int n, Node value, int sign) {
    if (!type(n).isFloat() && !instruction.opcode().takesNegAbs(SOURCES.get(n))) {
      return value;
    }
    Node magnitude = bit(Field.ABS, n) ? ir.and(value, sign - 1) : value;
    return bit(Field.NEG, n) ? ir.xor(magnitude, sign) : magnitude;
  }

  private static boolean isHalf(OperandType type) {
    return type == OperandType.B16 || type == OperandType.F16;
  }

  private static int offsetOf(int select) {
    return select < 4 ? 8 * select : 16 * (select - 4);
  }

  private static int widthOf(int select) {
    return select < 4 ? 8 : 16;
  }
}
