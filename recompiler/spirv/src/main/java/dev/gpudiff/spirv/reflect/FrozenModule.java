package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.SpirvOptimizer;
import dev.gpudiff.spirv.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.lwjgl.util.spvc.Spv;

/**
 * A module whose specialization constants have become plain ones, so that every size is a number.
 * Ids are those of the original.
 */
record FrozenModule(ModuleIndex index, Annotations annotations) {
  private static final List<String> PASSES =
      List.of("--flatten-decorations", "--freeze-spec-const", "--fold-spec-const-op-composite");

  static FrozenModule of(ModuleIndex module, Map<Integer, Integer> specialization) {
    Annotations annotations = new Annotations(module);
    ModuleEditor editor = new ModuleEditor(module);
    for (Statement each : module.statements()) {
      annotations
          .of(each.id(), Spv.SpvDecorationSpecId)
          .map(specialization::get)
          .ifPresent(value -> editor.rewrite(each, () -> setDefault(editor, each, value)));
    }
    ModuleIndex frozen =
        new ModuleIndex(SpirvOptimizer.run(editor.edited().orElse(module.words()), PASSES));
    return new FrozenModule(frozen, new Annotations(frozen));
  }

  private static void setDefault(ModuleEditor editor, Statement constant, int value) {
    if (constant.is(Spv.SpvOpSpecConstant)) {
      int[] words = new int[constant.operands().length];
      words[0] = value;
      editor.append(constant.withOperands(words));
    } else {
      int opcode = value == 0 ? Spv.SpvOpSpecConstantFalse : Spv.SpvOpSpecConstantTrue;
      editor.append(opcode, constant.type(), constant.id());
    }
  }

  Statement definition(int id) {
    return index.definition(id);
  }

  /** Returns the type that a pointer value points at. */
  Statement pointee(int pointer) {
    return definition(definition(definition(pointer).type()).operand(1));
  }

  /** Returns whether a value is a device address. */
  boolean isAddress(int value) {
    Statement type = definition(definition(value).type());
    return type.is(Spv.SpvOpTypePointer)
        && type.operand(0) == Spv.SpvStorageClassPhysicalStorageBuffer;
  }

  boolean has(int capability) {
    return index.all(Spv.SpvOpCapability).anyMatch(each -> each.operand(0) == capability);
  }

  /** Returns a constant that is a size. */
  int size(int id) {
    Statement constant = definition(id);
    if (constant.is(Spv.SpvOpConstant)
        && constant.operand(0) > 0
        && Arrays.stream(constant.operandsFrom(1)).allMatch(high -> high == 0)) {
      return constant.operand(0);
    }
    throw new IllegalArgumentException(
        "an array's length or the workgroup's size does not come to a number from 1 to 2^31");
  }

  /** A constant that is decorated as the built-in outranks the execution mode. */
  List<Integer> workgroup() {
    for (Statement each : index.statements()) {
      if (annotations.of(each.id(), Spv.SpvDecorationBuiltIn).orElse(-1)
              == Spv.SpvBuiltInWorkgroupSize
          && each.operands().length == 3) {
        return Arrays.stream(each.operands()).map(this::size).boxed().toList();
      }
    }
    for (Statement each : index.statements()) {
      if (each.is(Spv.SpvOpExecutionModeId) && each.operand(1) == Spv.SpvExecutionModeLocalSizeId) {
        return Arrays.stream(each.operandsFrom(2)).map(this::size).boxed().toList();
      }
      if (each.is(Spv.SpvOpExecutionMode)
          && each.operand(1) == Spv.SpvExecutionModeLocalSize
          && Arrays.stream(each.operandsFrom(2)).allMatch(size -> size > 0)) {
        return Arrays.stream(each.operandsFrom(2)).boxed().toList();
      }
    }
    throw new IllegalArgumentException("it has no usable workgroup size");
  }

  /** Returns the variable that a pointer leads into, or the parameter that it came by. */
  Statement root(int pointer) {
    Statement at = definition(pointer);
    while (isAccessChain(at) || at.is(Spv.SpvOpCopyObject)) {
      at = definition(at.operand(0));
    }
    return at;
  }

  /** Returns the variables outside functions that an instruction accesses or passes on. */
  List<Statement> usedVariables() {
    return index.statements().stream()
        .flatMapToInt(each -> Arrays.stream(possiblePointers(each)))
        .distinct()
        .sorted()
        .mapToObj(this::definition)
        .filter(each -> each.is(Spv.SpvOpVariable))
        .filter(variable -> variable.operand(0) != Spv.SpvStorageClassFunction)
        .toList();
  }

  private static int[] possiblePointers(Statement each) {
    return switch (each.opcode()) {
      case Spv.SpvOpFunctionCall, Spv.SpvOpSelect, Spv.SpvOpPhi -> each.operands();
      case Spv.SpvOpCopyMemory -> Arrays.copyOf(each.operands(), 2);
      case Spv.SpvOpCopyObject,
          Spv.SpvOpArrayLength,
          Spv.SpvOpImageTexelPointer,
          Spv.SpvOpLoad,
          Spv.SpvOpStore ->
          new int[] {each.operand(0)};
      default -> isAccessChain(each) || each.isAtomic() ? new int[] {each.operand(0)} : new int[0];
    };
  }

  static boolean isAccessChain(Statement each) {
    return each.is(Spv.SpvOpAccessChain) || each.is(Spv.SpvOpInBoundsAccessChain);
  }

  static boolean isArray(Statement type) {
    return type.is(Spv.SpvOpTypeArray) || type.is(Spv.SpvOpTypeRuntimeArray);
  }

  static boolean isBuffer(Statement variable) {
    return variable.is(Spv.SpvOpVariable)
        && (variable.operand(0) == Spv.SpvStorageClassUniform
            || variable.operand(0) == Spv.SpvStorageClassStorageBuffer);
  }

  int set(Statement variable) {
    return annotations.of(variable.id(), Spv.SpvDecorationDescriptorSet).orElse(0);
  }

  int binding(Statement variable) {
    return annotations.of(variable.id(), Spv.SpvDecorationBinding).orElse(0);
  }

  /** Returns a resource's place, in words. */
  String place(Statement variable) {
    return "set " + set(variable) + ", binding " + binding(variable);
  }
}
