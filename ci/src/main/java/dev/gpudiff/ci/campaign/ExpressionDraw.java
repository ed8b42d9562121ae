package dev.gpudiff.ci.campaign;

import dev.gpudiff.ci.campaign.Expression.Kind;
import dev.gpudiff.ci.campaign.Operation.Form;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Draws the expressions of one module. It takes a few types and about half of the operations, and
 * often uses a value again, so that the shapes which compilers rewrite come up.
 */
final class ExpressionDraw {
  private static final int DEPTH = 5;
  private static final int LARGEST_REUSED = 24;
  private static final List<Double> REALS =
      List.of(0.0, 1.0, -1.0, 2.0, 0.5, -0.5, 4.0, 0.25, 3.0, -2.0);

  private final SplittableRandom random;
  private final List<Integer> integerWidths = new ArrayList<>(List.of(Integer.SIZE));
  private final List<Integer> floatWidths = new ArrayList<>();
  private final List<Operation> operations;
  private final List<Expression> inputs = new ArrayList<>();
  private final List<Expression> reusable = new ArrayList<>();
  private final int structurePercent;
  private final int vectorPercent;

  /** Takes the features of the device, by their labels. */
  ExpressionDraw(SplittableRandom random, Set<String> features) {
    this.random = random;
    for (int bits : List.of(8, 16, 64)) {
      if (features.contains("int" + bits) && percent(bits == Long.SIZE ? 35 : 60)) {
        integerWidths.add(bits);
      }
    }
    for (int bits : List.of(16, 32, 64)) {
      if ((bits == Float.SIZE || features.contains("float" + bits))
          && percent(bits == Double.SIZE ? 8 : 25)) {
        floatWidths.add(bits);
      }
    }
    operations =
        Operation.ALL.stream()
            .filter(each -> percent(each.form() == Form.RESIZE ? 90 : 50))
            .toList();
    structurePercent = pick(List.of(0, 4, 12));
    vectorPercent = pick(List.of(0, 0, 10, 40));
    int uniformPercent = pick(List.of(0, 30, 30, 100));
    for (int index = 0; index < 4; index++) {
      inputs.add(input(percent(uniformPercent)));
    }
  }

  /** Returns a dword that is defined in every row, and has no part that is to be avoided. */
  Expression output(Predicate<Expression> avoided) {
    while (true) {
      int known = reusable.size();
      Expression drawn = draw(Type.integer(pick(integerWidths)), DEPTH);
      Expression dword =
          drawn.type.bits() == Long.SIZE && percent(50)
              ? Expression.of(
                  Kind.EXTRACT,
                  Type.UINT,
                  List.of(Expression.of(Kind.BITCAST, Type.UINT.times(2), List.of(drawn))),
                  1)
              : drawn.resized(Type.UINT);
      if (dword.size > 3
          && dword.parts().stream().noneMatch(avoided)
          && dword.values().isPresent()) {
        return dword;
      }
      reusable.subList(known, reusable.size()).clear();
    }
  }

  private Expression input(boolean uniform) {
    long[] column = new long[Expression.ROWS];
    for (int row = 0; row < column.length; row++) {
      int bits = pick(List.of(8, 16, 32, 32));
      for (int shift = 0; shift < Integer.SIZE; shift += bits) {
        column[row] |= edge(Type.integer(bits)) << shift;
      }
      if (uniform) {
        column[row] = column[row - row % Expression.INVOCATIONS];
      }
    }
    return Expression.of(uniform ? Kind.UNIFORM : Kind.INPUT, Type.UINT, List.of(), column);
  }

  private long edge(Type type) {
    long power =
        1L << (percent(50) ? random.nextInt(type.bits()) : 8 * random.nextInt(type.bits() / 8 + 1));
    long sign = 1L << type.bits() - 1;
    return type.mask()
        & pick(
            List.of(
                power,
                power - 1,
                -power,
                0xff * power,
                sign,
                sign - 1,
                -1L,
                random.nextLong(3),
                random.nextLong(-9, 33),
                random.nextLong(),
                random.nextLong()));
  }

  private Expression draw(Type type, int depth) {
    List<Expression> known = reusable.stream().filter(each -> each.type.equals(type)).toList();
    if (!known.isEmpty() && depth < DEPTH && percent(depth <= 0 ? 60 : 22)) {
      return pick(known.subList(Math.max(0, known.size() - 4), known.size()));
    }
    Expression drawn = depth <= 0 ? leaf(type) : composite(type, depth - 1);
    if (drawn.size <= LARGEST_REUSED) {
      reusable.add(drawn);
    }
    return drawn;
  }

