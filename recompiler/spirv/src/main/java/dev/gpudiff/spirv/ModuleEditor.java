package dev.gpudiff.spirv;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** Replaces instructions of a module. */
public final class ModuleEditor {
  private final ModuleIndex module;
  private final Map<Integer, WordList> replacements = new HashMap<>();
  private final Set<Integer> copiedIds = new HashSet<>();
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
    rewrite(old, () -> append(Spv.SpvOpCopyObject, old.type(), old.id(), value.getAsInt()));
    copiedIds.add(old.id());
  }

  /** Replaces an instruction with exactly what {@code writer} emits and appends. */
  public void rewrite(Statement old, Runnable writer) {
    code = new WordList();
    writer.run();
    replacements.put(old.position(), code);
  }

  public void remove(Statement old) {
    rewrite(old, () -> {});
  }

  /** Emits an instruction of which every word is given. */
  public void append(int opcode, int... words) {
    code.instruction(opcode, words);
  }

  /** Emits an instruction as it is. */
  public void append(Statement statement) {
    code.instruction(
        statement.opcode(), head(statement.type(), statement.id()), statement.operands());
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
    return value(Spv.SpvOpConstant, uintType(), value);
  }

  /** Returns a constant of any type. */
  public int value(int opcode, int type, int... operands) {
    return declared.computeIfAbsent(
        key(opcode, type, operands), key -> declare(opcode, type, operands));
  }

  /** Returns the type of a value of the module as it was. */
  public int typeOf(int id) {
    return module.definition(id).type();
  }

  public int uintType() {
    return type(Spv.SpvOpTypeInt, Integer.SIZE, 0);
  }

  /** Returns the module's own such type if it has one, since it may declare a scalar only once. */
  public int type(int opcode, int... operands) {
    return declared.computeIfAbsent(
        key(opcode, 0, operands),
        key ->
            module
                .all(opcode)
                .filter(statement -> Arrays.equals(statement.operands(), operands))
                .map(Statement::id)
                .findFirst()
                .orElseGet(() -> declare(opcode, 0, operands)));
  }

  private static List<Integer> key(int opcode, int type, int[] operands) {
    return IntStream.concat(IntStream.of(opcode, type), Arrays.stream(operands)).boxed().toList();
  }

  /** Declares a new value outside any function, or with a {@code type} of 0 a new type. */
  public int declare(int opcode, int type, int... operands) {
    declarations.instruction(opcode, head(type, nextId), operands);
    return nextId++;
  }

  /** Adds an instruction to the decorations. */
  public void annotate(int opcode, int... operands) {
    decorations.instruction(opcode, operands);
  }

  public int newId() {
    return nextId++;
  }

  private static int[] head(int type, int id) {
    return IntStream.of(type, id).filter(each -> each != 0).toArray();
  }

  /** Returns the edited module, or nothing if no instruction was replaced. */
  public Optional<int[]> edited() {
    if (replacements.isEmpty()) {
      return Optional.empty();
    }
    WordList out = new WordList();
    out.append(module.words(), Instructions.FIRST);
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
    words[Instructions.BOUND] = nextId;
    return Optional.of(words);
  }

  private int firstPosition(Predicate<Statement> wanted) {
    return module.statements().stream().filter(wanted).findFirst().orElseThrow().position();
  }

  /** A replaced value loses its decorations, which may not suit the copy that now defines it. */
  private void write(Statement statement, WordList out) {
    WordList replacement = replacements.get(statement.position());
    if (replacement != null) {
      out.append(replacement);
    } else if (!statement.is(Spv.SpvOpDecorate) || !copiedIds.contains(statement.operand(0))) {
      out.instruction(
          statement.opcode(), head(statement.type(), statement.id()), statement.operands());
    }
  }
}
