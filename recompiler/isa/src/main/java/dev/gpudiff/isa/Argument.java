package dev.gpudiff.isa;

/** One of the things written after a mnemonic, between commas. */
public sealed interface Argument {
  /** An operand. */
  record Value(Role role, OperandKind kind) implements Argument {}

  /** A field of the encoding with a syntax of its own. */
  enum Immediate implements Argument {
    /** Sixteen bits of either sign, printed in hexadecimal. */
    HEX(Field.SIMM16),
    /** The same, but never negative. */
    UNSIGNED(Field.SIMM16),
    /** Sixteen bits, printed in decimal when small. */
    NUMBER(Field.SIMM16),
    /** Sixteen bits, left out when zero. */
    OPTIONAL(Field.SIMM16),
    /** A branch target. */
    LABEL(Field.SIMM16),
    /** The counters of {@code s_waitcnt}. */
    COUNTERS(Field.SIMM16),
    /** The counters of {@code s_waitcnt_depctr}. */
    DEPENDENCIES(Field.SIMM16),
    HWREG(Field.SIMM16),
    MESSAGE(Field.SIMM16),
    VERSION(Field.SIMM16),
    PROBE(Field.PROBE),
    TARGET(Field.TARGET),
    ATTRIBUTE(Field.ATTRIBUTE),
    PARAMETER(Field.PARAMETER);

    private final Field field;

    Immediate(Field field) {
      this.field = field;
    }

    /** Returns the field that holds it. */
    public Field field() {
      return field;
    }
  }
}
