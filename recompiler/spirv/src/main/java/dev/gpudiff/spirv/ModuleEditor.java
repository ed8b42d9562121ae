package dev.gpudiff.spirv;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** Replaces values of a module with straight-line code. */
public final class ModuleEditor {
  private final ModuleIndex module;
  private final Map<Integer, WordList> replacements = new HashMap<>();
  private final Map<List<Integer>, Integer> declared = new HashMap<>();
  private final WordList decorations = new WordList();
  private final WordList declarations = new WordList();
  private WordList code = new WordList();
  private int nextId;

  /** Starts with no edit. */
  public ModuleEditor(ModuleIndex module) {
    this.module = module;
    nextId = module.bound();
  }

  /** Returns the module as it was. */
  public ModuleIndex module() {
    return module;
  }

  /**
   * Replaces an instruction with what {@code value} emits, and its result with what that returns.
   */
  public void replace(Statement old, IntSupplier value) {
    code = new WordList();
    int result = value.getAsInt();
    code.instruction(Spv.SpvOpCopyObject, new int[] {old.type(), old.id()}, result);
    replacements.put(old.id(), code);
  }

  /** Emits an instruction, and returns its result. */
  public int emit(int opcode, int type, int... operands) {
    code.instruction(opcode, new int[] {type, nextId}, operands);
    return nextId++;
  }

  /** Emits a float operation that no driver may merge with another. */
  public int emitUncontracted(int opcode, int type, int... operands) {
    int id = emit(opcode, type, operands);
    decorations.instruction(Spv.SpvOpDecorate, new int[] {id}, Spv.SpvDecorationNoContraction);
    return id;
  }

  /** Emits an instruction that yields a 32-bit unsigned integer. */
  public int uint(int opcode, int... operands) {
    return emit(opcode, uintType(), operands);
  }

  /** Emits an instruction that yields a Boolean. */
  public int bool(int opcode, int... operands) {
    return emit(opcode, type(Spv.SpvOpTypeBool), operands);
  }

  /** Returns a 32-bit unsigned constant. */
  public int constant(int value) {
    int type = uintType();
    return declared.computeIfAbsent(
        List.of(Spv.SpvOpConstant, value),
        key -> {
          declarations.instruction(Spv.SpvOpConstant, new int[] {type, nextId}, value);
          return nextId++;
        });
  }

  /** Returns the type of a value of the module as it was. */
  public int typeOf(int id) {
    return module.definition(id).type();
  }

  private int uintType() {
    return type(Spv.SpvOpTypeInt, Integer.SIZE, 0);
  }

  /** A module may declare a scalar type only once. */
  private int type(int opcode, int... operands) {
    return declared.computeIfAbsent(
        List.of(opcode),
        key -> {
          for (Statement statement : module.statements()) {
            if (statement.is(opcode) && Arrays.equals(statement.operands(), operands)) {
              return statement.id();
            }
          }
          declarations.instruction(opcode, new int[] {nextId}, operands);
          return nextId++;
        });
  }

  /** Returns the edited module, or nothing if no instruction was replaced. */
  public Optional<int[]> edited() {
    if (replacements.isEmpty()) {
      return Optional.empty();
    }
    WordList out = new WordList();
    out.append(module.words(), ModuleIndex.HEADER_WORDS);
    int firstType =
        firstPosition(
            each ->
                each.opcode() >= Spv.SpvOpTypeVoid && each.opcode() <= Spv.SpvOpTypeForwardPointer);
    int firstFunction = firstPosition(each -> each.is(Spv.SpvOpFunction));
    for (Statement statement : module.statements()) {
      if (statement.position() == firstType) {
        out.append(decorations);
      } else if (statement.position() == firstFunction) {
        out.append(declarations);
      }
      write(statement, out);
    }
    int[] words = out.toArray();
    words[ModuleIndex.BOUND_WORD] = nextId;
    return Optional.of(words);
  }

  private int firstPosition(Predicate<Statement> wanted) {
    return module.statements().stream().filter(wanted).findFirst().orElseThrow().position();
  }

  /** A replaced value loses its decorations, which may not suit the copy that now defines it. */
  private void write(Statement statement, WordList out) {
    WordList replacement = replacements.get(statement.id());
    if (replacement != null) {
      out.append(replacement);
    } else if (!statement.is(Spv.SpvOpDecorate)
        || !replacements.containsKey(statement.operand(0))) {
      int[] head = IntStream.of(statement.type(), statement.id()).filter(id -> id != 0).toArray();
      out.instruction(statement.opcode(), head, statement.operands());
    }
  }
}
