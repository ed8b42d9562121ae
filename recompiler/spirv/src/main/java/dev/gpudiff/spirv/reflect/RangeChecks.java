package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.Statement;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.lwjgl.util.spvc.Spv;

/** Keeps the indexes of access chains in range, and knows which pointers had to be bent. */
final class RangeChecks {
  private final FrozenModule module;
  private final ModuleEditor editor;
  private final EventLog log;
  private final GuardedModule.Bindings bindings;

  /** For a pointer that may be bent, the Boolean that says that it is not. */
  private final Map<Integer, Integer> inRange = new HashMap<>();

  RangeChecks(
      FrozenModule module, ModuleEditor editor, EventLog log, GuardedModule.Bindings bindings) {
    this.log = log;
    this.module = module;
    this.editor = editor;
    this.bindings = bindings;
  }

  Optional<Integer> inRange(int pointer) {
    return Optional.ofNullable(inRange.get(pointer));
  }

  /** Notes one more condition under which a pointer is not bent. */
  void require(int pointer, int holds) {
    inRange.merge(pointer, holds, (outer, inner) -> editor.bool(Spv.SpvOpLogicalAnd, outer, inner));
  }

  /** Emits the copy of a pointer, or of any value. */
  void copy(Statement copy) {
    inRange(copy.operand(0)).ifPresent(holds -> inRange.put(copy.id(), holds));
    editor.append(copy);
  }

  /** Emits an access chain in which an index that is out of range becomes 0. */
  void clamp(Statement chain) {
    int[] operands = chain.operands().clone();
    inRange(operands[0]).ifPresent(holds -> inRange.put(chain.id(), holds));
    Statement type = module.pointee(operands[0]);
    for (int i = 1; i < operands.length; i++) {
      if (type.is(Spv.SpvOpTypeStruct)) {
        type = module.definition(type.operand(module.index().constant(operands[i]).orElse(0)));
      } else {
        Statement variable = module.root(chain.id());
        int length = length(type, variable);
        boolean isTail =
            type.is(Spv.SpvOpTypeRuntimeArray) && module.pointee(variable.id()).id() != type.id();
        operands[i] =
            isTail && module.index().integerWidth(editor.typeOf(operands[i])) == Integer.SIZE
                ? bend(chain.id(), operands[i], log.limit(variable.id(), length - 1))
                : clamp(chain.id(), operands[i], length);
        type = module.definition(type.operand(0));
      }
    }
    editor.append(chain.withOperands(operands));
  }

  private int clamp(int pointer, int index, int length) {
    int type = editor.typeOf(index);
    int width = module.index().integerWidth(type);
    OptionalInt fixed = module.index().constant(index);
    if (fixed.isPresent() && Integer.compareUnsigned(fixed.getAsInt(), length) < 0) {
      return index;
    }
    // Indexes are signed, so a narrow one reaches only so far.
    int last = width < Integer.SIZE ? Math.min(length, 1 << (width - 1)) - 1 : length - 1;
    int[] words = width == Long.SIZE ? new int[] {last, 0} : new int[] {last};
    return bend(pointer, index, editor.value(Spv.SpvOpConstant, type, words));
  }

  private int bend(int pointer, int index, int last) {
    int type = editor.typeOf(index);
    int fits = editor.bool(Spv.SpvOpULessThanEqual, index, last);
    require(pointer, fits);
    return editor.emit(
        Spv.SpvOpSelect, type, fits, index, editor.value(Spv.SpvOpConstantNull, type));
  }

  private int length(Statement type, Statement variable) {
    if (!type.is(Spv.SpvOpTypeRuntimeArray)) {
      return type.is(Spv.SpvOpTypeArray) ? module.size(type.operand(1)) : type.operand(1);
    }
    List<Integer> sizes = bindings.sizes(module.set(variable), module.binding(variable));
    Statement outer = module.pointee(variable.id());
    if (outer.id() == type.id()) {
      return sizes.size();
    }
    Statement block = FrozenModule.isArray(outer) ? module.definition(outer.operand(0)) : outer;
    Annotations annotations = module.annotations();
    int tail = block.operands().length - 1;
    int offset = annotations.ofMember(block.id(), tail, Spv.SpvDecorationOffset).orElse(0);
    int stride = annotations.of(type.id(), Spv.SpvDecorationArrayStride).orElse(1);
    return (Collections.min(sizes) - offset) / stride;
  }
}
