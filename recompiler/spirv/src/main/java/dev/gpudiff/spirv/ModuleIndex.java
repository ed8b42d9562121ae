package dev.gpudiff.spirv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/** Any valid module, read into instructions that can be looked up by their result. */
public final class ModuleIndex {
  private static final int[] GLSL = WordList.string("GLSL.std.450");
  private static final Statement UNKNOWN = new Statement(-1, Spv.SpvOpNop, 0, 0, new int[0]);

  private final int[] words;
  private final List<Statement> statements = new ArrayList<>();
  private final Statement[] definitions;

  /** Reads a module that has passed validation. */
  public ModuleIndex(int[] words) {
    this.words = words;
    definitions = new Statement[words[Instructions.BOUND]];
    Arrays.fill(definitions, UNKNOWN);
    for (int start : Instructions.of(words).toArray()) {
      Statement statement = read(start);
      statements.add(statement);
      if (statement.id() != 0) {
        definitions[statement.id()] = statement;
      }
    }
  }

  /**
   * No table of opcodes is needed: names and decorations precede all types, so an instruction that
   * starts with a type already declared is one that yields a value.
   */
  private Statement read(int start) {
    int opcode = Instructions.opcode(words, start);
    int end = Instructions.next(words, start);
    int next = start + 1;
    boolean isValue = end - next >= 2 && declaresType(definition(words[next]).opcode());
    int type = isValue ? words[next++] : 0;
    boolean hasId = isValue || declaresType(opcode) || opcode == Spv.SpvOpExtInstImport;
    int id = hasId ? words[next++] : 0;
    return new Statement(statements.size(), opcode, type, id, Arrays.copyOfRange(words, next, end));
  }

  private static boolean declaresType(int opcode) {
    return (opcode >= Spv.SpvOpTypeVoid && opcode <= Spv.SpvOpTypePipe)
        || opcode == Spv.SpvOpTypeAccelerationStructureKHR
        || opcode == Spv.SpvOpTypeRayQueryKHR;
  }

  /** Returns the module; not to be changed. */
  public int[] words() {
    return words;
  }

  /** Returns 3 for SPIR-V 1.3. */
  public int minorVersion() {
    return minorVersion(words);
  }

  static int minorVersion(int[] module) {
    return module.length > 1 ? module[1] >>> Byte.SIZE & 0xff : 0;
  }

  /** Returns the instructions with an opcode, in order. */
  public Stream<Statement> all(int opcode) {
    return statements.stream().filter(statement -> statement.is(opcode));
  }

  /** Returns a number above every id. */
  public int bound() {
    return definitions.length;
  }

  /** Returns all instructions, in order. */
  public List<Statement> statements() {
    return Collections.unmodifiableList(statements);
  }

  /** Returns the instruction that defines a value or a type, or else an {@code OpNop}. */
  public Statement definition(int id) {
    return id > 0 && id < definitions.length ? definitions[id] : UNKNOWN;
  }

  /** Returns whether an instruction is the one of GLSL.std.450 with this number. */
  public boolean isGlsl(Statement statement, int number) {
    return statement.is(Spv.SpvOpExtInst)
        && statement.operand(1) == number
        && Arrays.equals(definition(statement.operand(0)).operands(), GLSL);
  }

  /** Returns whether an instruction only annotates the module, as debug information does. */
  public boolean isNonSemantic(Statement statement) {
    return statement.is(Spv.SpvOpExtInst)
        && definition(statement.operand(0)).text(0).startsWith("NonSemantic.");
  }

  /** Returns the width of an integer type or of a vector's integers, or else 0. */
  public int integerWidth(int type) {
    Statement declared = definition(type);
    if (declared.is(Spv.SpvOpTypeVector)) {
      return integerWidth(declared.operand(0));
    }
    return declared.is(Spv.SpvOpTypeInt) ? declared.operand(0) : 0;
  }

  /** Returns whether a type is the scalar with this opcode and 32 bits. */
  public boolean isScalar32(int type, int opcode) {
    return definition(type).is(opcode) && definition(type).operand(0) == Integer.SIZE;
  }

  /** Returns a one-word constant, or the one that fills a constant vector. */
  public OptionalInt constant(int id) {
    Statement value = definition(id);
    if (value.is(Spv.SpvOpConstantComposite)) {
      boolean uniform = Arrays.stream(value.operands()).distinct().count() == 1;
      return uniform ? constant(value.operand(0)) : OptionalInt.empty();
    }
    if (value.is(Spv.SpvOpConstant) && value.operands().length == 1) {
      return OptionalInt.of(value.operand(0));
    }
    return value.is(Spv.SpvOpConstantNull) ? OptionalInt.of(0) : OptionalInt.empty();
  }
}