  private Expression composite(Type type, int depth) {
    if (percent(structurePercent)) {
      return structure(type, depth);
    }
    if (percent(vectorPercent)) {
      return regrouped(type, depth);
    }
    List<Operation> fitting = operations.stream().filter(each -> gives(each.form(), type)).toList();
    return fitting.isEmpty() ? leaf(type) : operation(pick(fitting), type, depth);
  }

  private Expression leaf(Type type) {
    if (type.components() > 1) {
      return construct(type, 0);
    }
    return switch (type.kind()) {
      case BOOL -> operation(Operation.named(pick(List.of("ULessThan", "SLessThan"))), type, 0);
      case FLOAT ->
          operation(Operation.named(pick(List.of("ConvertSToF", "ConvertUToF"))), type, 0);
      case INTEGER ->
          type.bits() == Long.SIZE && percent(70)
              ? Expression.of(Kind.BITCAST, type, List.of(construct(Type.UINT.times(2), 0)))
              : pick(inputs).resized(type);
    };
  }

  private Expression construct(Type type, int depth) {
    return Expression.of(Kind.CONSTRUCT, type, several(type.components(), type.scalar(), depth));
  }

  private List<Expression> several(int count, Type type, int depth) {
    List<Expression> all = new ArrayList<>(List.of(draw(type, depth)));
    while (all.size() < count) {
      all.add(second(type, depth - 1));
    }
    return all;
  }

  private Expression regrouped(Type type, int depth) {
    int total = type.bits() * type.components();
    int bits = pick(integerWidths);
    if (type.kind() == Type.Kind.INTEGER
        && total <= Long.SIZE
        && bits != type.bits()
        && List.of(1, 2, 4).contains(total / bits)) {
      return Expression.of(
          Kind.BITCAST, type, List.of(draw(Type.integer(bits).times(total / bits), depth)));
    }
    if (type.components() > 1) {
      return construct(type, depth);
    }
    int count = pick(List.of(2, 2, 4));
    return Expression.of(
        Kind.EXTRACT, type, List.of(draw(type.times(count), depth)), random.nextInt(count));
  }

  private Expression structure(Type type, int depth) {
    Kind kind =
        pick(
            List.of(
                Kind.BRANCH,
                Kind.BRANCH,
                Kind.LOOP,
                Kind.LOOP,
                Kind.PRIVATE_ARRAY,
                Kind.SHARED_ARRAY));
    if (kind == Kind.BRANCH || type.kind() == Type.Kind.BOOL && kind != Kind.LOOP) {
      return Expression.of(
          Kind.BRANCH,
          type,
          List.of(draw(Type.BOOL, depth - 1), draw(type, depth), second(type, depth)));
    }
    List<Expression> operands = new ArrayList<>(List.of(second(Type.UINT, 1)));
    if (kind == Kind.LOOP) {
      operands.add(second(type, depth - 1));
      // The body sees no value of an outer loop's round, and leaves none of its own behind.
      List<Expression> outside = List.copyOf(reusable);
      reusable.removeIf(each -> each.parts().stream().anyMatch(part -> part.kind == Kind.CARRIED));
      reusable.addAll(Collections.nCopies(3, Expression.of(Kind.CARRIED, type, List.of())));
      operands.add(composite(type, Math.min(depth, 2)));
      reusable.clear();
      reusable.addAll(outside);
    } else {
      operands.addAll(several(4, type, depth - 1));
    }
    return Expression.of(kind, type, operands);
  }

  /** An operand after the first is often a constant. */
  private Expression second(Type type, int depth) {
    if (type.kind() == Type.Kind.BOOL || !percent(40)) {
      return draw(type, depth - random.nextInt(2));
    }
    return Expression.constant(
        type, type.kind() == Type.Kind.FLOAT ? Operation.bits(pick(REALS)) : edge(type));
  }

  private boolean gives(Form form, Type type) {
    boolean integer = type.kind() == Type.Kind.INTEGER;
    return switch (form) {
      case SELECT -> true;
      case INTEGER_UNARY, INTEGER_BINARY, SHIFT -> integer;
      case UNSIGNED_DIVISION, SIGNED_DIVISION, EXTENDED -> integer && percent(40);
      case DWORD_UNARY -> type.scalar().equals(Type.UINT) && percent(50);
      case FIELD_EXTRACT, FIELD_INSERT -> type.equals(Type.UINT);
      case RESIZE -> integer && integerWidths.size() > 1;
      case FROM_FLOAT -> integer && !floatWidths.isEmpty();
      case INTEGER_COMPARE, BOOL_UNARY, BOOL_BINARY -> type.kind() == Type.Kind.BOOL;
      case FLOAT_COMPARE -> type.kind() == Type.Kind.BOOL && !floatWidths.isEmpty();
      case FLOAT_UNARY, FLOAT_BINARY, FLOAT_TERNARY, TO_FLOAT -> type.kind() == Type.Kind.FLOAT;
      case FLOAT_RESIZE -> type.kind() == Type.Kind.FLOAT && floatWidths.size() > 1;
    };
  }

