package dev.gpudiff.cases.suite;

import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * A case in which each lane tries each of some memory opcodes on a cell of its own. LDS and scratch
 * are filled from the region {@code cells} first and copied back last, so all spaces end alike.
 *
 * <p>A lane's operands arrive in {@code v[4:11]}. What an opcode returns in {@code v12} and up goes
 * to the region {@code results}.
 */
final class CellCase {
  static final int LANES = 16;
  static final int CELL_BYTES = 32;
  static final int OPERAND_BYTES = 32;
  static final int RESULT_BYTES = 16;
  static final int FIRST_OPERAND = 4;
  static final int RESULT = 12;

  /** One lane's try of one opcode, as the ISA describes it. */
  interface Model {
    /** Returns the lane's operands. */
    byte[] operands(int lane);

    /** Returns the bits of the lane number that say how far into its cell a lane's address is. */
    int misalignmentMask();

    /** Returns what a cell holds at first. */
    byte[] cell(Opcode opcode, int lane);

    /** Returns code that runs an opcode on the cell at an offset. */
    String code(Opcode opcode, int offset);

    /** Changes a cell as an opcode does, and fills in its result. */
    void apply(Opcode opcode, int lane, ByteBuffer cell, ByteBuffer result);
  }

  private final Space space;
  private final List<Opcode> opcodes;
  private final Model model;
  private final int laneBytes;

  CellCase(Space space, List<Opcode> opcodes, Model model) {
    this.space = space;
    this.opcodes = opcodes;
    this.model = model;
    laneBytes = opcodes.size() * CELL_BYTES;
  }

  static ByteBuffer buffer(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  static String registers(int first, int count) {
    return count == 1 ? "v" + first : "v[" + first + ":" + (first + count - 1) + "]";
  }

  static int dwords(Opcode opcode, Role role) {
    return opcode.has(role) ? opcode.type(role).dwords(32) : 0;
  }

  String yaml(String about) {
    List<byte[]> operands = new ArrayList<>();
    List<byte[]> before = new ArrayList<>();
    List<byte[]> after = new ArrayList<>();
    List<byte[]> results = new ArrayList<>();
    for (int lane = 0; lane < LANES; lane++) {
      operands.add(model.operands(lane));
      for (Opcode opcode : opcodes) {
        byte[] cell = model.cell(opcode, lane);
        byte[] result = new byte[RESULT_BYTES];
        before.add(cell.clone());
        model.apply(opcode, lane, buffer(cell), buffer(result));
        after.add(cell);
        results.add(result);
      }
    }
    return """
        format: 1
        about: %s Each lane has a cell of %d bytes for each opcode, in the code's order.
        workgroup: [%d, 1, 1]
        lds: %d
        scratch: %d
        user-data: [{buffer: cells}, {address: cells}, {address: operands}, {buffer: results}]
        code: |
        %smemory:
        %s%s  results: {size: %d}
        expect:
        %s%s"""
        .formatted(
            about,
            CELL_BYTES,
            LANES,
            space.isLds() ? LANES * laneBytes : 0,
            space.isScratch() ? laneBytes : 0,
            code().indent(2),
            region("cells", before),
            region("operands", operands),
            results.size() * RESULT_BYTES,
            region("cells", after),
            region("results", results));
  }

  private String code() {
    StringBuilder code = new StringBuilder();
    code.append(
        """
        v_mul_u32_u24 v1, %d, v0
        v_mul_u32_u24 v3, %d, v0
        v_mul_u32_u24 v2, %d, v0
        global_load_dwordx4 v[4:7], v2, s[6:7]
        global_load_dwordx4 v[8:11], v2, s[6:7] offset:16
        s_waitcnt vmcnt(0)
        """
            .formatted(laneBytes, opcodes.size() * RESULT_BYTES, OPERAND_BYTES));
    code.append(
        copy(
            "fill",
            "buffer_load_dword v12, v18, s[0:3], 0 offen",
            space.isLds() ? "ds_write_b32 v18, v12" : "scratch_store_dword off, v12, s16"));
    code.append("v_and_b32 v2, ")
        .append(model.misalignmentMask())
        .append(", v0\n")
        .append(space.addressing());
    for (int i = 0; i < opcodes.size(); i++) {
      code.append(model.code(opcodes.get(i), i * CELL_BYTES)).append('\n');
      int dwords = dwords(opcodes.get(i), Role.DST);
      if (dwords > 0) {
        code.append(
            "s_waitcnt 0\nbuffer_store_dword%s %s, v3, s[8:11], 0 offen offset:%d\n"
                .formatted(
                    dwords == 1 ? "" : "x" + dwords, registers(RESULT, dwords), i * RESULT_BYTES));
      }
    }
    code.append(
        copy(
            "drain",
            space.isLds() ? "ds_read_b32 v12, v18" : "scratch_load_dword v12, off, s16",
            "buffer_store_dword v12, v18, s[0:3], 0 offen"));
    return code.append("s_endpgm\n").toString();
  }

  private String copy(String label, String load, String store) {
    if (!space.isLds() && !space.isScratch()) {
      return "";
    }
    return """
        s_mov_b32 s16, 0
        %1$s:
        v_add_nc_u32 v18, s16, v1
        %2$s
        s_waitcnt 0
        %3$s
        s_add_u32 s16, s16, 4
        s_cmpk_lt_u32 s16, %4$d
        s_cbranch_scc1 %1$s
        """
        .formatted(label, load, store, laneBytes);
  }

  private static String region(String name, List<byte[]> rows) {
    StringBuilder text = new StringBuilder("  " + name + ":\n    hex: |\n");
    rows.forEach(row -> text.append("      ").append(HexFormat.of().formatHex(row)).append('\n'));
    return text.toString();
  }
}
