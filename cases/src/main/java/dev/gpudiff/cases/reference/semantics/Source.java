package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A source of a vector ALU instruction, with the modifiers that pick and sign it. */
final class Source {
  static final List<Role> ROLES = List.of(Role.SRC0, Role.SRC1, Role.SRC2);
  static final int HALF = 16;
  private static final long HALF_SIGN = 0x8000;

  private final Operand operand;
  private final OperandType type;
  private final int words;
  private final @Nullable LongUnaryOperator route;
  private final long negation;

  /** The register, if the source is just one with no modifier; else -1. */
  private final int plainVgpr;

  private Source(
      Operand operand, OperandType type, @Nullable LongUnaryOperator route, long negation) {
    this.operand = operand;
    this.type = type;
    this.words = width(type) == Long.SIZE ? 2 : 1;
    this.route = route;
    this.negation = negation;
    boolean plain = words == 1 && route == null && negation == 0 && type != OperandType.MASK;
    plainVgpr = plain && operand instanceof Operand.Vgpr register ? register.index() : -1;
  }

  /** Returns the sources of any instruction but a packed one. */
  static Source[] all(Instruction instruction) {
    return sources(instruction, index -> of(instruction, index));
  }

  /** Returns the sources of one half of a packed instruction. */
  static Source[] half(Instruction instruction, boolean high, boolean negates) {
    return sources(
        instruction,
        index -> {
          int shift = selectedHalf(instruction, index, high);
          return new Source(
              instruction.operand(ROLES.get(index)),
              OperandType.B16,
              bits -> bits >>> shift & 0xffff,
              negates ? halfSign(instruction, index, high) : 0);
        });
  }

  /** Fills the core's sources. */
  static void readAll(Core core, Source[] sources) {
    for (int index = 0; index < core.sources.length; index++) {
      if (index < sources.length) {
        sources[index].read(core, core.sources[index]);
      } else {
        core.sources[index].determine(-1);
      }
    }
  }

  /** Points the core's views at the sources, and copies only those that are no plain register. */
  static Lanes[] viewAll(Core core, Source[] sources) {
    for (int index = 0; index < core.views.length; index++) {
      core.views[index] =
          index < sources.length ? sources[index].view(core, core.sources[index]) : core.zeros;
    }
    return core.views;
  }

  /** Returns how many bits a value of a type has, at most 64. */
  static int width(OperandType type) {
    return type == OperandType.B16 || type == OperandType.F16
        ? HALF
        : Math.min(Long.SIZE, Integer.SIZE * type.dwords(Integer.SIZE));
  }

  /** Applies the modifiers to the operand's raw bits. */
  void shape(long lanes, Lanes values) {
    if (route != null) {
      values.move(lanes, route);
    }
    if (negation != 0) {
      values.flip(lanes, negation);
    }
  }

  private Lanes view(Core core, Lanes room) {
    if (plainVgpr >= 0) {
      return core.wave.vgpr(plainVgpr).view(core.lanes(), room);
    }
    read(core, room);
    return room;
  }

  private void read(Core core, Lanes into) {
    if (type == OperandType.MASK) {
      Value mask = Operands.scalar(core.wave, operand, core.wave.maskWords(), core.cell);
      into.spread(core.lanes(), mask);
    } else {
      Operands.read(core, operand, 0, words, into);
      shape(core.lanes(), into);
    }
  }

  private static Source[] sources(Instruction instruction, IntFunction<Source> factory) {
    int count = (int) ROLES.stream().filter(instruction::has).count();
    return IntStream.range(0, count).mapToObj(factory).toArray(Source[]::new);
  }

  private static Source of(Instruction instruction, int index) {
    Opcode opcode = instruction.opcode();
    Role role = ROLES.get(index);
    if (opcode.has(Trait.MIX)) {
      return mixed(instruction, index);
    }
    OperandType type = opcode.type(role);
    Operand operand = instruction.operand(role);
    if (opcode.format() == Format.VOP3P) {
      return type == OperandType.PK_B16 || type == OperandType.PK_F16
          ? pair(instruction, index)
          : new Source(
              operand, type, null, type.isFloat() ? sign(instruction, Field.NEG, index) : 0);
    }
    int width = width(type);
    long sign = type == OperandType.PK_F16 ? 0x8000_8000L : 1L << (width - 1);
    long signs = opcode.takesNegAbs(role) ? sign : 0;
    long kept = Bits.low(width) & ~(has(instruction, Field.ABS, index) ? signs : 0);
    long negation = has(instruction, Field.NEG, index) ? signs : 0;
    if (instruction.variant() == Variant.SDWA && index < 2) {
      SubDword part = SubDword.of(instruction, index == 0 ? Field.SRC0_SEL : Field.SRC1_SEL);
      boolean extended = has(instruction, Field.SEXT, index);
      return new Source(operand, type, bits -> part.extract(bits, extended) & kept, negation);
    }
    int shift = width == HALF && has(instruction, Field.OP_SEL, index) ? HALF : 0;
    boolean whole = width > HALF && kept == Bits.low(width);
    return new Source(operand, type, whole ? null : bits -> bits >>> shift & kept, negation);
  }

  /** The two halves that a dot product takes. */
  private static Source pair(Instruction instruction, int index) {
    int low = selectedHalf(instruction, index, false);
    int high = selectedHalf(instruction, index, true);
    return new Source(
        instruction.operand(ROLES.get(index)),
        OperandType.B32,
        bits -> (bits >>> low & 0xffff) | (bits >>> high & 0xffff) << HALF,
        halfNegation(instruction, index, false) | halfNegation(instruction, index, true) << HALF);
  }

  /** An f32, or an f16 that the operation widens. */
  private static Source mixed(Instruction instruction, int index) {
    boolean half = has(instruction, Field.OP_SEL_HI, index);
    Operand operand = instruction.operand(ROLES.get(index));
    int shift = half && has(instruction, Field.OP_SEL, index) ? HALF : 0;
    long sign = half ? HALF_SIGN : FloatFormat.F32.signBit();
    long kept = has(instruction, Field.NEG_HI, index) ? sign - 1 : 2 * sign - 1;
    return new Source(
        operand,
        OperandType.F32,
        bits -> bits >>> shift & kept,
        has(instruction, Field.NEG, index) ? sign : 0);
  }

  private static int selectedHalf(Instruction instruction, int index, boolean high) {
    boolean upper =
        instruction.opcode().format() == Format.VOP3P
            ? has(instruction, high ? Field.OP_SEL_HI : Field.OP_SEL, index)
            : high;
    return upper ? HALF : 0;
  }

  private static long halfNegation(Instruction instruction, int index, boolean high) {
    return instruction.opcode().type(ROLES.get(index)).isFloat()
        ? halfSign(instruction, index, high)
        : 0;
  }

  private static long halfSign(Instruction instruction, int index, boolean high) {
    return sign(instruction, high ? Field.NEG_HI : Field.NEG, index) >>> HALF;
  }

  private static long sign(Instruction instruction, Field field, int index) {
    return has(instruction, field, index) ? FloatFormat.F32.signBit() : 0;
  }

  private static boolean has(Instruction instruction, Field field, int index) {
    return Bits.test(instruction.field(field), index);
  }
}
