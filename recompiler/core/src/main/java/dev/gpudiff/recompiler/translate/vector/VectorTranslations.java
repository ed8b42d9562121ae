package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.recompiler.translate.Translations;

/** The integer opcodes of VOP1, VOP2, VOP3, VOP3P and VOPC, and the permutes of DS. */
public final class VectorTranslations {
  private VectorTranslations() {}

  /** Defines every family of this package. */
  public static void addTo(Translations translations) {
    VectorTable table = new VectorTable(translations);
    VectorArithmetic.addTo(table);
    Carries.addTo(table);
    VectorBits.addTo(table);
    HalfArithmetic.addTo(table);
    PackedSums.addTo(table);
    VectorCompares.addTo(table);
    VectorMoves.addTo(table);
    CrossLane.addTo(table);
  }
}
