package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** Vectors and matrices of floats, in terms of their components. A matrix lies column by column. */
final class Algebra {
  private final Code code;

  Algebra(Code code) {
    this.code = code;
  }

  /** Returns an instruction's result, if it is one of these. */
  Optional<Value> translate(Statement each) {
    Type type = code.type(each.type());
    if (each.is(Spv.SpvOpTranspose)) {
      return Optional.of(build(type, type.length(), i -> row(code.operand(each, 0), i)));
    }
    if (each.opcode() < Spv.SpvOpVectorTimesMatrix || each.opcode() > Spv.SpvOpDot) {
      return Optional.empty();
    }
    Value left = code.operand(each, 0);
    Value right = code.operand(each, 1);
    return Optional.of(
        switch (each.opcode()) {
          case Spv.SpvOpVectorTimesMatrix ->
              build(type, type.length(), i -> dot(left, right.member(i)));
          case Spv.SpvOpMatrixTimesVector -> product(left, right);
          case Spv.SpvOpMatrixTimesMatrix ->
              build(type, type.length(), i -> product(left, right.member(i)));
          case Spv.SpvOpOuterProduct ->
              build(type, type.length(), i -> apply(Spv.SpvOpFMul, left, right.scalar(i)));
          default -> dot(left, right);
        });
  }

  /** Applies an instruction to each component. The result has the first operand's type. */
  Value apply(int opcode, Value left, Value right) {
    return code.map(left.type(), left, right, Arithmetic.binary(code.machine, opcode, left.type()));
  }

  Value dot(Value left, Value right) {
    Type scalar = left.type().component();
    Floats floats = new Floats(code.machine, scalar.width());
    Value sum = apply(Spv.SpvOpFMul, left.scalar(0), right.scalar(0));
    for (int i = 1; i < left.size(); i++) {
      sum =
          code.map(
              scalar,
              left.scalar(i),
              right.scalar(i),
              sum,
              (x, y, z) -> floats.bits(floats.value(x) * floats.value(y) + floats.value(z)));
    }
    return sum;
  }

  Value length(Value vector) {
    Type scalar = vector.type().component();
    Floats floats = new Floats(code.machine, scalar.width());
    return code.map(scalar, dot(vector, vector), floats.of(Math::sqrt));
  }

  Value cross(Value left, Value right) {
    return build(
        left.type(),
        3,
        i ->
            apply(
                Spv.SpvOpFSub,
                apply(Spv.SpvOpFMul, left.scalar((i + 1) % 3), right.scalar((i + 2) % 3)),
                apply(Spv.SpvOpFMul, left.scalar((i + 2) % 3), right.scalar((i + 1) % 3))));
  }

  Value determinant(Value matrix) {
    List<Integer> all = IntStream.range(0, matrix.type().length()).boxed().toList();
    return minor(matrix, all, all);
  }

  Value inverse(Value matrix) {
    int size = matrix.type().length();
    List<Integer> all = IntStream.range(0, size).boxed().toList();
    Value determinant = determinant(matrix);
    Floats floats = new Floats(code.machine, matrix.type().width());
    return build(
        matrix.type(),
        size * size,
        i ->
            code.map(
                determinant.type(),
                minor(matrix, without(all, i % size), without(all, i / size)),
                determinant,
                floats.of((x, y) -> (i % size + i / size) % 2 == 0 ? x / y : -x / y)));
  }

  private Value minor(Value matrix, List<Integer> columns, List<Integer> rows) {
    Value first = matrix.member(columns.get(0));
    if (rows.size() == 1) {
      return first.scalar(rows.get(0));
    }
    IntFunction<Value> term =
        i ->
            apply(
                Spv.SpvOpFMul,
                first.scalar(rows.get(i)),
                minor(matrix, without(columns, columns.get(0)), without(rows, rows.get(i))));
    Value sum = term.apply(0);
    for (int i = 1; i < rows.size(); i++) {
      sum = apply(i % 2 == 0 ? Spv.SpvOpFAdd : Spv.SpvOpFSub, sum, term.apply(i));
    }
    return sum;
  }

  private static List<Integer> without(List<Integer> all, int one) {
    return all.stream().filter(each -> each != one).toList();
  }

  private Value product(Value matrix, Value vector) {
    Type column = matrix.type().member(0);
    return build(column, column.length(), i -> dot(row(matrix, i), vector));
  }

  private static Value row(Value matrix, int index) {
    return build(matrix.type(), matrix.type().length(), i -> matrix.member(i).scalar(index));
  }

  static Value build(Type type, int count, IntFunction<Value> part) {
    return Code.join(type, IntStream.range(0, count).mapToObj(part).toList());
  }
}
