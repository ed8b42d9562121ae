package dev.gpudiff.ci.campaign;

import dev.gpudiff.ci.campaign.Expression.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a module's expressions smaller, for as long as they are defined and show a fault. */
final class Shrinking {
  private Shrinking() {}

  /** A dword that is right may have to stay, since it changes how the inputs are loaded. */
  static List<Expression> of(List<Expression> start, Predicate<List<Expression>> showsFault) {
    List<Expression> dwords = new ArrayList<>(start);
    for (int index = dwords.size() - 1; index >= 0; index--) {
      int place = index;
      Expression dword = dwords.remove(place);
      if (dwords.isEmpty() || !showsFault.test(dwords)) {
        dwords.add(place, dword);
      }
    }
    for (int index = 0; index < dwords.size(); index++) {
      int place = index;
      Predicate<Expression> stillShows =
          smaller -> {
            List<Expression> trial = new ArrayList<>(dwords);
            trial.set(place, smaller);
            return showsFault.test(trial);
          };
      dwords.set(place, of(dwords.get(place), stillShows));
    }
    return dwords;
  }

  private static Expression of(Expression start, Predicate<Expression> showsFault) {
    Expression smallest = start;
    for (int place = 0; place < smallest.parts().size(); ) {
      Expression current = smallest;
      smallest =
          alternatives(current, current.parts().get(place)).stream()
              .filter(each -> each.size < current.size && each.values().isPresent())
              .filter(showsFault)
              .findFirst()
              .orElse(current);
      place = smallest == current ? place + 1 : 0;
    }
    return smallest;
  }

  /** Returns the part by itself, and the whole with the part's values or one of its own parts. */
  private static List<Expression> alternatives(Expression whole, Expression part) {
    List<Expression> alternatives = new ArrayList<>(asDwords(part));
    List<Expression> replacements = new ArrayList<>();
    part.values().flatMap(values -> loaded(part.type, values)).ifPresent(replacements::add);
    part.operands.stream()
        .flatMap(operand -> Stream.concat(Stream.of(operand), operand.operands.stream()))
        .filter(each -> each.type.equals(part.type))
        .forEach(replacements::add);
    replacements.forEach(each -> alternatives.add(whole.replacing(part, each)));
    return alternatives;
  }

  private static List<Expression> asDwords(Expression part) {
    if (part.type.kind() != Type.Kind.INTEGER || part.operands.isEmpty()) {
      return List.of();
    }
    if (part.type.equals(Type.integer(Long.SIZE))) {
      return asDwords(Expression.of(Kind.BITCAST, Type.UINT.times(2), List.of(part)));
    }
    return IntStream.range(0, part.type.components())
        .mapToObj(
            at ->
                part.type.components() == 1
                    ? part
                    : Expression.of(Kind.EXTRACT, part.type.scalar(), List.of(part), at))
        .map(each -> each.resized(Type.UINT))
        .toList();
  }

  /** Returns a constant, or new inputs, with the same value in each row. */
  private static Optional<Expression> loaded(Type type, List<long[]> values) {
    if (type.kind() != Type.Kind.BOOL
        && values.stream().flatMapToLong(Arrays::stream).distinct().count() == 1) {
      return Optional.of(Expression.constant(type, values.get(0)[0]));
    }
    if (type.kind() == Type.Kind.FLOAT) {
      return Optional.empty();
    }
    List<Expression> components =
        IntStream.range(0, type.components())
            .mapToObj(
                at ->
                    loaded(type.scalar(), values.stream().mapToLong(value -> value[at]).toArray()))
            .toList();
    return Optional.of(
        components.size() == 1
            ? components.get(0)
            : Expression.of(Kind.CONSTRUCT, type, components));
  }

  private static Expression loaded(Type type, long[] column) {
    if (type.equals(Type.BOOL)) {
      return Expression.of(
          Operation.named("INotEqual"), type, input(column, 0), Expression.constant(Type.UINT, 0));
    } else if (type.bits() == Long.SIZE) {
      List<Expression> halves = List.of(input(column, 0), input(column, Integer.SIZE));
      return Expression.of(
          Kind.BITCAST, type, List.of(Expression.of(Kind.CONSTRUCT, Type.UINT.times(2), halves)));
    }
    return input(column, 0).resized(type);
  }

  private static Expression input(long[] column, int shift) {
    long[] dwords =
        Arrays.stream(column).map(value -> value >>> shift & Type.UINT.mask()).toArray();
    boolean uniform =
        IntStream.range(0, dwords.length)
            .allMatch(row -> dwords[row] == dwords[row - row % Expression.INVOCATIONS]);
    return Expression.of(uniform ? Kind.UNIFORM : Kind.INPUT, Type.UINT, List.of(), dwords);
  }
}
