package dev.gpudiff.recompiler.translate.scalar;

import dev.gpudiff.recompiler.translate.Translations;

/** SOP1, SOP2, SOPC, SOPK and SOPP. */
public final class ScalarTranslations {
  private ScalarTranslations() {}

  /** Defines every family of this package. */
  public static void addTo(Translations translations) {
    ScalarTable table = new ScalarTable(translations);
    ScalarArithmetic.addTo(table);
    ScalarLogic.addTo(table);
    ScalarBits.addTo(table);
    ScalarCompares.addTo(table);
    ScalarMoves.addTo(table);
    WaveState.addTo(table);
  }
}
