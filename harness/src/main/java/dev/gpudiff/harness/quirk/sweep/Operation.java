package dev.gpudiff.harness.quirk.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One SPIR-V operation on dwords.
 *
 * @param code defines {@code $r} from {@code $0} and on; {@code #} makes its other ids unique
 * @param specification answers for a list of operands, unless the result is undefined
 */
record Operation(
    String name,
    Operands operands,
    int arity,
    String code,
    Function<int[], Optional<Answer>> specification) {
  /** Returns the same operation, defined only where a condition holds. */
  Operation where(Predicate<int[]> defined) {
    return new Operation(
        name,
        operands,
        arity,
        code,
        in -> defined.test(in) ? specification.apply(in) : Optional.empty());
  }

  /** Float arithmetic is named so that a probe's module keeps it from being contracted. */
  boolean yieldsFloat() {
    return code.contains("%exact");
  }

  Optional<Answer> answer(List<Integer> tuple) {
    return specification.apply(tuple.stream().mapToInt(Integer::intValue).toArray());
  }

  /** Returns the code for operands with these ids. */
  String apply(List<String> ids, String result, int copy) {
    String text = code.replace("$r", result).replace("#", String.valueOf(copy));
    for (int index = 0; index < arity; index++) {
      text = text.replace("$" + index, ids.get(index));
    }
    return text + "\n";
  }

  /**
   * Returns an instruction of the core, or one of GLSL.std.450 if its name does not start with Op.
   */
  static String instruction(String name, String type, int arity, IntFunction<String> operand) {
    String head =
        name.startsWith("Op") ? name + " " + type : "OpExtInst " + type + " %glsl " + name;
    return head
        + " "
        + IntStream.range(0, arity).mapToObj(operand).collect(Collectors.joining(" "));
  }

  static String withoutOp(String name) {
    return name.replaceFirst("^Op", "");
  }
}
