package dev.gpudiff.ci.campaign;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value that a module computes for each of {@link #ROWS} invocations, and that Java computes too.
 * One that is an operand of several others is computed once.
 */
final class Expression {
  static final int ROWS = 32;

  /** The rows of a workgroup. */
  static final int INVOCATIONS = 16;

  /** What it is. The operands are as listed. */
  enum Kind {
    /** A dword for each row. */
    INPUT,
    /** An input that the rows of a workgroup share, and load from one address. */
    UNIFORM,
    CONSTANT,
    OPERATION,
    /** Components. */
    CONSTRUCT,
    /** A vector. */
    EXTRACT,
    /** Integers with as many bits in all. */
    BITCAST,
    /** A condition, and the value of each arm. */
    BRANCH,
    /** A count, of which two bits are used; the start; and the next value. It runs once more. */
    LOOP,
    /** The value with which a round of the innermost loop starts. */
    CARRIED,
    /** An index, of which two bits are used, and the four elements of a private array. */
    PRIVATE_ARRAY,
    /** The same, in shared memory. */
    SHARED_ARRAY
  }

  final Kind kind;
  final Type type;
  final List<Expression> operands;
  final Optional<Operation> operation;

  /** An input's value in each row, a constant's in all components, or the extracted place. */
  final long[] numbers;

  /** How many expressions it would have if none were shared. */
  final int size;

  private Expression(
      Kind kind,
      Type type,
      List<Expression> operands,
      Optional<Operation> operation,
      long[] numbers) {
    this.kind = kind;
    this.type = type;
    this.operands = operands;
    this.operation = operation;
    this.numbers = numbers;
    size = 1 + operands.stream().mapToInt(each -> each.size).sum();
  }

  static Expression of(Kind kind, Type type, List<Expression> operands, long... numbers) {
    return new Expression(kind, type, operands, Optional.empty(), numbers);
  }

  static Expression of(Operation operation, Type type, Expression... operands) {
    return new Expression(
        Kind.OPERATION, type, List.of(operands), Optional.of(operation), new long[0]);
  }

  static Expression constant(Type type, long value) {
    return of(
        Kind.CONSTANT,
        type,
        List.of(),
        type.kind() == Type.Kind.FLOAT ? value : value & type.mask());
  }

  /**
   * Returns its operation and the class of its operands, as a quirk's {@code covers} spells them.
   */
  String label() {
    if (operands.stream().allMatch(each -> each.kind == Kind.CONSTANT)) {
      return name() + "/constant";
    }
    return isNegation()
        ? "SNegate/" + type.scalar().id().substring(1)
        : name() + "/" + operands.get(operands.size() - 1).type.scalar().id().substring(1);
  }

  private String name() {
    return operation.map(each -> each.name().replace("glsl ", "")).orElse(kind.name());
  }

  /** Compilers make one operation of all these. */
  private boolean isNegation() {
    return switch (name()) {
      case "SNegate" -> true;
      case "ISub" -> operands.get(0).is(0);
      case "IMul" -> operands.stream().anyMatch(each -> each.is(type.mask()));
      case "UConvert", "SConvert" ->
          type.bits() < operands.get(0).type.bits() && operands.get(0).isNegation();
      default -> false;
    };
  }

  private boolean is(long constant) {
    return kind == Kind.CONSTANT && numbers[0] == constant;
  }

  /** Returns this integer cut or extended to another width. */
  Expression resized(Type wanted) {
    return type.equals(wanted) ? this : of(Operation.named("UConvert"), wanted, this);
  }

  /** Returns a copy with one part replaced, in which what was shared still is. */
  Expression replacing(Expression part, Expression replacement) {
    return replacing(new HashMap<>(Map.of(part, replacement)));
  }

  private Expression replacing(Map<Expression, Expression> done) {
    Expression copy = done.get(this);
    if (copy == null) {
      List<Expression> own = operands.stream().map(each -> each.replacing(done)).toList();
      copy = own.equals(operands) ? this : new Expression(kind, type, own, operation, numbers);
      done.put(this, copy);
    }
    return copy;
  }

  /** Returns it and all that it is made of, each once, the largest first. */
  List<Expression> parts() {
    return withRepeats().distinct().sorted(Comparator.comparingInt(each -> -each.size)).toList();
  }

  private Stream<Expression> withRepeats() {
    return Stream.concat(Stream.of(this), operands.stream().flatMap(Expression::withRepeats));
  }

  /** Returns its components in each row, unless it is undefined in any. */
  Optional<List<long[]>> values() {
    try {
      return Optional.of(IntStream.range(0, ROWS).mapToObj(row -> value(row, null)).toList());
    } catch (Undefined e) {
      return Optional.empty();
    }
  }

  private record Round(Type type, long[] carried) {}

  private long[] value(int row, @Nullable Round round) {
    IntFunction<long[]> operand = index -> operands.get(index).value(row, round);
    return switch (kind) {
      case INPUT, UNIFORM -> new long[] {numbers[row]};
      case CONSTANT -> components(index -> numbers[0]);
      case OPERATION -> applied(all(operand));
      case CONSTRUCT -> components(index -> operand.apply(index)[0]);
      case EXTRACT -> new long[] {operand.apply(0)[(int) numbers[0]]};
      case BITCAST -> recast(operand.apply(0));
      case BRANCH -> operand.apply(operand.apply(0)[0] != 0 ? 1 : 2);
      case PRIVATE_ARRAY, SHARED_ARRAY -> all(operand)[1 + (int) (operand.apply(0)[0] & 3)];
      case CARRIED -> {
        Undefined.unless(round != null && round.type().equals(type));
        yield Objects.requireNonNull(round).carried();
      }
      case LOOP -> {
        long[] carried = operand.apply(1);
        for (long left = operand.apply(0)[0] & 3; left >= 0; left--) {
          carried = operands.get(2).value(row, new Round(type, carried));
        }
        yield carried;
      }
    };
  }

  private long[][] all(IntFunction<long[]> operand) {
    long[][] all = new long[operands.size()][];
    Arrays.setAll(all, operand);
    return all;
  }

  private long[] components(IntToLongFunction component) {
    long[] all = new long[type.components()];
    Arrays.setAll(all, component);
    return all;
  }

  private long[] applied(long[][] values) {
    long[] own = new long[values.length];
    return components(
        component -> {
          Arrays.setAll(own, index -> values[index][component]);
          return operation.orElseThrow().apply(type, operands.get(0).type, own);
        });
  }

  /** No type has more than 64 bits that is cast. */
  private long[] recast(long[] source) {
    long joined = 0;
    for (int index = 0; index < source.length; index++) {
      joined |= source[index] << index * operands.get(0).type.bits();
    }
    long all = joined;
    return components(index -> all >>> index * type.bits() & type.mask());
  }
}
