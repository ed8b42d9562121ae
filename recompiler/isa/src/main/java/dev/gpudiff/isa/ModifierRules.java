package dev.gpudiff.isa;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses modifiers that are missing, or that do not go together. */
final class ModifierRules {
  private ModifierRules() {}

  /** Returns why no instruction has these fields, or null when one does. */
  static @Nullable String conflict(Opcode opcode, Map<Field, Integer> fields) {
    if (Widths.isSet(fields, Field.LDS) && Widths.isSet(fields, Field.TFE)) {
      return opcode + " cannot have both lds and tfe";
    }
    return opcode.has(Trait.GDS_ONLY) && !Widths.isSet(fields, Field.GDS)
        ? opcode + " needs gds"
        : null;
  }

  static void check(Opcode opcode, Map<Field, Integer> fields, Cursor cursor) {
    if (fields.getOrDefault(Field.DPP_CTRL, 0) == Modifier.REQUIRED) {
      throw cursor.error("DPP needs a control, such as row_shr:1 or dpp8:[0,1,2,3,4,5,6,7]");
    }
    if (fields.getOrDefault(Field.DIM, 0) == Modifier.REQUIRED) {
      throw cursor.error(opcode + " needs a dimension, such as dim:SQ_RSRC_IMG_2D");
    }
    String conflict = conflict(opcode, fields);
    if (conflict != null) {
      throw cursor.error(conflict);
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
