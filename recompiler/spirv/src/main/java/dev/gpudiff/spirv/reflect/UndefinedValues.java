package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.lwjgl.util.spvc.Spv;

/**
 * Gives a number to what a module leaves undefined: its uninitialised variables and {@code
 * OpUndef}. A driver may do the same, but most choose whatever hides the fault.
 */
public final class UndefinedValues {
  private static final int LONGEST_ARRAY = 4096;
  private static final int HALF_FRACTION = 10;
  private static final int HALF_BIAS = 15;

  private final ModuleIndex module;
  private final ModuleEditor editor;
  private final int number;

  /** The constant of each type that can have one. */
  private final Map<Integer, Integer> constants = new HashMap<>();

  private UndefinedValues(int[] words, int number) {
    module = new ModuleIndex(words);
    editor = new ModuleEditor(module);
    this.number = number;
  }

  /**
   * Returns a valid module in which they hold a number, or true. Shared variables, and arrays that
   * are long or whose length is specialized, stay undefined.
   *
   * @param number positive; a float or a narrow integer takes its low seven bits
   */
  public static int[] set(int[] module, int number) {
    return new UndefinedValues(module, number).edit();
  }

  private int[] edit() {
    boolean isInFunction = false;
    for (Statement each : module.statements()) {
      isInFunction |= each.is(Spv.SpvOpFunction);
      if (each.is(Spv.SpvOpUndef) && constants.containsKey(each.type())) {
        replace(each, isInFunction);
      } else if (each.is(Spv.SpvOpVariable)
          && each.operands().length == 1
          && (isInFunction || each.operand(0) == Spv.SpvStorageClassPrivate)) {
        Integer value = constants.get(module.definition(each.type()).operand(1));
        if (value != null) {
          editor.rewrite(each, () -> editor.append(each.withOperands(each.operand(0), value)));
        }
      } else if (each.type() == 0 && each.id() != 0) {
        constant(each, editor.newId()).ifPresent(value -> declare(each, value));
      }
    }
    return editor.edited().orElse(module.words());
  }

  private void replace(Statement undefined, boolean isInFunction) {
    if (isInFunction) {
      editor.replace(undefined, () -> Objects.requireNonNull(constants.get(undefined.type())));
    } else {
      editor.rewrite(
          undefined,
          () ->
              editor.append(
                  constant(module.definition(undefined.type()), undefined.id()).orElseThrow()));
    }
  }

  /** A constant follows its type at once, so that it precedes every variable. */
  private void declare(Statement type, Statement constant) {
    constants.put(type.id(), constant.id());
    editor.rewrite(
        type,
        () -> {
          editor.append(type);
          editor.append(constant);
        });
  }

  private Optional<Statement> constant(Statement type, int id) {
    BiFunction<Integer, int[], Statement> made =
        (opcode, operands) -> new Statement(0, opcode, type.id(), id, operands);
    return switch (type.opcode()) {
      case Spv.SpvOpTypeBool -> Optional.of(made.apply(Spv.SpvOpConstantTrue, new int[0]));
      case Spv.SpvOpTypeInt, Spv.SpvOpTypeFloat ->
          Optional.of(type)
              .filter(this::hasConstants)
              .map(own -> made.apply(Spv.SpvOpConstant, words(own)));
      default ->
          Optional.of(members(type))
              .filter(all -> !all.isEmpty() && constants.keySet().containsAll(all))
              .map(
                  all ->
                      made.apply(
                          Spv.SpvOpConstantComposite,
                          all.stream().mapToInt(constants::get).toArray()));
    };
  }

  /** A narrow type may be allowed in buffers alone. */
  private boolean hasConstants(Statement scalar) {
    int needed =
        scalar.operand(0) >= Integer.SIZE
            ? Spv.SpvCapabilityShader
            : scalar.is(Spv.SpvOpTypeFloat)
                ? Spv.SpvCapabilityFloat16
                : scalar.operand(0) == Short.SIZE ? Spv.SpvCapabilityInt16 : Spv.SpvCapabilityInt8;
    return needed == Spv.SpvCapabilityShader
        || module.all(Spv.SpvOpCapability).anyMatch(each -> each.operand(0) == needed);
  }

  private int[] words(Statement scalar) {
    int small = number & Byte.MAX_VALUE;
    long bits = scalar.operand(0) < Integer.SIZE || scalar.is(Spv.SpvOpTypeFloat) ? small : number;
    if (scalar.is(Spv.SpvOpTypeFloat) && small != 0) {
      int exponent = Math.getExponent((float) small);
      bits =
          switch (scalar.operand(0)) {
            case Double.SIZE -> Double.doubleToLongBits(small);
            case Float.SIZE -> Float.floatToIntBits(small);
            default ->
                (exponent + HALF_BIAS - 1L << HALF_FRACTION) + (small << HALF_FRACTION - exponent);
          };
    }
    return scalar.operand(0) > Integer.SIZE
        ? new int[] {(int) bits, (int) (bits >>> Integer.SIZE)}
        : new int[] {(int) bits};
  }

  private List<Integer> members(Statement type) {
    return switch (type.opcode()) {
      case Spv.SpvOpTypeStruct -> Arrays.stream(type.operands()).boxed().toList();
      case Spv.SpvOpTypeVector, Spv.SpvOpTypeMatrix ->
          Collections.nCopies(type.operand(1), type.operand(0));
      case Spv.SpvOpTypeArray -> {
        int length = module.constant(type.operand(1)).orElse(0);
        yield Collections.nCopies(
            length > 0 && length <= LONGEST_ARRAY ? length : 0, type.operand(0));
      }
      default -> List.of();
    };
  }
}
