package dev.gpudiff.isa;

/** What may stand in an operand. A short encoding may allow less. */
public enum OperandKind {
  /** Vector registers. */
  V("a vector register"),
  /** Scalar registers. */
  S("a scalar register"),

  /** Scalar registers or an inline constant. */
  INLINE("a scalar register or an inline constant"),
  /** Scalar registers or any constant. */
  SCALAR("a scalar register or a constant"),
  ANY("a register or a constant"),
  /** Always the dword that follows the instruction. */
  LITERAL("a constant"),
  /** Not written out: the registers of the instruction's first operand. */
  TIED("the first operand");

  private final String description;

  OperandKind(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }

  boolean admits(Operand operand) {
    if (this == ANY || this == TIED) {
      return true;
    }
    if (operand instanceof Operand.Constant constant) {
      boolean literal = constant.code() == Operand.Constant.LITERAL;
      return this == SCALAR || this == (literal ? LITERAL : INLINE);
    }
    if (operand instanceof Operand.Sgpr
        || (operand instanceof Operand.Special && operand != Operand.Special.LDS_DIRECT)) {
      return this != V && this != LITERAL;
    }
    return this == V;
  }
}
