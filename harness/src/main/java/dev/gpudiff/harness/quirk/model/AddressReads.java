package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** Finds where a module reads through device addresses. */
final class AddressReads {
  private final ModuleIndex module;
  private final Map<Integer, Integer> labels = new HashMap<>();
  private final Map<Integer, Boolean> functionsThatRead = new HashMap<>();

  AddressReads(ModuleIndex module) {
    this.module = module;
    module.all(Spv.SpvOpLabel).forEach(label -> labels.put(label.operand(0), label.position()));
  }

  /**
   * Returns the merge instruction of each two-way selection that holds several reads. Its arms are
   * taken to lie between its header and its merge block, as compilers lay them out.
   */
  List<Statement> selectionsAroundSeveral() {
    return module
        .all(Spv.SpvOpSelectionMerge)
        .filter(
            merge -> module.statements().get(merge.position() + 1).is(Spv.SpvOpBranchConditional))
        .filter(merge -> readsSeveral(merge.position(), labels.getOrDefault(merge.operand(0), 0)))
        .toList();
  }

  private boolean readsSeveral(int from, int to) {
    return IntStream.range(from, to).map(at -> dwords(module.statements().get(at))).sum() > 1;
  }

  /** Counts the dwords that an instruction reads, as none, one, or two for more. */
  private int dwords(Statement statement) {
    if (statement.is(Spv.SpvOpFunctionCall)) {
      return readsSeveralInline(module.definition(statement.operand(0))) ? 2 : 0;
    }
    if (!statement.is(Spv.SpvOpLoad)) {
      return 0;
    }
    Statement pointer = module.definition(module.definition(statement.operand(0)).type());
    if (!pointer.is(Spv.SpvOpTypePointer)
        || pointer.operand(0) != Spv.SpvStorageClassPhysicalStorageBuffer) {
      return 0;
    }
    Statement type = module.definition(statement.type());
    boolean isScalar = type.is(Spv.SpvOpTypeInt) || type.is(Spv.SpvOpTypeFloat);
    return isScalar && type.operand(0) <= Integer.SIZE ? 1 : 2;
  }

  private boolean readsSeveralInline(Statement function) {
    Boolean known = functionsThatRead.get(function.id());
    if (known == null) {
      int end = function.position();
      while (!module.statements().get(end).is(Spv.SpvOpFunctionEnd)) {
        end++;
      }
      known =
          (function.operand(0) & Spv.SpvFunctionControlDontInlineMask) == 0
              && readsSeveral(function.position(), end);
      functionsThatRead.put(function.id(), known);
    }
    return known;
  }
}
