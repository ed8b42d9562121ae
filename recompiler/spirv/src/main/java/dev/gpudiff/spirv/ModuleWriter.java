package dev.gpudiff.spirv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** Builds a SPIR-V 1.3 compute module in any order. Types and constants are declared once. */
public final class ModuleWriter {
  private static final int VERSION = 0x0001_0300;

  private final SortedSet<Integer> capabilities = new TreeSet<>(Set.of(Spv.SpvCapabilityShader));
  private final SortedSet<String> extensions = new TreeSet<>();
  private final WordList names = new WordList();
  private final WordList decorations = new WordList();
  private final WordList globals = new WordList();
  private final WordList functions = new WordList();
  private final Map<List<Integer>, Integer> declared = new HashMap<>();
  private final List<Integer> inputs = new ArrayList<>();

  /** Nearly every instruction asks for it; 0 until one has. */
  private int uintType;

  private int nextId = 1;
  private final int glsl = newId();

  public int newId() {
    return nextId++;
  }

  /** Returns the id of the instruction set GLSL.std.450. */
  int glsl() {
    return glsl;
  }

  public void require(int capability) {
    capabilities.add(capability);
  }

  public void require(String extension) {
    extensions.add(extension);
  }

  public void name(int id, String name) {
    names.instruction(Spv.SpvOpName, new int[] {id}, WordList.string(name));
  }

  public void decorate(int id, int decoration, int... operands) {
    decorations.instruction(Spv.SpvOpDecorate, new int[] {id, decoration}, operands);
  }

  public void decorateMember(int struct, int member, int decoration, int... operands) {
    decorations.instruction(
        Spv.SpvOpMemberDecorate, new int[] {struct, member, decoration}, operands);
  }

  /** Returns the one type with this declaration. */
  public int type(int opcode, int... operands) {
    return declared.computeIfAbsent(key(opcode, 0, operands), key -> newType(opcode, operands));
  }

  /** Declares a type of its own, which can be decorated. */
  public int newType(int opcode, int... operands) {
    int id = newId();
    globals.instruction(opcode, new int[] {id}, operands);
    return id;
  }

  public int voidType() {
    return type(Spv.SpvOpTypeVoid);
  }

  public int boolType() {
    return type(Spv.SpvOpTypeBool);
  }

  public int uintType() {
    if (uintType == 0) {
      uintType = type(Spv.SpvOpTypeInt, 32, 0);
    }
    return uintType;
  }

  public int uintVectorType(int count) {
    return type(Spv.SpvOpTypeVector, uintType(), count);
  }

  public int arrayType(int element, int length) {
    return type(Spv.SpvOpTypeArray, element, uint(length));
  }

  public int pointerType(int storageClass, int pointee) {
    return type(Spv.SpvOpTypePointer, storageClass, pointee);
  }

  /** Returns the one constant with this declaration. */
  public int constant(int opcode, int type, int... operands) {
    return declared.computeIfAbsent(
        key(opcode, type, operands), key -> global(opcode, type, operands));
  }

  public int uint(int value) {
    return constant(Spv.SpvOpConstant, uintType(), value);
  }

  public int bool(boolean value) {
    return constant(value ? Spv.SpvOpConstantTrue : Spv.SpvOpConstantFalse, boolType());
  }

  public int zero(int type) {
    return constant(Spv.SpvOpConstantNull, type);
  }

  /** Declares a value of its own outside any function. */
  public int global(int opcode, int type, int... operands) {
    int id = newId();
    globals.instruction(opcode, new int[] {type, id}, operands);
    return id;
  }

  /** Declares a variable outside any function. */
  public int variable(int storageClass, int type) {
    int id = global(Spv.SpvOpVariable, pointerType(storageClass, type), storageClass);
    if (storageClass == Spv.SpvStorageClassInput) {
      inputs.add(id);
    }
    return id;
  }

  /** Adds a finished function. */
  public void add(FunctionWriter function) {
    function.writeTo(functions);
  }

  /**
   * Returns the module, with {@code main} as its entry point and workgroups of {@code invocations}
   * along x.
   */
  public int[] finish(int main, int invocations) {
    WordList module = new WordList();
    module.append(new int[] {Spv.SpvMagicNumber, VERSION, 0, nextId, 0}, 5);
    capabilities.forEach(
        capability -> module.instruction(Spv.SpvOpCapability, new int[] {capability}));
    extensions.forEach(
        extension -> module.instruction(Spv.SpvOpExtension, WordList.string(extension)));
    module.instruction(Spv.SpvOpExtInstImport, new int[] {glsl}, WordList.string("GLSL.std.450"));
    boolean physical = capabilities.contains(Spv.SpvCapabilityPhysicalStorageBufferAddresses);
    module.instruction(
        Spv.SpvOpMemoryModel,
        new int[] {
          physical ? Spv.SpvAddressingModelPhysicalStorageBuffer64 : Spv.SpvAddressingModelLogical,
          Spv.SpvMemoryModelGLSL450
        });
    int[] entry =
        IntStream.concat(
                Arrays.stream(WordList.string("main")), inputs.stream().mapToInt(Integer::intValue))
            .toArray();
    module.instruction(
        Spv.SpvOpEntryPoint, new int[] {Spv.SpvExecutionModelGLCompute, main}, entry);
    module.instruction(
        Spv.SpvOpExecutionMode, new int[] {main, Spv.SpvExecutionModeLocalSize, invocations, 1, 1});
    List.of(names, decorations, globals, functions).forEach(module::append);
    return module.toArray();
  }

  private static List<Integer> key(int opcode, int type, int[] operands) {
    List<Integer> key = new ArrayList<>(operands.length + 2);
    key.add(opcode);
    key.add(type);
    for (int operand : operands) {
      key.add(operand);
    }
    return key;
  }
}
