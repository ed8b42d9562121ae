package dev.gpudiff.cases.suite;

import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Atomics of one width, with no contention. A lane's operands are its integer data and second
 * operand, then the same two as floats. Values are held sign-extended, which keeps both orders.
 *
 * @param dwords 1 or 2
 */
record Atomics(Space space, int dwords) implements CellCase.Model {
  private static final double NAN = Double.NaN;
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  /** What memory holds, the data, and the second operand, which a swap compares with memory. */
  private record Inputs(long memory, long data, long second) {}

  static boolean covers(Opcode opcode) {
    return opcode.has(Role.DATA)
        && opcode
            .mnemonic()
            .matches(
                ".*_atomic_.*|ds_(add|r?sub|inc|dec|min|max|and|x?or|mskor|cmpst|wrxchg|wrap)_.*");
  }

  static int dwordsOf(Opcode opcode) {
    return opcode.mnemonic().matches(".*(_x2|64)") ? 2 : 1;
  }

  @Override
  public byte[] operands(int lane) {
    ByteBuffer bytes = CellCase.buffer(new byte[CellCase.OPERAND_BYTES]);
    for (Inputs inputs : List.of(integers(lane), floats(lane))) {
      put(put(bytes, inputs.data), inputs.second).position(bytes.position() + 16 - 8 * dwords);
    }
    return bytes.array();
  }

  @Override
  public int misalignmentMask() {
    return 0;
  }

  @Override
  public byte[] cell(Opcode opcode, int lane) {
    byte[] cell = new byte[CellCase.CELL_BYTES];
    Arrays.fill(cell, (byte) 0xa5);
    return put(CellCase.buffer(cell), inputs(opcode, lane).memory).array();
  }

  @Override
  public String code(Opcode opcode, int offset) {
    int first = CellCase.FIRST_OPERAND + (isFloat(opcode) ? 4 : 0);
    int sent = CellCase.dwords(opcode, Role.DATA);
    StringBuilder code = new StringBuilder();
    if (opcode.format() == Format.MUBUF) {
      // Its result replaces its data.
      for (int i = 0; i < sent; i++) {
        code.append("v_mov_b32 v%d, v%d\n".formatted(CellCase.RESULT + i, first + i));
      }
      first = CellCase.RESULT;
    }
    List<String> data = new ArrayList<>(List.of(CellCase.registers(first, sent)));
    if (opcode.has(Role.DATA1)) {
      // Unlike the other formats, DS takes the value to compare first.
      data.add(
          operation(opcode).equals("cmpst") ? 0 : 1, CellCase.registers(first + dwords, dwords));
    }
    List<String> result =
        opcode.has(Role.DST) ? List.of(CellCase.registers(CellCase.RESULT, dwords)) : List.of();
    return code
        + opcode.mnemonic()
        + " "
        + space.operands(result, data, offset, opcode.number() % 2 == 1)
        + (opcode.format() == Format.DS ? "" : " glc");
  }

  @Override
  public void apply(Opcode opcode, int lane, ByteBuffer cell, ByteBuffer result) {
    Inputs inputs = inputs(opcode, lane);
    put(
        cell,
        isFloat(opcode) ? floatResult(operation(opcode), inputs) : integerResult(opcode, inputs));
    if (opcode.has(Role.DST)) {
      put(result, inputs.memory);
    }
  }