  private Expression operation(Operation operation, Type type, int depth) {
    Expression[] operands =
        switch (operation.form()) {
          case INTEGER_UNARY, DWORD_UNARY, BOOL_UNARY, FLOAT_UNARY -> all(draw(type, depth));
          case INTEGER_BINARY, EXTENDED, BOOL_BINARY, FLOAT_BINARY -> pair(type, depth);
          case FLOAT_TERNARY -> all(draw(type, depth), second(type, depth), second(type, depth));
          case SHIFT -> all(draw(type, depth), below(type.bits(), type, depth));
          case UNSIGNED_DIVISION, SIGNED_DIVISION ->
              all(
                  draw(type, depth),
                  with("BitwiseOr", second(type, depth), 1L << random.nextInt(type.bits())));
          case FIELD_EXTRACT -> withField(depth, draw(type, depth));
          case FIELD_INSERT -> withField(depth, second(type, depth), draw(type, depth));
          case RESIZE -> all(draw(other(Type.Kind.INTEGER, integerWidths, type), depth));
          case FLOAT_RESIZE -> all(draw(other(Type.Kind.FLOAT, floatWidths, type), depth));
          case FROM_FLOAT -> all(draw(other(Type.Kind.FLOAT, floatWidths, type), depth));
          case TO_FLOAT ->
              all(small(operation, other(Type.Kind.INTEGER, integerWidths, type), depth));
          case INTEGER_COMPARE -> pair(other(Type.Kind.INTEGER, integerWidths, type), depth);
          case FLOAT_COMPARE -> pair(other(Type.Kind.FLOAT, floatWidths, type), depth);
          case SELECT ->
              all(
                  draw(Type.BOOL.times(type.components()), depth),
                  second(type, depth),
                  second(type, depth));
        };
    return Expression.of(operation, type, operands);
  }

  private static Expression[] all(Expression... operands) {
    return operands;
  }

  private Expression[] pair(Type type, int depth) {
    Expression first = draw(type, depth);
    Expression second = second(type, depth);
    return percent(25) ? all(second, first) : all(first, second);
  }

  private Expression[] withField(int depth, Expression... values) {
    int offset = percent(50) ? 8 * random.nextInt(4) : random.nextInt(Integer.SIZE);
    int count = Math.min(Integer.SIZE - offset, pick(List.of(8, 16, random.nextInt(33))));
    List<Expression> field =
        percent(70)
            ? List.of(Expression.constant(Type.UINT, offset), Expression.constant(Type.UINT, count))
            : List.of(below(16, Type.UINT, depth), below(16, Type.UINT, depth));
    return Stream.concat(Arrays.stream(values), field.stream()).toArray(Expression[]::new);
  }

  private Expression below(int limit, Type type, int depth) {
    return percent(65)
        ? Expression.constant(
            type, pick(List.of(random.nextInt(limit), limit - 1, 8 * random.nextInt(limit / 8))))
        : with("BitwiseAnd", draw(type, depth - 1), limit - 1);
  }

  /** Returns an integer that stays exact through a few float operations. */
  private Expression small(Operation conversion, Type type, int depth) {
    boolean signed = conversion.name().equals("ConvertSToF");
    int kept = pick(List.of(1, 3, 4, 4, 8));
    return signed || percent(50)
        ? with(
            signed ? "ShiftRightArithmetic" : "ShiftRightLogical",
            draw(type, depth),
            type.bits() - kept)
        : with("BitwiseAnd", draw(type, depth), (1 << kept) - 1);
  }

  private static Expression with(String name, Expression value, long constant) {
    return value.kind == Kind.CONSTANT
        ? Expression.constant(
            value.type,
            Operation.named(name)
                .apply(value.type, value.type, new long[] {value.numbers[0], constant}))
        : Expression.of(
            Operation.named(name), value.type, value, Expression.constant(value.type, constant));
  }

  /** Returns another type with as many components. */
  private Type other(Type.Kind kind, List<Integer> widths, Type result) {
    return pick(
        widths.stream()
            .map(bits -> new Type(kind, bits, result.components()))
            .filter(each -> !each.equals(result))
            .toList());
  }

  private boolean percent(int chance) {
    return random.nextInt(100) < chance;
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
