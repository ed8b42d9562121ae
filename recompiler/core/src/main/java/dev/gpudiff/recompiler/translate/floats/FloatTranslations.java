package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.translate.Translations;

/** The translations of all vector float opcodes. */
public final class FloatTranslations {
  private FloatTranslations() {}

  /** Defines them. */
  public static void addTo(Translations translations) {
    FloatTable table = new FloatTable(translations);
    ArithmeticOpcodes.addTo(table);
    CompareOpcodes.addTo(table);
    ConversionOpcodes.addTo(table);
    FunctionOpcodes.addTo(table);
    PackedOpcodes.addTo(table);
  }
}
