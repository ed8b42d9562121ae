package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Annotations;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * Where a type's scalars lie behind a pointer.
 *
 * @param unit the distance between scalars, or 0 where decorations give the offsets
 * @param matrixStride of the member that it is, or is in
 */
record Placement(Annotations annotations, Type type, int unit, int matrixStride, boolean rowMajor) {
  /** What each invocation has for itself lies in registers. */
  static final int REGISTER_UNIT = 1;

  /** The distance between scalars in shared memory. */
  static final int SHARED_UNIT = Long.BYTES;

  /** A scalar's offset, and its size in bytes. */
  record Cell(int offset, int size) {}

  static Placement behind(Annotations annotations, Type pointer) {
    int unit =
        switch (pointer.declared().operand(0)) {
          case Spv.SpvStorageClassFunction, Spv.SpvStorageClassPrivate, Spv.SpvStorageClassInput ->
              REGISTER_UNIT;
          case Spv.SpvStorageClassWorkgroup -> SHARED_UNIT;
          case Spv.SpvStorageClassUniform,
              Spv.SpvStorageClassStorageBuffer,
              Spv.SpvStorageClassPushConstant,
              Spv.SpvStorageClassUniformConstant,
              Spv.SpvStorageClassPhysicalStorageBuffer,
              Spv.SpvStorageClassImage ->
              0;
          default ->
              throw new NotInterpreted(
                  "the storage class with number " + pointer.declared().operand(0));
        };
    return new Placement(annotations, pointer.member(0), unit, 0, false);
  }

  boolean isArrayOfResources() {
    if (unit > 0 || !type.is(Spv.SpvOpTypeArray) && !type.is(Spv.SpvOpTypeRuntimeArray)) {
      return false;
    }
    Type element = type.member(0);
    return element.declared().opcode() >= Spv.SpvOpTypeImage
            && element.declared().opcode() <= Spv.SpvOpTypeSampledImage
        || annotations.of(id(element), Spv.SpvDecorationBlock).isPresent()
        || annotations.of(id(element), Spv.SpvDecorationBufferBlock).isPresent();
  }

  Placement member(int index) {
    if (!type.is(Spv.SpvOpTypeStruct)) {
      boolean isColumn = type.is(Spv.SpvOpTypeMatrix);
      boolean keepsOrder = isColumn || !type.member(0).is(Spv.SpvOpTypeVector);
      return new Placement(annotations, type.member(0), unit, matrixStride, rowMajor && keepsOrder);
    }
    return new Placement(
        annotations,
        type.member(index),
        unit,
        annotations.ofMember(id(type), index, Spv.SpvDecorationMatrixStride).orElse(0),
        annotations.ofMember(id(type), index, Spv.SpvDecorationRowMajor).isPresent());
  }

  int offset(int index) {
    if (unit > 0) {
      return type.start(index) * unit;
    }
    return switch (type.declared().opcode()) {
      case Spv.SpvOpTypeStruct ->
          annotations.ofMember(id(type), index, Spv.SpvDecorationOffset).orElse(0);
      case Spv.SpvOpTypeMatrix -> index * (rowMajor ? size() : matrixStride);
      case Spv.SpvOpTypeVector -> index * (rowMajor ? matrixStride : size());
      default -> index * annotations.of(id(type), Spv.SpvDecorationArrayStride).orElse(0);
    };
  }

  /** Returns its scalars, in the order of a value's registers. */
  List<Cell> cells() {
    if (type.isScalar()) {
      return List.of(new Cell(0, size()));
    }
    return IntStream.range(0, type.length())
        .boxed()
        .flatMap(
            index ->
                member(index).cells().stream()
                    .map(cell -> new Cell(offset(index) + cell.offset(), cell.size())))
        .toList();
  }

  private int size() {
    return Math.max(1, type.width() / Byte.SIZE);
  }

  private static int id(Type type) {
    return type.declared().id();
  }
}
