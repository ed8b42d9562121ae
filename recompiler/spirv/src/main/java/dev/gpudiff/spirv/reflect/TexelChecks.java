package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.Statement;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.util.spvc.Spv;

/** Tests whether a texel lies in its image. Vulkan leaves most accesses to others undefined. */
final class TexelChecks {
  private static final int CUBE_FACES = 6;

  private final FrozenModule module;
  private final ModuleEditor editor;

  TexelChecks(FrozenModule module, ModuleEditor editor) {
    this.module = module;
    this.editor = editor;
    if (module.index().all(Spv.SpvOpTypeImage).findAny().isPresent()) {
      Statement first = module.index().statements().get(0);
      editor.rewrite(
          first,
          () -> {
            editor.append(first);
            editor.append(Spv.SpvOpCapability, Spv.SpvCapabilityImageQuery);
          });
    }
  }

  /** Returns whether an instruction needs the test. A store past an image is dropped anyway. */
  boolean appliesTo(Statement each) {
    return each.is(Spv.SpvOpImageFetch)
        || each.is(Spv.SpvOpImageRead)
        || (each.is(Spv.SpvOpImageWrite)
            && module.definition(editor.typeOf(each.operand(0))).operand(1) == Spv.SpvDimBuffer);
  }

  /** Emits the test for a fetch, a read, a write or a texel's pointer, and returns its Boolean. */
  int inside(Statement access) {
    boolean isPointer = access.is(Spv.SpvOpImageTexelPointer);
    Statement type =
        isPointer
            ? module.pointee(access.operand(0))
            : module.definition(editor.typeOf(access.operand(0)));
    int image =
        isPointer ? editor.emit(Spv.SpvOpLoad, type.id(), access.operand(0)) : access.operand(0);
    int dim = type.operand(1);
    int axes = dim == Spv.SpvDim3D ? 3 : dim == Spv.SpvDim1D || dim == Spv.SpvDimBuffer ? 1 : 2;
    int sizes = axes + type.operand(3);
    int sizeType =
        sizes == 1 ? editor.uintType() : editor.type(Spv.SpvOpTypeVector, editor.uintType(), sizes);
    int mask =
        access.is(Spv.SpvOpImageFetch) && access.operands().length > 2 ? access.operand(2) : 0;
    boolean hasLevel = (mask & Spv.SpvImageOperandsLodMask) != 0;
    boolean hasOffset =
        (mask & (Spv.SpvImageOperandsConstOffsetMask | Spv.SpvImageOperandsOffsetMask)) != 0;
    List<Integer> tests = new ArrayList<>();
    int size;
    if (access.is(Spv.SpvOpImageFetch) && dim != Spv.SpvDimBuffer) {
      int level = hasLevel ? component(access.operand(3), 0) : editor.constant(0);
      tests.add(
          editor.bool(Spv.SpvOpULessThan, level, editor.uint(Spv.SpvOpImageQueryLevels, image)));
      int safe = editor.uint(Spv.SpvOpSelect, tests.get(0), level, editor.constant(0));
      size = editor.emit(Spv.SpvOpImageQuerySizeLod, sizeType, image, safe);
    } else {
      size = editor.emit(Spv.SpvOpImageQuerySize, sizeType, image);
    }
    boolean isCube = dim == Spv.SpvDimCube;
    for (int axis = 0; axis < (isCube ? 3 : sizes); axis++) {
      int place = component(access.operand(1), axis);
      if (hasOffset && axis < axes) {
        place =
            editor.uint(Spv.SpvOpIAdd, place, component(access.operand(hasLevel ? 4 : 3), axis));
      }
      int limit =
          axis == sizes
              ? editor.constant(1)
              : sizes == 1 ? size : editor.uint(Spv.SpvOpCompositeExtract, size, axis);
      if (isCube && axis == axes) {
        limit = editor.uint(Spv.SpvOpIMul, limit, editor.constant(CUBE_FACES));
      }
      tests.add(editor.bool(Spv.SpvOpULessThan, place, limit));
    }
    return tests.stream()
        .reduce((one, other) -> editor.bool(Spv.SpvOpLogicalAnd, one, other))
        .orElseThrow();
  }

  /** Returns a component of an integer vector, or an integer itself, in 32 unsigned bits. */
  private int component(int value, int index) {
    Statement type = module.definition(editor.typeOf(value));
    int scalar =
        type.is(Spv.SpvOpTypeVector)
            ? editor.emit(Spv.SpvOpCompositeExtract, type.operand(0), value, index)
            : value;
    return module.index().integerWidth(type.id()) == Integer.SIZE
        ? editor.uint(Spv.SpvOpIAdd, scalar, editor.constant(0))
        : editor.uint(Spv.SpvOpSConvert, scalar);
  }
}
