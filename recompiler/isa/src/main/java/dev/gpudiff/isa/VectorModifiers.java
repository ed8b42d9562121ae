package dev.gpudiff.isa;

import java.util.List;
import java.util.Locale;

/** The syntax of the vector ALU's modifiers. */
final class VectorModifiers {
  static final Modifier OMOD =
      new Modifier(
          List.of("mul", "div"),
          Field.OMOD,
          0,
          List.of("", "mul:2", "mul:4", "div:2")::get,
          (name, cursor, old) -> readOutputModifier(name, cursor));

  static final Modifier DST_UNUSED =
      Modifier.named(
          "dst_unused",
          Field.DST_UNUSED,
          2,
          List.of("UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"));

  static final Modifier DPP16 =
      new Modifier(
          DppControl.ALL.stream().map(DppControl::name).toList(),
          Field.DPP_CTRL,
          Modifier.REQUIRED,
          VectorModifiers::printControl,
          (name, cursor, old) -> readControl(name, cursor));

  static final Modifier DPP8 =
      Modifier.valued(
          "dpp8",
          Field.LANE_SELECTS,
          0,
          value -> "[" + Modifier.items(value, 8, 3) + "]",
          cursor -> Modifier.readList(cursor, 8, 8, 3));

  /** LLVM sets the bit for {@code bound_ctrl:0} too, which was its old spelling. */
  static final Modifier BOUND_CTRL =
      Modifier.valued(
              "bound_ctrl",
              Field.BOUND_CTRL,
              0,
              Integer::toString,
              cursor -> cursor.integer("bound_ctrl", 0, 1) | 1)
          .optional();

  static final Modifier FETCH_INACTIVE =
      Modifier.valued(
              "fi",
              Field.FETCH_INACTIVE,
              0,
              Integer::toString,
              cursor -> cursor.integer("fi", 0, 1))
          .optional();

  private static final List<String> SELECTORS =
      List.of("BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD");
  private static final int RESULT_BIT = 3;

  private VectorModifiers() {}

  static Modifier selector(String name, Field field) {
    return Modifier.named(name, field, SELECTORS.indexOf("DWORD"), SELECTORS);
  }

  /** Returns the list with a bit per source for a field, unless it is written on the operands. */
  static List<Modifier> halves(Opcode opcode, Field field) {
    boolean packed = opcode.format() == Format.VOP3P;
    if ((field == Field.NEG || field == Field.NEG_HI) && (!packed || opcode.has(Trait.MIX))) {
      return List.of();
    }
    String name = field == Field.NEG ? "neg_lo" : field.name().toLowerCase(Locale.ROOT);
    int sources = opcode.has(Trait.LANE_FLAGS) ? 2 : opcode.sources().size();
    int all = (1 << sources) - 1;
    int count = packed || opcode.has(Trait.LANE_FLAGS) ? sources : sources + 1;
    // The result's bit follows the sources' in the list, and has a fixed place in the field.
    Modifier modifier =
        Modifier.valued(
            name,
            field,
            field == Field.OP_SEL_HI && !opcode.has(Trait.MIX) ? all : 0,
            value ->
                "[" + Modifier.items(value & all | value >> RESULT_BIT << sources, count, 1) + "]",
            cursor -> {
              int list = Modifier.readList(cursor, 1, 4, 1);
              return list & all | (list >> sources & 1) << RESULT_BIT;
            });
    return List.of(modifier.optional());
  }

  private static int readOutputModifier(String name, Cursor cursor) {
    cursor.expect(":");
    int factor = cursor.integer(name, 1, name.equals("mul") ? 4 : 2);
    if (factor == 3) {
      throw cursor.error("mul must be 1, 2 or 4");
    }
    return name.equals("div") && factor == 2 ? 3 : factor / 2;
  }

  private static String printControl(int value) {
    DppControl control = DppControl.of(value).orElseThrow();
    if (control.equals(DppControl.QUAD_PERM)) {
      return control.name() + ":[" + Modifier.items(value, 4, 2) + "]";
    }
    return control.last() == 0 ? control.name() : control.name() + ":" + (value - control.base());
  }

  private static int readControl(String name, Cursor cursor) {
    DppControl control =
        DppControl.ALL.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    if (control.last() == 0) {
      return control.base();
    }
    cursor.expect(":");
    return control.equals(DppControl.QUAD_PERM)
        ? Modifier.readList(cursor, 4, 4, 2)
        : control.base() + cursor.integer(name, control.first(), control.last());
  }
}
