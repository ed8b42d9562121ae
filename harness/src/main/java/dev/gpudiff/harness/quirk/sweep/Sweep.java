package dev.gpudiff.harness.quirk.sweep;

import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.ProbeModule;
import dev.gpudiff.results.Labels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One operation over edge values, which reach it in one way. A driver compiles each way apart. */
public final class Sweep {
  /** Every tuple of constants is code for the driver to compile. */
  private static final int MOST_CONSTANT_TUPLES = 32;

  private static final int LOW_HALF = 0xffff;

  /** How operands reach an operation. */
  enum Shape {
    LOADED,
    CONSTANT,
    /** Loaded and masked to 16 bits, as is the result, so that a driver can infer their ranges. */
    NARROW
  }

  private final Operation operation;
  private final Shape shape;
  private final List<List<Integer>> tuples;

  private Sweep(Operation operation, Shape shape) {
    this.operation = operation;
    this.shape = shape;
    List<List<Integer>> defined =
        operation
            .operands()
            .tuples(operation.arity())
            .map(
                tuple ->
                    shape == Shape.NARROW ? tuple.stream().map(v -> v & LOW_HALF).toList() : tuple)
            .distinct()
            .filter(tuple -> operation.answer(tuple).isPresent())
            .collect(Collectors.toCollection(ArrayList::new));
    if (shape == Shape.CONSTANT && defined.size() > MOST_CONSTANT_TUPLES) {
      Collections.shuffle(defined, new Random(0));
      defined.subList(MOST_CONSTANT_TUPLES, defined.size()).clear();
    }
    tuples = List.copyOf(defined);
  }

  /** Returns the name of every operation. */
  public static List<String> operationNames() {
    return operations().map(Operation::name).toList();
  }

  /**
   * Returns an operation's sweeps, the one with loaded operands first; none for an unknown name.
   */
  public static List<Sweep> of(String name) {
    return operations()
        .filter(operation -> operation.name().equals(name))
        .flatMap(
            operation ->
                Stream.of(Shape.values())
                    .filter(
                        shape -> shape != Shape.NARROW || IntegerOperations.ALL.contains(operation))
                    .map(shape -> new Sweep(operation, shape)))
        .toList();
  }

  private static Stream<Operation> operations() {
    return Stream.of(IntegerOperations.ALL, FloatOperations.ALL, HalfOperations.ALL)
        .flatMap(List::stream);
  }

  /** Returns the module, whose outputs over all rows are the tuples' results, in order. */
  public ProbeModule module() {
    return module(tuples);
  }

  /** Returns the module's rows of inputs. */
  public List<List<Integer>> rows() {
    return shape == Shape.CONSTANT ? List.of(List.of()) : tuples;
  }

  ProbeModule module(List<List<Integer>> chosen) {
    int arity = operation.arity();
    List<String> inputs = IntStream.range(0, arity).mapToObj(index -> "%in" + index).toList();
    return switch (shape) {
      case LOADED -> ProbeModule.plain(operation.apply(inputs, "%out0", 0), arity, 1);
      case NARROW -> {
        String masks =
            inputs.stream().map(id -> masked(id + "Low", id)).collect(Collectors.joining());
        List<String> narrow = inputs.stream().map(id -> id + "Low").toList();
        yield ProbeModule.plain(
            masks + operation.apply(narrow, "%whole", 0) + masked("%out0", "%whole"), arity, 1);
      }
      case CONSTANT -> {
        StringBuilder code = new StringBuilder();
        for (int index = 0; index < chosen.size(); index++) {
          List<String> ids = Probe.hex(chosen.get(index)).stream().map("%uint_"::concat).toList();
          code.append(operation.apply(ids, "%out" + index, index));
        }
        yield ProbeModule.plain(code.toString(), 0, chosen.size());
      }
    };
  }

  private static String masked(String result, String id) {
    return result + " = OpBitwiseAnd %uint " + id + " %uint_0xffff\n";
  }

  Answer answer(List<Integer> tuple) {
    Answer whole = operation.answer(tuple).orElseThrow();
    return shape == Shape.NARROW ? Answer.exactly(whole.ideal() & LOW_HALF) : whole;
  }

  /** Returns what quirk files call this tuple's class under {@code covers}. */
  String label(List<Integer> tuple) {
    List<Integer> values = new ArrayList<>(tuple);
    if (operation.yieldsFloat()) {
      values.add(answer(tuple).ideal());
    }
    return operation.name()
        + "/"
        + (shape == Shape.LOADED ? operation.operands().classOf(values) : Labels.of(shape));
  }

  String name() {
    return operation.name();
  }

  Shape shape() {
    return shape;
  }

  List<List<Integer>> tuples() {
    return tuples;
  }
}
