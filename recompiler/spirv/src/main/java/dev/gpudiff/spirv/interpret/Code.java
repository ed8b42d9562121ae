package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** A module on its way to becoming steps for a machine: its ids so far, and where steps go. */
final class Code {
  private static final int MOST_REGISTERS = 1 << 17;

  /** An operation on three scalars. */
  interface Ternary {
    long apply(long first, long second, long third);
  }

  final ModuleIndex module;
  final Annotations annotations;
  final Machine machine;

  private final Map<Integer, Type> types = new HashMap<>();
  private final Map<Integer, Value> values = new HashMap<>();
  private List<Runnable> steps = new ArrayList<>();
  private int registers;
  private int comparisons;

  Code(ModuleIndex module, Annotations annotations, Machine machine) {
    this.module = module;
    this.annotations = annotations;
    this.machine = machine;
  }

  int registers() {
    return registers;
  }

  int nextComparison() {
    return comparisons++;
  }

  void declare(Type type) {
    types.put(type.declared().id(), type);
  }

  Type type(int id) {
    return Objects.requireNonNull(types.get(id));
  }

  void define(Statement statement, Value value) {
    values.put(statement.id(), new Value(type(statement.type()), value.registers()));
  }

  Value value(int id) {
    return Objects.requireNonNull(values.get(id));
  }

  Value operand(Statement statement, int index) {
    return value(statement.operand(index));
  }

  Value fresh(Type type) {
    if (type.scalars() > MOST_REGISTERS - registers) {
      throw new NotInterpreted("more than " + MOST_REGISTERS + " scalars in one invocation");
    }
    registers += type.scalars();
    return new Value(type, IntStream.range(registers - type.scalars(), registers).toArray());
  }

  /** Returns scalars and vectors as one value. */
  static Value join(Type type, List<Value> parts) {
    return new Value(
        type, parts.stream().flatMapToInt(part -> IntStream.of(part.registers())).toArray());
  }

  void emit(Runnable step) {
    steps.add(step);
  }

  /** Returns the steps since the last call. */
  List<Runnable> take() {
    List<Runnable> taken = steps;
    steps = new ArrayList<>();
    return taken;
  }

  void copy(Value to, Value from) {
    emit(() -> machine.copy(to.registers(), from.registers()));
  }

  void spoil(Value value) {
    List<Placement.Cell> cells =
        new Placement(annotations, value.type(), Placement.REGISTER_UNIT, 0, false).cells();
    for (int i = 0; i < value.size(); i++) {
      int register = value.at(i);
      long mask = cells.get(i).size() == 1 ? 1 : -1L >>> -cells.get(i).size() * Byte.SIZE;
      emit(() -> machine.fill(register, machine.garbage() & mask));
    }
  }

  Value map(Type type, Value in, LongUnaryOperator operation) {
    return map(type, in, in, (bits, unused) -> operation.applyAsLong(bits));
  }

  Value map(Type type, Value left, Value right, LongBinaryOperator operation) {
    Value out = fresh(type);
    long mask = type.mask();
    for (int i = 0; i < out.size(); i++) {
      int to = out.at(i);
      int first = left.at(i);
      int second = right.at(i);
      emit(() -> machine.map(to, first, second, mask, operation));
    }
    return out;
  }

  Value map(Type type, Value first, Value second, Value third, Ternary operation) {
    Value out = fresh(type);
    long mask = type.mask();
    for (int i = 0; i < out.size(); i++) {
      int[] at = {out.at(i), first.at(i), second.at(i), third.at(i)};
      emit(
          () -> {
            long[][] all = machine.registers;
            for (int lane : machine.active) {
              all[at[0]][lane] =
                  operation.apply(all[at[1]][lane], all[at[2]][lane], all[at[3]][lane]) & mask;
            }
          });
    }
    return out;
  }

  /** Folds a vector's components into one scalar, from the first on. */
  Value fold(Type type, Value vector, LongBinaryOperator operation) {
    Value result = vector.scalar(0);
    for (int i = 1; i < vector.size(); i++) {
      result = map(type, result, vector.scalar(i), operation);
    }
    return result;
  }
}
