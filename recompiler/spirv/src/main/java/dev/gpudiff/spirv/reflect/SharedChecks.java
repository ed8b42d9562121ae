package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.reflect.GuardedModule.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.lwjgl.util.spvc.Spv;

/**
 * Finds loads of shared memory that nothing has written, which holds what an earlier dispatch left
 * there. It is filled with a mark first, and a load that meets the mark gives 3.
 */
final class SharedChecks {
  /** Marks are finite floats too, and unlike anything in made-up data. */
  private static final int MARK = 0x4d2b4e17;

  private static final int SHORT_MARK = 0x7b17;

  /** Zero would hide a store of zero that is missing, and a large number would swamp a sum. */
  private static final int STAND_IN = 3;

  private static final int HALF_STAND_IN = 0x4200;

  /** Of an array that is loaded whole, only so many elements are tested. */
  private static final int TESTED_ELEMENTS = 16;

  /** One index of an access chain: a struct's member, or every element of an array. */
  private record Step(boolean isMember, int number) {}

  private final FrozenModule module;
  private final ModuleEditor editor;
  private final EntryWrapper entry;
  private final EventLog log;

  /** Variables with an explicit layout overlap, and may have types that have no constants. */
  private final boolean applies;

  SharedChecks(FrozenModule module, ModuleEditor editor, EntryWrapper entry, EventLog log) {
    this.module = module;
    this.editor = editor;
    this.entry = entry;
    this.log = log;
    applies = !module.has(Spv.SpvCapabilityWorkgroupMemoryExplicitLayoutKHR);
  }

  /** Returns whether an access gives a value from shared memory. */
  boolean appliesTo(Statement access) {
    return applies
        && access.id() != 0
        && module.definition(editor.typeOf(access.operand(0))).operand(0)
            == Spv.SpvStorageClassWorkgroup;
  }

  /** Emits the test of a value, and returns the value to go on with. */
  int tested(int value, Statement type, Event event) {
    if (isNumeric(type)) {
      return testedNumbers(value, type, event);
    }
    int whole = value;
    for (int i = 0; i < count(type) && (isStruct(type) || i < TESTED_ELEMENTS); i++) {
      Statement member = module.definition(type.operand(isStruct(type) ? i : 0));
      int part = editor.emit(Spv.SpvOpCompositeExtract, member.id(), value, i);
      whole =
          editor.emit(Spv.SpvOpCompositeInsert, type.id(), tested(part, member, event), whole, i);
    }
    return whole;
  }

  private int testedNumbers(int value, Statement type, Event event) {
    Statement scalar = scalar(type);
    boolean isFloat = scalar.is(Spv.SpvOpTypeFloat);
    int bool = editor.type(Spv.SpvOpTypeBool);
    boolean isVector = type.is(Spv.SpvOpTypeVector);
    int unmarked =
        editor.emit(
            isFloat ? Spv.SpvOpFUnordNotEqual : Spv.SpvOpINotEqual,
            isVector ? editor.type(Spv.SpvOpTypeVector, bool, type.operand(1)) : bool,
            value,
            mark(type));
    log.noteUnless(isVector ? editor.bool(Spv.SpvOpAll, unmarked) : unmarked, event);
    long bits =
        !isFloat
            ? STAND_IN
            : switch (scalar.operand(0)) {
              case Double.SIZE -> Double.doubleToLongBits(STAND_IN);
              case Float.SIZE -> Float.floatToIntBits(STAND_IN);
              default -> HALF_STAND_IN;
            };
    return editor.emit(Spv.SpvOpSelect, type.id(), unmarked, value, constant(type, bits));
  }

  /** Emits the marking of every shared variable, in which all invocations share. */
  void fill() {
    List<Statement> variables =
        module.usedVariables().stream()
            .filter(each -> applies && each.operand(0) == Spv.SpvStorageClassWorkgroup)
            .filter(each -> each.operands().length == 1)
            .toList();
    if (variables.isEmpty()) {
      return;
    }
    int first = invocationIndex();
    variables.forEach(each -> fill(each.id(), module.pointee(each.id()), List.of(), first));
    int semantics =
        Spv.SpvMemorySemanticsAcquireReleaseMask | Spv.SpvMemorySemanticsWorkgroupMemoryMask;
    if (hasVulkanModel()) {
      semantics |= Spv.SpvMemorySemanticsMakeAvailableMask | Spv.SpvMemorySemanticsMakeVisibleMask;
    }
    int scope = editor.constant(Spv.SpvScopeWorkgroup);
    editor.append(Spv.SpvOpControlBarrier, scope, scope, editor.constant(semantics));
  }

  private void fill(int variable, Statement type, List<Step> path, int first) {
    if (isNumeric(type)) {
      int places =
          path.stream()
              .mapToInt(step -> step.isMember() ? 1 : step.number())
              .reduce(1, (a, b) -> a * b);
      repeat(first, places, place -> store(variable, type, path, place));
      return;
    }
    for (int i = 0; i < (isStruct(type) ? count(type) : Math.min(1, count(type))); i++) {
      List<Step> longer = new ArrayList<>(path);
      longer.add(new Step(isStruct(type), isStruct(type) ? i : count(type)));
      fill(variable, module.definition(type.operand(i)), longer, first);
    }
  }

