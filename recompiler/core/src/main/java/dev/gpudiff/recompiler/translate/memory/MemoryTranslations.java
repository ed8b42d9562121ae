package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.recompiler.translate.Translations;

/** SMEM, DS, MUBUF, MTBUF, FLAT, GLOBAL and SCRATCH. */
public final class MemoryTranslations {
  private MemoryTranslations() {}

  /** Defines every family of this package. */
  public static void addTo(Translations translations) {
    ScalarMemory.addTo(translations);
    DataShare.addTo(translations);
    VectorMemory.addTo(translations);
    FormattedAccess.addTo(translations);
  }
}
