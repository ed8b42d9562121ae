package dev.gpudiff.spirv;

import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** Builds one function with structured control flow. */
public final class FunctionWriter {
  private final ModuleWriter module;
  private final int id;
  private final WordList head = new WordList();
  private final WordList body = new WordList();
  private final int[] parameters;
  private int label;

  /** Starts the function that has an id. */
  public FunctionWriter(ModuleWriter module, int id, int resultType, int... parameterTypes) {
    this.module = module;
    this.id = id;
    int type =
        module.type(
            Spv.SpvOpTypeFunction,
            IntStream.concat(IntStream.of(resultType), Arrays.stream(parameterTypes)).toArray());
    head.instruction(
        Spv.SpvOpFunction, new int[] {resultType, id, Spv.SpvFunctionControlMaskNone, type});
    parameters = new int[parameterTypes.length];
    for (int index = 0; index < parameters.length; index++) {
      parameters[index] = module.newId();
      head.instruction(
          Spv.SpvOpFunctionParameter, new int[] {parameterTypes[index], parameters[index]});
    }
    label = module.newId();
    head.instruction(Spv.SpvOpLabel, new int[] {label});
  }

  public int id() {
    return id;
  }

  public int parameter(int index) {
    return parameters[index];
  }

  /** Declares a local variable, with an initializer or none. */
  public int variable(int type, int... initializer) {
    int variable = module.newId();
    head.instruction(
        Spv.SpvOpVariable,
        new int[] {
          module.pointerType(Spv.SpvStorageClassFunction, type),
          variable,
          Spv.SpvStorageClassFunction
        },
        initializer);
    return variable;
  }

  /** Appends an instruction that has a result. */
  public int value(int opcode, int type, int... operands) {
    int result = module.newId();
    body.instruction(opcode, new int[] {type, result}, operands);
    return result;
  }

  /** Appends an instruction whose result is a 32-bit unsigned integer. */
  public int uint(int opcode, int... operands) {
    return value(opcode, module.uintType(), operands);
  }

  /** Appends an instruction whose result is a bool. */
  public int bool(int opcode, int... operands) {
    return value(opcode, module.boolType(), operands);
  }

  /** Appends an instruction of GLSL.std.450. */
  public int extended(int instruction, int type, int... operands) {
    int result = module.newId();
    body.instruction(
        Spv.SpvOpExtInst, new int[] {type, result, module.glsl(), instruction}, operands);
    return result;
  }

  /** Appends an instruction that has no result. */
  public void statement(int opcode, int... operands) {
    body.instruction(opcode, operands);
  }

  public int load(int type, int pointer) {
    return value(Spv.SpvOpLoad, type, pointer);
  }

  public void store(int pointer, int value) {
    statement(Spv.SpvOpStore, pointer, value);
  }

  /** Appends code that runs only where a condition holds. */
  public void when(int condition, Runnable code) {
    int then = module.newId();
    int merge = module.newId();
    statement(Spv.SpvOpSelectionMerge, merge, Spv.SpvSelectionControlMaskNone);
    statement(Spv.SpvOpBranchConditional, condition, then, merge);
    begin(then);
    code.run();
    enter(merge);
  }

  /** As {@link #when}, and returns the code's value, or zero where it did not run. */
  public int whenOrZero(int condition, int type, IntSupplier code) {
    int[] edges = {module.zero(type), label, 0, 0};
    when(
        condition,
        () -> {
          edges[2] = code.getAsInt();
          edges[3] = label;
        });
    return value(Spv.SpvOpPhi, type, edges);
  }

  /**
   * Appends a loop, not to be unrolled, that runs once and then again while the bool that its body
   * returns holds.
   */
  public void repeat(IntSupplier code) {
    int header = module.newId();
    int latch = module.newId();
    int merge = module.newId();
    enter(header);
    statement(Spv.SpvOpLoopMerge, merge, latch, Spv.SpvLoopControlDontUnrollMask);
    enter(module.newId());
    int again = code.getAsInt();
    enter(latch);
    statement(Spv.SpvOpBranchConditional, again, header, merge);
    begin(merge);
  }

  void writeTo(WordList functions) {
    functions.append(head);
    functions.append(body);
    functions.instruction(Spv.SpvOpFunctionEnd, new int[0]);
  }

  private void enter(int next) {
    statement(Spv.SpvOpBranch, next);
    begin(next);
  }

  private void begin(int next) {
    statement(Spv.SpvOpLabel, next);
    label = next;
  }
}
