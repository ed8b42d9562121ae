package dev.gpudiff.spirv.specialize;

import org.lwjgl.util.spvc.Spv;

/** What the pass knows of an opcode: where its ids are, and whether it may go when unused. */
enum Kind {
  /** Has a result and no effect; all its operands are ids. */
  VALUE(2, 3, Integer.MAX_VALUE),
  /** A value of one id and then literals. The writer's volatile loads are only for coherence. */
  VALUE_OF_ONE(2, 3, 4),
  VALUE_OF_TWO(2, 3, 5),
  EXTENDED(2, 5, Integer.MAX_VALUE),
  CONSTANT(2, 0, 0),
  VARIABLE(2, 4, Integer.MAX_VALUE),
  CALL(2, 3, Integer.MAX_VALUE),
  /** A function or one of its parameters. */
  SIGNATURE(2, 0, 0),
  LABEL(1, 0, 0),
  STORE(0, 1, 3),
  /** A branch on a value, or a return of one. */
  TERMINATOR(0, 1, 2),
  /** A name or a decoration, which keeps nothing alive. */
  ANNOTATION(0, 0, 0),
  /** Anything else. Each of its words counts as a use, and none is changed. */
  OPAQUE(0, 1, Integer.MAX_VALUE);

  /** The word that holds the result's id, or 0. */
  final int result;

  /** The first word that uses an id. */
  final int firstUse;

  /** The word after the last that may. */
  final int endOfUses;

  Kind(int result, int firstUse, int endOfUses) {
    this.result = result;
    this.firstUse = firstUse;
    this.endOfUses = endOfUses;
  }

  static Kind of(int opcode) {
    return switch (opcode) {
      case Spv.SpvOpAccessChain,
          Spv.SpvOpCompositeConstruct,
          Spv.SpvOpCopyObject,
          Spv.SpvOpBitcast,
          Spv.SpvOpPhi ->
          VALUE;
      case Spv.SpvOpLoad, Spv.SpvOpCompositeExtract -> VALUE_OF_ONE;
      case Spv.SpvOpVectorShuffle -> VALUE_OF_TWO;
      case Spv.SpvOpExtInst -> EXTENDED;
      case Spv.SpvOpConstant,
          Spv.SpvOpConstantTrue,
          Spv.SpvOpConstantFalse,
          Spv.SpvOpConstantNull,
          Spv.SpvOpSpecConstant ->
          CONSTANT;
      case Spv.SpvOpVariable -> VARIABLE;
      case Spv.SpvOpFunctionCall -> CALL;
      case Spv.SpvOpFunction, Spv.SpvOpFunctionParameter -> SIGNATURE;
      case Spv.SpvOpLabel -> LABEL;
      case Spv.SpvOpStore -> STORE;
      case Spv.SpvOpBranchConditional, Spv.SpvOpReturnValue -> TERMINATOR;
      case Spv.SpvOpName, Spv.SpvOpDecorate -> ANNOTATION;
      default -> isArithmetic(opcode) ? VALUE : OPAQUE;
    };
  }

  /** Returns whether the instruction does nothing but give its result. */
  boolean isPure() {
    return compareTo(VARIABLE) <= 0;
  }

  private static boolean isArithmetic(int opcode) {
    return opcode >= Spv.SpvOpConvertFToU && opcode <= Spv.SpvOpQuantizeToF16
        || opcode >= Spv.SpvOpSNegate && opcode <= Spv.SpvOpBitCount;
  }
}
