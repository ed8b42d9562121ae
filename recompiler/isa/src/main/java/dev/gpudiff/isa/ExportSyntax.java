package dev.gpudiff.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How an export's target and data are written. */
final class ExportSyntax {
  static final List<String> TARGETS =
      IntStream.range(0, 64).mapToObj(ExportSyntax::target).toList();

  private ExportSyntax() {}

  /** Returns a target's name, or nothing when the number is reserved. */
  private static String target(int number) {
    if (number < 8) {
      return "mrt" + number;
    } else if (number >= 12 && number <= 16) {
      return "pos" + (number - 12);
    } else if (number >= 32) {
      return "param" + (number - 32);
    }
    return Map.of(8, "mrtz", 9, "null", 20, "prim").getOrDefault(number, "");
  }

  /** Prints the four registers. Compressed data is two registers, each written twice. */
  static String print(Instruction export) {
    List<Integer> registers = ((Operand.VgprList) export.operand(Role.DATA)).indices();
    int spread = export.flag(Field.COMPR) ? 2 : 1;
    return IntStream.range(0, 4)
        .mapToObj(
            index ->
                (export.field(Field.ENABLE) >> index & 1) == 0
                    ? "off"
                    : "v" + registers.get(index / spread))
        .collect(Collectors.joining(", "));
  }

  static Operand read(Cursor cursor, Map<Field, Integer> fields) {
    List<Integer> registers = new ArrayList<>();
    int enabled = 0;
    for (int index = 0; index < 4; index++) {
      if (cursor.acceptKeyword("off")) {
        registers.add(0);
      } else if (RegisterSyntax.read(cursor) instanceof Operand.Vgpr vgpr && vgpr.count() == 1) {
        registers.add(vgpr.index());
        enabled |= 1 << index;
      } else {
        throw cursor.error("an export takes four operands, each one vector register or off");
      }
      cursor.accept(",");
    }
    fields.put(Field.ENABLE, enabled);
    return new Operand.VgprList(registers);
  }

  /** Returns the registers as they are encoded, once it is known whether they are compressed. */
  static Operand packed(Operand.VgprList written, Map<Field, Integer> fields) {
    if (!Widths.isSet(fields, Field.COMPR)) {
      return written;
    }
    fields.put(Field.ENABLE, (fields.getOrDefault(Field.ENABLE, 0) & 0b0101) * 3);
    return new Operand.VgprList(List.of(written.indices().get(0), written.indices().get(2), 0, 0));
  }
}
