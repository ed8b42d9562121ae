package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import java.util.function.IntUnaryOperator;
import org.lwjgl.util.spvc.Spv;

/**
 * {@code PackHalf2x16} of a float past the largest half: the exponent is rebiased and never
 * clamped, so it runs into the sign and beyond, and the 15 bits below the sign are all set.
 */
final class SpillingHalf extends Model {
  private static final int GLSL_PACK_HALF = 58;
  private static final int MAGNITUDE = 0x7fff_ffff;
  private static final int INFINITY = 0x7f80_0000;
  private static final int FIRST_TOO_LARGE = 0x477f_f000;
  private static final int FIRST_SPILLING = 0x47ff_f000;
  private static final int DROPPED_BITS = 13;

  /** Takes the difference of the exponents' biases away, and adds just under half a unit. */
  private static final int REBIAS_AND_ROUND = -((127 - 15) << 23) + 0xfff;

  @Override
  void imitate(ModuleEditor editor) {
    replacePacks(editor, magnitude -> spilled(editor, magnitude));
  }

  @Override
  void avoid(ModuleEditor editor) {
    replacePacks(
        editor,
        magnitude ->
            editor.uint(
                Spv.SpvOpSelect,
                editor.bool(Spv.SpvOpUGreaterThan, magnitude, editor.constant(INFINITY)),
                editor.uint(
                    Spv.SpvOpBitwiseOr, field(editor, magnitude, 10), editor.constant(0x7e00)),
                editor.constant(0x7c00)));
  }

  private static int spilled(ModuleEditor editor, int magnitude) {
    int biased = editor.uint(Spv.SpvOpIAdd, magnitude, editor.constant(REBIAS_AND_ROUND));
    int rounded = editor.uint(Spv.SpvOpIAdd, biased, field(editor, magnitude, 1));
    int ones =
        editor.uint(
            Spv.SpvOpSelect,
            editor.bool(Spv.SpvOpULessThan, magnitude, editor.constant(FIRST_SPILLING)),
            editor.constant(0),
            editor.constant(0x7fff));
    return editor.uint(
        Spv.SpvOpBitwiseOr, field(editor, rounded, Integer.SIZE - DROPPED_BITS), ones);
  }

  /** Returns the lowest of the bits that a half keeps. */
  private static int field(ModuleEditor editor, int bits, int count) {
    return editor.uint(
        Spv.SpvOpBitFieldUExtract, bits, editor.constant(DROPPED_BITS), editor.constant(count));
  }

  /** The device packs a signed zero in place of each large float, whose bits are then merged in. */
  private static void replacePacks(ModuleEditor editor, IntUnaryOperator largeHalf) {
    replaceEach(
        editor,
        each -> editor.module().isGlsl(each, GLSL_PACK_HALF),
        pack -> {
          int pair = pack.operand(2);
          int floatType = editor.module().definition(editor.typeOf(pair)).operand(0);
          int[] small = new int[2];
          int merged = editor.constant(0);
          for (int half = 0; half < small.length; half++) {
            int value = editor.emit(Spv.SpvOpCompositeExtract, floatType, pair, half);
            int bits = editor.uint(Spv.SpvOpBitcast, value);
            int magnitude = editor.uint(Spv.SpvOpBitwiseAnd, bits, editor.constant(MAGNITUDE));
            int fits = editor.bool(Spv.SpvOpULessThan, magnitude, editor.constant(FIRST_TOO_LARGE));
            int sign = editor.uint(Spv.SpvOpBitwiseXor, bits, magnitude);
            small[half] =
                editor.emit(
                    Spv.SpvOpBitcast, floatType, editor.uint(Spv.SpvOpSelect, fits, bits, sign));
            int large =
                editor.uint(
                    Spv.SpvOpSelect, fits, editor.constant(0), largeHalf.applyAsInt(magnitude));
            int placed = editor.uint(Spv.SpvOpShiftLeftLogical, large, editor.constant(16 * half));
            merged = editor.uint(Spv.SpvOpBitwiseOr, merged, placed);
          }
          int smallPair = editor.emit(Spv.SpvOpCompositeConstruct, editor.typeOf(pair), small);
          int packed = editor.uint(Spv.SpvOpExtInst, pack.operand(0), GLSL_PACK_HALF, smallPair);
          return editor.emit(Spv.SpvOpBitwiseOr, pack.type(), packed, merged);
        });
  }
}
