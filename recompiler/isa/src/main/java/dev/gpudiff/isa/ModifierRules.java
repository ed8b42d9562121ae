package dev.gpudiff.isa;

import java.util.Map;

/** Refuses modifiers that are missing, or that do not go together. */
final class ModifierRules {
  private ModifierRules() {}

  static void check(Opcode opcode, Map<Field, Integer> fields, Cursor cursor) {
    if (fields.getOrDefault(Field.DPP_CTRL, 0) == Modifier.REQUIRED) {
      throw cursor.error("DPP needs a control, such as row_shr:1 or dpp8:[0,1,2,3,4,5,6,7]");
    }
    if (fields.getOrDefault(Field.DIM, 0) == Modifier.REQUIRED) {
      throw cursor.error(opcode + " needs a dimension, such as dim:SQ_RSRC_IMG_2D");
    }
    if (Widths.isSet(fields, Field.LDS) && Widths.isSet(fields, Field.TFE)) {
      throw cursor.error("lds and tfe exclude each other");
    }
    int components = fields.getOrDefault(Field.DMASK, 0);
    if (opcode.has(Trait.GATHER) && Integer.bitCount(components) != 1) {
      throw cursor.error("the dmask of a gather must have exactly one bit");
    }
    if (opcode.format() == Format.MIMG
        && opcode.has(Trait.ATOMIC)
        && components != 1
        && components != 3
        && components != 15) {
      throw cursor.error("the dmask of an image atomic must be 0x1, 0x3 or 0xf");
    }
  }
}
