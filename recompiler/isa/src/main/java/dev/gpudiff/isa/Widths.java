package dev.gpudiff.isa;

import java.util.Map;

/**
 * How many registers each operand of one instruction takes. In a memory instruction that depends on
 * the modifiers.
 *
 * @param saddr the code of a GLOBAL or SCRATCH instruction's scalar address
 */
record Widths(Opcode opcode, Map<Field, Integer> fields, int waveSize, int saddr) {
  /** The scalar address of a scratch access that has only its immediate offset. */
  static final int NO_ADDRESS = 127;

  static int checkedWaveSize(int waveSize) {
    if (waveSize != 32 && waveSize != 64) {
      throw new IllegalArgumentException("a wave has 32 or 64 lanes, not " + waveSize);
    }
    return waveSize;
  }

  static boolean isSet(Map<Field, Integer> fields, Field field) {
    return fields.getOrDefault(field, 0) != 0;
  }

  /** Returns the operand's width, or 0 when it is absent. */
  int of(Role role) {
    int declared = opcode.type(role).dwords(waveSize);
    return switch (role) {
      case DST -> returnsNothing() ? 0 : data(declared);
      case DATA -> data(declared);
      case ADDR -> address(declared);
      case BASE -> hasNoBase() ? 0 : declared;
      default -> declared;
    };
  }

  private boolean returnsNothing() {
    return isSet(fields, Field.LDS) || (opcode.has(Trait.ATOMIC) && !isSet(fields, Field.GLC));
  }

  private boolean hasNoBase() {
    return switch (opcode.format()) {
      case GLOBAL -> saddr == Operand.Sgpr.NULL;
      case SCRATCH -> saddr == Operand.Sgpr.NULL || saddr == NO_ADDRESS;
      default -> false;
    };
  }

  private int data(int declared) {
    return opcode.format() == Format.MIMG
        ? ImageSizes.data(opcode, fields)
        : declared + count(Field.TFE);
  }

  private int address(int declared) {
    return switch (opcode.format()) {
      case MUBUF, MTBUF -> count(Field.IDXEN) + count(Field.OFFEN);
      case GLOBAL -> saddr == Operand.Sgpr.NULL ? 2 : 1;
      case SCRATCH -> saddr == Operand.Sgpr.NULL ? 1 : 0;
      case MIMG -> ImageSizes.address(opcode, fields);
      default -> declared;
    };
  }

  private int count(Field flag) {
    return fields.getOrDefault(flag, 0);
  }
}
