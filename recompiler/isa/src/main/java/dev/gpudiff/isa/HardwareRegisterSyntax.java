package dev.gpudiff.isa;

import java.util.List;
import java.util.stream.Stream;

/** How {@code s_getreg} and {@code s_setreg} name a field of a hardware register. */
final class HardwareRegisterSyntax {
  /** By number; a dash has no name. */
  private static final List<String> NAMES =
      Stream.of(
              ("- MODE STATUS TRAPSTS - GPR_ALLOC LDS_ALLOC IB_STS - - - - - - - SH_MEM_BASES"
                      + " TBA_LO TBA_HI TMA_LO TMA_HI FLAT_SCR_LO FLAT_SCR_HI XNACK_MASK HW_ID1"
                      + " HW_ID2 POPS_PACKER - - - SHADER_CYCLES")
                  .split(" ", -1))
          .map(name -> name.equals("-") ? "" : "HW_REG_" + name)
          .toList();

  private HardwareRegisterSyntax() {}

  static String print(int value) {
    int number = value & 63;
    int first = value >> 6 & 31;
    int width = (value >> 11) + 1;
    String field = first == 0 && width == 32 ? "" : ", " + first + ", " + width;
    return "hwreg(" + ImmediateSyntax.nameOr(NAMES, number, "") + field + ")";
  }

  static int read(Cursor cursor) {
    if (!cursor.acceptCall("hwreg")) {
      return cursor.integer("a hardware register field", 0, 0xffff);
    }
    int number =
        cursor.acceptKeyword("HW_REG_HW_ID")
            ? NAMES.indexOf("HW_REG_HW_ID1")
            : ImmediateSyntax.readNameOrNumber(cursor, NAMES, "the hardware register", 63);
    int first = 0;
    int width = 32;
    if (cursor.accept(",")) {
      first = cursor.integer("the first bit", 0, 31);
      cursor.expect(",");
      width = cursor.integer("the width", 1, 32);
    }
    cursor.expect(")");
    return number | first << 6 | (width - 1) << 11;
  }
}