  private void store(int variable, Statement type, List<Step> path, int place) {
    int[] chain = new int[1 + path.size()];
    chain[0] = variable;
    int rest = place;
    for (int i = path.size(); i > 0; i--) {
      Step step = path.get(i - 1);
      chain[i] = editor.constant(step.number());
      if (!step.isMember()) {
        int length = chain[i];
        chain[i] = editor.uint(Spv.SpvOpUMod, rest, length);
        rest = editor.uint(Spv.SpvOpUDiv, rest, length);
      }
    }
    int pointerType = editor.type(Spv.SpvOpTypePointer, Spv.SpvStorageClassWorkgroup, type.id());
    editor.append(
        Spv.SpvOpStore,
        editor.emit(Spv.SpvOpAccessChain, pointerType, chain),
        mark(type),
        hasVulkanModel() ? Spv.SpvMemoryAccessNonPrivatePointerMask : 0);
  }

  /** Emits a loop in which the workgroup takes each number below a bound once. */
  private void repeat(int first, int bound, IntConsumer body) {
    int invocations = module.workgroup().stream().reduce(1, (a, b) -> a * b);
    int before = editor.newId();
    int header = editor.newId();
    int round = editor.newId();
    int next = editor.newId();
    int after = editor.newId();
    editor.append(Spv.SpvOpBranch, before);
    editor.append(Spv.SpvOpLabel, before);
    editor.append(Spv.SpvOpBranch, header);
    editor.append(Spv.SpvOpLabel, header);
    int place = editor.uint(Spv.SpvOpPhi, first, before, next, round);
    int goesOn = editor.bool(Spv.SpvOpULessThan, place, editor.constant(bound));
    editor.append(Spv.SpvOpLoopMerge, after, round, Spv.SpvLoopControlDontUnrollMask);
    editor.append(Spv.SpvOpBranchConditional, goesOn, round, after);
    editor.append(Spv.SpvOpLabel, round);
    body.accept(place);
    log.countRound();
    editor.append(Spv.SpvOpIAdd, editor.uintType(), next, place, editor.constant(invocations));
    editor.append(Spv.SpvOpBranch, header);
    editor.append(Spv.SpvOpLabel, after);
  }

  private int invocationIndex() {
    int input = Spv.SpvStorageClassInput;
    int builtIn = Spv.SpvBuiltInLocalInvocationIndex;
    int variable =
        module
            .index()
            .all(Spv.SpvOpVariable)
            .map(Statement::id)
            .filter(
                id -> module.annotations().of(id, Spv.SpvDecorationBuiltIn).orElse(-1) == builtIn)
            .findFirst()
            .orElse(0);
    int type = variable == 0 ? editor.uintType() : module.pointee(variable).id();
    if (variable == 0) {
      variable =
          editor.declare(Spv.SpvOpVariable, editor.type(Spv.SpvOpTypePointer, input, type), input);
      editor.annotate(Spv.SpvOpDecorate, variable, Spv.SpvDecorationBuiltIn, builtIn);
    }
    int index = editor.emit(Spv.SpvOpLoad, type, entry.use(variable, input));
    return editor.uint(Spv.SpvOpIAdd, index, editor.constant(0));
  }

  private boolean hasVulkanModel() {
    return module.has(Spv.SpvCapabilityVulkanMemoryModel);
  }

  private int mark(Statement type) {
    return constant(
        type,
        scalar(type).operand(0) == Short.SIZE ? SHORT_MARK : (long) MARK << Integer.SIZE | MARK);
  }

  private int constant(Statement type, long bits) {
    if (type.is(Spv.SpvOpTypeVector)) {
      int[] components = new int[type.operand(1)];
      Arrays.fill(components, constant(scalar(type), bits));
      return editor.value(Spv.SpvOpConstantComposite, type.id(), components);
    }
    int[] words = {(int) bits, (int) (bits >>> Integer.SIZE)};
    return editor.value(
        Spv.SpvOpConstant, type.id(), Arrays.copyOf(words, type.operand(0) == Long.SIZE ? 2 : 1));
  }

  /** A byte or a Boolean has no value to spare for a mark. */
  private boolean isNumeric(Statement type) {
    Statement scalar = scalar(type);
    return (scalar.is(Spv.SpvOpTypeInt) || scalar.is(Spv.SpvOpTypeFloat))
        && scalar.operand(0) >= Short.SIZE;
  }

  private Statement scalar(Statement type) {
    return type.is(Spv.SpvOpTypeVector) ? module.definition(type.operand(0)) : type;
  }

  private static boolean isStruct(Statement type) {
    return type.is(Spv.SpvOpTypeStruct);
  }

  /** Returns how many members, elements or columns a type has. */
  private int count(Statement type) {
    return switch (type.opcode()) {
      case Spv.SpvOpTypeStruct -> type.operands().length;
      case Spv.SpvOpTypeArray -> module.size(type.operand(1));
      case Spv.SpvOpTypeMatrix -> type.operand(1);
      default -> 0;
    };
  }
}
