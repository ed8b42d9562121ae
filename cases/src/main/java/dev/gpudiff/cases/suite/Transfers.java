package dev.gpudiff.cases.suite;

import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;

/** Plain loads and stores, at every alignment. What each does is read off its mnemonic. */
record Transfers(Space space) implements CellCase.Model {
  private static final int MISALIGNMENT_MASK = 7;

  static boolean covers(Opcode opcode) {
    return opcode
        .mnemonic()
        .matches(
            ".*_((load|store)_([us]?(byte|short)|dword(x.)?)|(read|write)_[biu]\\d+)(_d16(_hi)?)?");
  }

  @Override
  public byte[] operands(int lane) {
    return noise(-1 - lane, CellCase.OPERAND_BYTES);
  }

  @Override
  public int misalignmentMask() {
    return MISALIGNMENT_MASK;
  }

  @Override
  public byte[] cell(Opcode opcode, int lane) {
    return noise(opcode.number() * CellCase.LANES + lane, CellCase.CELL_BYTES);
  }

  @Override
  public String code(Opcode opcode, int offset) {
    boolean load = opcode.has(Role.DST);
    List<String> result =
        load
            ? List.of(CellCase.registers(CellCase.RESULT, CellCase.dwords(opcode, Role.DST)))
            : List.of();
    List<String> data =
        load
            ? List.of()
            : List.of(
                CellCase.registers(CellCase.FIRST_OPERAND, CellCase.dwords(opcode, Role.DATA)));
    String keptHalf = load && opcode.mnemonic().contains("d16") ? "v_mov_b32 v12, v4\n" : "";
    String operands = space.operands(result, data, offset, opcode.number() % 2 == 1);
    if (load && CellCase.dwords(opcode, Role.DST) > 1) {
      // A wide load overwrites its own address, which a translation dword by dword must have kept.
      boolean isPair = operands.contains("v[16:17]");
      return (isPair ? "v_mov_b32 v12, v16\nv_mov_b32 v13, v17\n" : "v_mov_b32 v12, v2\n")
          + opcode
          + " "
          + operands.replace("v[16:17]", "v[12:13]").replaceFirst("\\bv2\\b", "v12");
    }
    return keptHalf + opcode + " " + operands;
  }

  @Override
  public void apply(Opcode opcode, int lane, ByteBuffer cell, ByteBuffer result) {
    String mnemonic = opcode.mnemonic();
    int at = lane & MISALIGNMENT_MASK;
    int size = size(opcode);
    int half = mnemonic.endsWith("_hi") ? 2 : 0;
    if (!opcode.has(Role.DST)) {
      cell.put(at, operands(lane), half, size);
      return;
    }
    int width = Math.max(size, 4);
    if (mnemonic.contains("d16")) {
      result.put(0, operands(lane), 0, 4);
      width = 2;
    }
    boolean negative =
        mnemonic.matches(".*_(sbyte|sshort|i8|i16).*") && cell.get(at + size - 1) < 0;
    for (int i = 0; i < width; i++) {
      result.put(half + i, i < size ? cell.get(at + i) : (byte) (negative ? -1 : 0));
    }
  }

  private static int size(Opcode opcode) {
    if (opcode.mnemonic().matches(".*(byte|_[biu]8).*")) {
      return 1;
    }
    if (opcode.mnemonic().matches(".*(short|_[biu]16).*")) {
      return 2;
    }
    return 4 * CellCase.dwords(opcode, opcode.has(Role.DST) ? Role.DST : Role.DATA);
  }

  private static byte[] noise(long seed, int size) {
    byte[] bytes = new byte[size];
    new Random(seed * 7919).nextBytes(bytes);
    return bytes;
  }
}
