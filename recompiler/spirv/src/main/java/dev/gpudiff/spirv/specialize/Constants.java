package dev.gpudiff.spirv.specialize;

import dev.gpudiff.spirv.specialize.Arena.Field;
import java.util.function.IntToLongFunction;
import org.lwjgl.util.spvc.Spv;

/** A module's dword and bool constants. Values that are folded share one id for each. */
final class Constants {
  private final Arena arena;
  private int dwordType;
  private int boolType;

  Constants(Arena arena) {
    this.arena = arena;
  }

  /** Takes note of an instruction, if it declares such a constant or its type. */
  void declare(int at) {
    if (arena.opcode(at) == Spv.SpvOpTypeBool) {
      boolType = arena.word(at, 1);
    } else if (arena.opcode(at) == Spv.SpvOpTypeInt && arena.word(at, 2) == Integer.SIZE) {
      dwordType = arena.word(at, 1);
    } else if (arena.kind(at) == Kind.CONSTANT && Term.isKnown(term(arena.result(at)))) {
      intern(arena.result(at));
    }
  }

  /** Returns an id's value if it is a constant, and else the id. */
  long term(int id) {
    int at = arena.definition(id);
    if (!hasScalarType(at)) {
      return id;
    }
    return switch (arena.opcode(at)) {
      case Spv.SpvOpConstant -> Term.known(arena.word(at, 3));
      case Spv.SpvOpConstantTrue -> Term.ONE;
      case Spv.SpvOpConstantFalse, Spv.SpvOpConstantNull -> Term.ZERO;
      default -> id;
    };
  }

  /** Returns what an instruction comes to, given the terms of the ids that it uses, or none. */
  long fold(int at, IntToLongFunction terms) {
    Kind kind = arena.kind(at);
    if (kind != Kind.VALUE && kind != Kind.EXTENDED || !hasScalarType(at)) {
      return Term.NONE;
    }
    return Algebra.fold(
        kind == Kind.EXTENDED ? Algebra.EXTENDED + arena.word(at, 4) : arena.opcode(at),
        operand(at, kind.firstUse, terms),
        operand(at, kind.firstUse + 1, terms),
        operand(at, kind.firstUse + 2, terms));
  }

  /** Turns an instruction into a constant where it stands; {@link Output} moves it to its place. */
  void become(int at, int value) {
    int type = arena.word(at, 1);
    int id = arena.result(at);
    if (type == boolType) {
      arena.rewrite(
          at, value != 0 ? Spv.SpvOpConstantTrue : Spv.SpvOpConstantFalse, 3, type, id, 0);
    } else {
      arena.rewrite(at, Spv.SpvOpConstant, 4, type, id, value);
    }
    arena.set(Field.SUBSTITUTE, id, intern(id));
    arena.set(Field.MAY_BE_DEAD, id, 1);
  }

  private boolean hasScalarType(int at) {
    return arena.word(at, 1) == dwordType || arena.word(at, 1) == boolType;
  }

  private long operand(int at, int index, IntToLongFunction terms) {
    return index < arena.length(at) ? terms.applyAsLong(arena.word(at, index)) : Term.ZERO;
  }

  /** Returns the first constant that is equal to this one. */
  private int intern(int id) {
    int index = Integer.remainderUnsigned((int) term(id) * 0x9e37_79b1, arena.slotCount());
    for (; arena.slot(index) != 0; index = (index + 1) % arena.slotCount()) {
      int other = arena.slot(index);
      if (term(other) == term(id) && typeOf(other) == typeOf(id)) {
        return other;
      }
    }
    arena.setSlot(index, id);
    return id;
  }

  private int typeOf(int id) {
    return arena.word(arena.definition(id), 1);
  }
}
