package dev.gpudiff.spirv.specialize;

import dev.gpudiff.spirv.Instructions;
import java.util.Arrays;
import org.lwjgl.util.spvc.Spv;

/**
 * A module and all that is known of it, in one array: its words, a row of fields for each id, a
 * hash table of constants, and each instruction's offset. Instructions never move. One that goes or
 * shrinks leaves {@code OpNop}s.
 */
final class Arena {
  /** What is kept for each id. All start as 0. */
  enum Field {
    /** The offset of the instruction whose result it is. */
    DEFINITION,
    USES,
    /** The uses that are not loads. */
    WRITES,
    /** The id that takes its place, which may be itself. Only what was folded has one. */
    SUBSTITUTE,
    /** The constant that a variable always holds. */
    HELD,
    /** 1 when its operands follow from a specialization constant. */
    AFFECTED,
    /** 1 when it was folded or has lost a use. */
    MAY_BE_DEAD,
    /** The halves of its {@link Term} in the latest {@link Trial}. */
    TRIAL_LOW,
    TRIAL_HIGH
  }

  private static final int FIELDS = Field.values().length;
  private static final int NOP = 1 << 16 | Spv.SpvOpNop;

  private final int[] cells;
  private final int bound;
  private final int rows;
  private final int slots;
  private final int offsets;

  Arena(int[] module) {
    cells = Arrays.copyOf(module, size(module));
    bound = module[Instructions.BOUND];
    rows = module.length;
    slots = rows + FIELDS * bound;
    offsets = slots + slotCount();
    for (int at = Instructions.FIRST, next = offsets;
        at < rows;
        at = Instructions.next(module, at)) {
      cells[next++] = at;
      if (result(at) != 0) {
        set(Field.DEFINITION, result(at), at);
      }
      countUses(at, 1);
    }
  }

  /** Returns how many ints a module's arena has. */
  static int size(int[] module) {
    if (module.length < Instructions.FIRST || module[0] != Spv.SpvMagicNumber) {
      throw new IllegalArgumentException("the words do not start with a SPIR-V header");
    }
    int instructions = 0;
    for (int at = Instructions.FIRST; at < module.length; at = Instructions.next(module, at)) {
      instructions++;
    }
    return module.length + (FIELDS + 2) * module[Instructions.BOUND] + instructions;
  }

  int instructionCount() {
    return cells.length - offsets;
  }

  /** Returns the offset of an instruction, by its number. */
  int instruction(int index) {
    return cells[offsets + index];
  }

  int opcode(int at) {
    return Instructions.opcode(cells, at);
  }

  int length(int at) {
    return Instructions.length(cells, at);
  }

  Kind kind(int at) {
    return Kind.of(opcode(at));
  }

  int word(int at, int index) {
    return cells[at + index];
  }

  /** Returns an instruction's result, or 0. */
  int result(int at) {
    int index = kind(at).result;
    return index == 0 ? 0 : word(at, index);
  }

  int endOfUses(int at) {
    return Math.min(length(at), kind(at).endOfUses);
  }

  int get(Field field, int id) {
    return cells[rows + FIELDS * id + field.ordinal()];
  }

  void set(Field field, int id, int value) {
    cells[rows + FIELDS * id + field.ordinal()] = value;
  }

  int definition(int id) {
    return get(Field.DEFINITION, id);
  }

  /** Returns the size of the table of constants, which therefore is never half full. */
  int slotCount() {
    return 2 * bound;
  }

  int slot(int index) {
    return cells[slots + index];
  }

  void setSlot(int index, int id) {
    cells[slots + index] = id;
  }

  /** Makes an operand use another id. */
  void setUse(int at, int index, int id) {
    countUse(at, word(at, index), -1);
    cells[at + index] = id;
    countUse(at, id, 1);
  }

  /** Overwrites an instruction with one that is no longer and has up to three operands. */
  void rewrite(int at, int opcode, int length, int first, int second, int third) {
    remove(at);
    cells[at] = length << 16 | opcode;
    for (int index = 1; index < length; index++) {
      cells[at + index] = index == 1 ? first : index == 2 ? second : third;
    }
    countUses(at, 1);
  }

  void remove(int at) {
    countUses(at, -1);
    Arrays.fill(cells, at, at + length(at), NOP);
  }

  /** Copies words out, and returns the place after them. */
  int copy(int at, int length, int[] target, int place) {
    System.arraycopy(cells, at, target, place, length);
    return place + length;
  }

  private void countUses(int at, int change) {
    for (int index = kind(at).firstUse, end = endOfUses(at); index < end; index++) {
      countUse(at, word(at, index), change);
    }
  }

  private void countUse(int at, int id, int change) {
    if (id <= 0 || id >= bound) {
      return;
    }
    set(Field.USES, id, get(Field.USES, id) + change);
    if (opcode(at) != Spv.SpvOpLoad) {
      set(Field.WRITES, id, get(Field.WRITES, id) + change);
    }
    if (change < 0) {
      set(Field.MAY_BE_DEAD, id, 1);
    }
  }
}
