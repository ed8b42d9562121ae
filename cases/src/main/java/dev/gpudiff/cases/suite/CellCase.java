package dev.gpudiff.cases.suite;

import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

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
    List<byte[]> cells = new ArrayList<>();
    for (int lane = 0; lane < LANES; lane++) {
      operands.add(model.operands(lane));
      for (Opcode opcode : opcodes) {
        cells.add(model.cell(opcode, lane));
      }
    }
    return new CaseText(
            about + " Each lane has a cell of " + CELL_BYTES + " bytes for each part, in order.")
        .size("workgroup", new Dim3(LANES, 1, 1))
        .set("lds", space.isLds() ? LANES * laneBytes : 0)
        .set("scratch", space.isScratch() ? laneBytes : 0)
        .set(
            "user-data",
            "[{buffer: cells}, {buffer: operands}, {buffer: results}, {address: cells}]")
        .code("code", start())
        .block("parts", IntStream.range(0, opcodes.size()).mapToObj(this::part).toList())
        .code(
            "ending",
            copy(
                space.isLds() ? "ds_read_b32 v12, v18" : "scratch_load_dword v12, off, s16",
                "buffer_store_dword v12, v18, s[0:3], 0 offen"))
        .block(
            "memory",
            List.of(
                region("cells", cells),
                region("operands", operands),
                "results: {size: " + cells.size() * RESULT_BYTES + "}"))
        .toString();
  }

  private String start() {
    return """
        v_mul_u32_u24 v1, %d, v0
        v_mul_u32_u24 v3, %d, v0
        v_mul_u32_u24 v2, %d, v0
        buffer_load_dwordx4 v[4:7], v2, s[4:7], 0 offen
        buffer_load_dwordx4 v[8:11], v2, s[4:7], 0 offen offset:16
        s_waitcnt vmcnt(0)
        """
            .formatted(laneBytes, opcodes.size() * RESULT_BYTES, OPERAND_BYTES)
        + copy(
            "buffer_load_dword v12, v18, s[0:3], 0 offen",
            space.isLds() ? "ds_write_b32 v18, v12" : "scratch_store_dword off, v12, s16")
        + "v_and_b32 v2, "
        + model.misalignmentMask()
        + ", v0\n"
        + space.addressing();
  }

  private String part(int index) {
    Opcode opcode = opcodes.get(index);
    String code = model.code(opcode, index * CELL_BYTES);
    int dwords = dwords(opcode, Role.DST);
    if (dwords > 0) {
      code +=
          "\ns_waitcnt 0\nbuffer_store_dword%s %s, v3, s[8:11], 0 offen offset:%d"
              .formatted(
                  dwords == 1 ? "" : "x" + dwords, registers(RESULT, dwords), index * RESULT_BYTES);
    }
    StringBuilder cells = new StringBuilder("expect:\n  cells:\n");
    StringBuilder results = new StringBuilder("  results:\n");
    for (int lane = 0; lane < LANES; lane++) {
      byte[] cell = model.cell(opcode, lane);
      byte[] result = new byte[RESULT_BYTES];
      model.apply(opcode, lane, buffer(cell), buffer(result));
      cells.append(expected(lane * opcodes.size() + index, cell));
      results.append(expected(lane * opcodes.size() + index, result));
    }
    String name = opcode + (model.misalignmentMask() == 0 ? "" : " at every alignment");
    return CaseText.part(name, code, cells.append(results).toString());
  }

  private static String expected(int place, byte[] bytes) {
    return "    - {at: "
        + place * bytes.length
        + ", hex: \""
        + HexFormat.of().formatHex(bytes)
        + "\"}\n";
  }

  private String copy(String load, String store) {
    if (!space.isLds() && !space.isScratch()) {
      return "";
    }
    return """
        s_mov_b32 s16, 0
        copy:
        v_add_nc_u32 v18, s16, v1
        %s
        s_waitcnt 0
        %s
        s_add_u32 s16, s16, 4
        s_cmp_lt_u32 s16, %d
        s_cbranch_scc1 copy
        """
        .formatted(load, store, laneBytes);
  }

  private static String region(String name, List<byte[]> rows) {
    StringBuilder text = new StringBuilder(name + ":\n  hex: |\n");
    rows.forEach(row -> text.append("    ").append(HexFormat.of().formatHex(row)).append('\n'));
    return text.toString();
  }
}
