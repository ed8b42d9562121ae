package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.ValueFlow;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.lwjgl.util.spvc.Spv;

/**
 * A driver's range analysis: the bits that each integer of a module may have set. A vector or a
 * variable has the bits of all its elements.
 *
 * <p>It is fitted to the reports on AMD's driver, where reading a factor as a 24-bit field hides
 * that it is narrower. So an extract is bounded by its width alone, whatever its operand holds.
 */
final class Ranges {
  private static final int ANY = -1;
  private static final int GLSL_UMIN = 38;
  private static final int GLSL_UMAX = 41;
  private static final int GLSL_UCLAMP = 44;

  private final ModuleIndex module;
  private final ValueFlow flow;
  private final int[] bits;

  Ranges(ModuleIndex module, ValueFlow flow) {
    this.module = module;
    this.flow = flow;
    bits = new int[module.bound()];
    List<Statement> values = module.statements().stream().filter(each -> each.type() != 0).toList();
    // Bits are only ever added, so this ends.
    boolean grew = true;
    while (grew) {
      grew = false;
      for (Statement value : values) {
        int before = bits[value.id()];
        bits[value.id()] |= of(value);
        grew |= bits[value.id()] != before;
      }
    }
  }

  /** Returns whether a value provably fits in so many bits. */
  boolean fits(int id, int width) {
    return (bits[id] & ~lowBits(width)) == 0;
  }

  private int of(Statement value) {
    Set<Integer> sources = flow.sources(value.id());
    if (!sources.isEmpty()) {
      return union(sources.stream().mapToInt(Integer::intValue).toArray());
    }
    int width = module.integerWidth(value.type());
    if (width > Integer.SIZE) {
      return ANY;
    }
    return width == 0 ? gathered(value) : computed(value) & lowBits(width);
  }

  private int computed(Statement value) {
    int[] in = value.operands();
    return switch (value.opcode()) {
      case Spv.SpvOpConstant -> in[0];
      case Spv.SpvOpUConvert -> bits[in[0]];
      case Spv.SpvOpBitwiseAnd -> bits[in[0]] & bits[in[1]];
      case Spv.SpvOpBitwiseOr, Spv.SpvOpBitwiseXor -> union(in);
      case Spv.SpvOpShiftLeftLogical -> byConstant(in[1], count -> bits[in[0]] << count, ANY);
      case Spv.SpvOpShiftRightLogical ->
          byConstant(in[1], count -> bits[in[0]] >>> count, upTo(most(in[0])));
      case Spv.SpvOpShiftRightArithmetic ->
          module.integerWidth(value.type()) == Integer.SIZE
              ? byConstant(in[1], count -> bits[in[0]] >> count, upTo(most(in[0])))
              : ANY;
      case Spv.SpvOpBitFieldUExtract -> byConstant(in[2], Ranges::lowBits, ANY);
      case Spv.SpvOpIAdd -> upTo(most(in[0]) + most(in[1]));
      case Spv.SpvOpIMul -> upTo(most(in[0]) * most(in[1]));
      case Spv.SpvOpUDiv -> upTo(most(in[0]));
      case Spv.SpvOpUMod -> byConstant(in[1], divisor -> upTo(divisor - 1L), upTo(most(in[1])));
      case Spv.SpvOpExtInst -> extended(value, in);
      default -> gathered(value);
    };
  }

  private int extended(Statement value, int[] in) {
    if (module.isGlsl(value, GLSL_UMIN)) {
      return upTo(Math.min(most(in[2]), most(in[3])));
    }
    if (module.isGlsl(value, GLSL_UCLAMP)) {
      return upTo(most(in[4]));
    }
    return module.isGlsl(value, GLSL_UMAX) ? union(in[2], in[3]) : ANY;
  }

  /** Handles the instructions that only choose and arrange values, of any type. */
  private int gathered(Statement value) {
    int[] in = value.operands();
    return switch (value.opcode()) {
      case Spv.SpvOpConstantNull -> 0;
      case Spv.SpvOpSelect -> union(in[1], in[2]);
      case Spv.SpvOpConstantComposite, Spv.SpvOpCompositeConstruct -> union(in);
      case Spv.SpvOpCompositeExtract, Spv.SpvOpVectorExtractDynamic -> bits[in[0]];
      case Spv.SpvOpCompositeInsert, Spv.SpvOpVectorShuffle -> union(in[0], in[1]);
      default -> ANY;
    };
  }

  private int byConstant(int id, IntUnaryOperator known, int otherwise) {
    OptionalInt constant = module.constant(flow.origin(id).id());
    return constant.isPresent() ? known.applyAsInt(constant.getAsInt()) : otherwise;
  }

  private int union(int... ids) {
    return Arrays.stream(ids).map(id -> bits[id]).reduce(0, (one, other) -> one | other);
  }

  private long most(int id) {
    return Integer.toUnsignedLong(bits[id]);
  }

  /** Returns the bits of all numbers up to an unsigned one. */
  private static int upTo(long most) {
    return lowBits(Long.SIZE - Long.numberOfLeadingZeros(most));
  }

  private static int lowBits(int count) {
    return Integer.compareUnsigned(count, Integer.SIZE) >= 0 ? ANY : (1 << count) - 1;
  }
}