  private static long integerResult(Opcode opcode, Inputs inputs) {
    long memory = inputs.memory;
    long data = inputs.data;
    int order =
        opcode.mnemonic().matches(".*_(smin|smax|i32|i64).*")
            ? Long.compare(memory, data)
            : Long.compareUnsigned(memory, data);
    return switch (operation(opcode)) {
      case "swap", "wrxchg" -> data;
      case "cmpswap", "cmpst" -> memory == inputs.second ? data : memory;
      case "add" -> memory + data;
      case "sub" -> memory - data;
      case "rsub" -> data - memory;
      case "csub" -> order < 0 ? 0 : memory - data;
      case "wrap" -> order < 0 ? memory + inputs.second : memory - data;
      case "inc" -> order < 0 ? memory + 1 : 0;
      case "dec" -> memory == 0 || order > 0 ? data : memory - 1;
      case "min", "smin", "umin" -> order < 0 ? memory : data;
      case "max", "smax", "umax" -> order > 0 ? memory : data;
      case "and" -> memory & data;
      case "or" -> memory | data;
      case "xor" -> memory ^ data;
      case "mskor" -> memory & ~data | inputs.second;
      default -> throw new IllegalArgumentException("no rule for " + opcode);
    };
  }

  private long floatResult(String operation, Inputs inputs) {
    double memory = value(inputs.memory);
    double data = value(inputs.data);
    if (operation.contains("cmp")) {
      return memory == value(inputs.second) ? inputs.data : inputs.memory;
    }
    if (operation.equals("add")) {
      return bits((float) memory + (float) data);
    }
    if (Double.isNaN(memory) || Double.isNaN(data)) {
      return bits(Double.isNaN(memory) ? data : memory);
    }
    return bits(operation.endsWith("min") ? Math.min(memory, data) : Math.max(memory, data));
  }

  private Inputs inputs(Opcode opcode, int lane) {
    return isFloat(opcode) ? floats(lane) : integers(lane);
  }

  private Inputs integers(int lane) {
    long least = -1L << 32 * dwords - 1;
    long halfway = 1L << 16 * dwords;
    long[][] pairs = {
      {0, 0},
      {0, 5},
      {5, 0},
      {5, 5},
      {4, 5},
      {6, 5},
      {-1, 1},
      {1, -1},
      {-1, -1},
      {least, ~least},
      {~least, least},
      {~least, 1},
      {halfway - 1, 1},
      {halfway, 1},
      {halfway + 2, 2 * halfway + 1},
      {-halfway, halfway - 1}
    };
    long memory = pairs[lane][0];
    // Equal, or off in one half alone.
    long[] seconds = {memory, memory ^ 1, memory ^ halfway};
    return new Inputs(memory, pairs[lane][1], seconds[lane % seconds.length]);
  }

  private Inputs floats(int lane) {
    double tiny = dwords == 1 ? Float.MIN_VALUE : Double.MIN_VALUE;
    double[][] triples = {
      {1, 2, 1},
      {2, 1, 1},
      {-1, -2, -1},
      {-2, -1, 2},
      {-1, 1, -1},
      {0.0, -0.0, -0.0},
      {-0.0, 0.0, 0.0},
      {0.0, 3, -0.0},
      {NAN, 1, NAN},
      {1, NAN, 1},
      {INFINITY, 1, INFINITY},
      {1, -INFINITY, NAN},
      {tiny, tiny, 0},
      {tiny, -3 * tiny, tiny},
      {1, 0x1p-24, 1},
      {0x1.000002p0, 0x1p-24, 1}
    };
    return new Inputs(bits(triples[lane][0]), bits(triples[lane][1]), bits(triples[lane][2]));
  }

  private static boolean isFloat(Opcode opcode) {
    return opcode.mnemonic().matches(".*_f(32|64|min|max|cmpswap).*");
  }

  private static String operation(Opcode opcode) {
    return opcode.mnemonic().replaceFirst("^(ds|.*_atomic)_([a-z]+).*", "$2");
  }

  private long bits(double value) {
    return dwords == 1 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
  }

  private double value(long bits) {
    if (dwords == 2) {
      return Double.longBitsToDouble(bits);
    }
    // The default mode flushes f32 denormals.
    float single = Float.intBitsToFloat((int) bits);
    return Math.abs(single) < Float.MIN_NORMAL ? Math.copySign(0f, single) : single;
  }

  private ByteBuffer put(ByteBuffer bytes, long value) {
    return dwords == 1 ? bytes.putInt((int) value) : bytes.putLong(value);
  }
}
