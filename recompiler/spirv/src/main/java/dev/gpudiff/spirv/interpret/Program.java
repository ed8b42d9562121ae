package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.util.spvc.Spv;

/** A translated module. It holds for each specialization that gives its arrays the same lengths. */
final class Program {
  private static final int LONGEST_ARRAY = 1 << 24;

  /** The variables that the launch gives a value or a memory, each with its registers. */
  final Map<Statement, Value> variables = new LinkedHashMap<>();

  final Routine entry;

  /** Start each invocation's own variables. */
  final List<Runnable> prologue = new ArrayList<>();

  private final Code code;
  private final Machine machine;
  private final List<Runnable> constants = new ArrayList<>();
  private final List<Value> constantValues = new ArrayList<>();
  private final List<Value> lengths = new ArrayList<>();
  private final Map<Integer, List<Type>> pointees = new HashMap<>();
  private final List<Statement> workgroupSources;
  private Map<Integer, Integer> specialization;
  private int grain = 2;

  Program(Code code, Map<Integer, Integer> specialization) {
    this.code = code;
    this.specialization = specialization;
    machine = code.machine;
    Pointers pointers = new Pointers(code);
    Translator translator = new Translator(code, pointers);
    List<Statement> all = code.module.statements();
    int firstFunction = code.module.all(Spv.SpvOpFunction).findFirst().orElseThrow().position();
    machine.active = new int[] {0};
    for (Statement each : all.subList(0, firstFunction)) {
      if (each.is(Spv.SpvOpVariable)) {
        variable(each, pointers);
      } else if (each.type() != 0 && !each.is(Spv.SpvOpExtInst)) {
        constant(each, translator);
      } else if (each.type() == 0 && each.id() != 0 && !each.is(Spv.SpvOpExtInstImport)) {
        code.declare(type(each));
      } else if (each.is(Spv.SpvOpTypeForwardPointer)) {
        Statement pointer = code.module.definition(each.operand(0));
        code.declare(new Type(pointer, 1, Long.SIZE, pointee(pointer), 0));
      } else if (each.is(Spv.SpvOpDecorationGroup)) {
        throw new NotInterpreted("decoration groups");
      }
    }
    workgroupSources =
        all.subList(0, firstFunction).stream().filter(this::isWorkgroupSize).toList();
    translator.translate(all.subList(firstFunction, all.size()));
    entry =
        translator.routine(
            code.module.all(Spv.SpvOpEntryPoint).findFirst().orElseThrow().operand(1));
  }

  int registers() {
    return code.registers();
  }

  /** Returns the logarithm of the size of its smallest number. */
  int grain() {
    return grain;
  }

  /** Works the constants out in lane 0, and returns the lengths that they give its arrays. */
  List<Long> specialize(Map<Integer, Integer> values) {
    specialization = values;
    machine.active = new int[] {0};
    machine.spend((long) constants.size() * Machine.OVERHEAD);
    constants.forEach(Runnable::run);
    return lengths.stream().map(this::inFirstLane).toList();
  }

  /** Gives every lane the constants; with {@code all} false, only those that have changed. */
  void spreadConstants(boolean all) {
    for (Value value : constantValues) {
      for (int register : value.registers()) {
        long[] lanes = machine.registers[register];
        if (all || lanes[0] != lanes[lanes.length - 1]) {
          Arrays.fill(lanes, lanes[0]);
        }
      }
    }
  }

  /** A constant that is decorated as the built-in outranks the execution mode. */
  List<Long> workgroup() {
    List<Long> size = List.of();
    for (Statement each : workgroupSources) {
      if (each.is(Spv.SpvOpExecutionMode)) {
        size = Arrays.stream(each.operandsFrom(2)).asLongStream().boxed().toList();
      } else {
        int[] ids = each.operandsFrom(each.is(Spv.SpvOpExecutionModeId) ? 2 : 0);
        size = Arrays.stream(ids).mapToObj(id -> inFirstLane(code.value(id))).toList();
      }
    }
    return size;
  }

  private boolean isWorkgroupSize(Statement each) {
    return each.is(Spv.SpvOpExecutionMode) && each.operand(1) == Spv.SpvExecutionModeLocalSize
        || each.is(Spv.SpvOpExecutionModeId) && each.operand(1) == Spv.SpvExecutionModeLocalSizeId
        || code.annotations.of(each.id(), Spv.SpvDecorationBuiltIn).orElse(-1)
                == Spv.SpvBuiltInWorkgroupSize
            && each.operands().length == 3;
  }

  private long inFirstLane(Value value) {
    return machine.registers[value.at(0)][0];
  }

  private void variable(Statement variable, Pointers pointers) {
    int storage = variable.operand(0);
    if (storage == Spv.SpvStorageClassPrivate) {
      pointers.own(variable);
    } else if (storage == Spv.SpvStorageClassInput) {
      variables.put(variable, pointers.own(variable));
    } else {
      code.define(variable, code.fresh(code.type(variable.type())));
      variables.put(variable, code.value(variable.id()));
    }
    prologue.addAll(code.take());
  }

  private void constant(Statement each, Translator translator) {
    Type type = code.type(each.type());
    switch (each.opcode()) {
      case Spv.SpvOpConstant, Spv.SpvOpSpecConstant ->
          literal(each, Translator.literal(each, 0, type));
      case Spv.SpvOpConstantTrue, Spv.SpvOpSpecConstantTrue -> literal(each, 1);
      case Spv.SpvOpConstantFalse, Spv.SpvOpSpecConstantFalse, Spv.SpvOpConstantNull ->
          literal(each, 0);
      case Spv.SpvOpSpecConstantOp ->
          translator.instruction(
              new Statement(
                  each.position(), each.operand(0), each.type(), each.id(), each.operandsFrom(1)));
      default -> translator.instruction(each);
    }
    List<Runnable> steps = code.take();
    machine.reserve(code.registers(), 2);
    steps.forEach(Runnable::run);
    constants.addAll(steps);
    constantValues.add(code.value(each.id()));
  }

  private void literal(Statement constant, long bits) {
    Value value = code.fresh(code.type(constant.type()));
    int id = code.annotations.of(constant.id(), Spv.SpvDecorationSpecId).orElse(-1);
    code.define(constant, value);
    code.emit(
        () -> {
          Integer given = id < 0 ? null : specialization.get(id);
          for (int register : value.registers()) {
            machine.fill(register, given == null ? bits : Integer.toUnsignedLong(given));
          }
        });
  }

  private Type type(Statement declared) {
    return switch (declared.opcode()) {
      case Spv.SpvOpTypeVoid, Spv.SpvOpTypeFunction -> new Type(declared, 0, 0, List.of(), 0);
      case Spv.SpvOpTypeBool -> new Type(declared, 1, 1, List.of(), 0);
      case Spv.SpvOpTypeInt, Spv.SpvOpTypeFloat -> {
        grain = Math.min(grain, Integer.numberOfTrailingZeros(declared.operand(0) / Byte.SIZE));
        yield new Type(declared, 1, declared.operand(0), List.of(), 0);
      }
      case Spv.SpvOpTypeVector, Spv.SpvOpTypeMatrix -> repeated(declared, declared.operand(1));
      case Spv.SpvOpTypeRuntimeArray -> repeated(declared, 0);
      case Spv.SpvOpTypeArray -> {
        lengths.add(code.operand(declared, 1));
        long length = inFirstLane(code.operand(declared, 1));
        if (length < 1 || length > LONGEST_ARRAY) {
          throw new Machine.Halt();
        }
        yield repeated(declared, (int) length);
      }
      case Spv.SpvOpTypeStruct -> {
        List<Type> members = Arrays.stream(declared.operands()).mapToObj(code::type).toList();
        long scalars = members.stream().mapToLong(Type::scalars).sum();
        yield new Type(declared, capped(scalars), Long.SIZE, members, members.size());
      }
      case Spv.SpvOpTypePointer -> {
        pointee(declared).add(code.type(declared.operand(1)));
        yield new Type(declared, 1, Long.SIZE, pointee(declared), 0);
      }
      default -> new Type(declared, 1, Long.SIZE, List.of(), 0);
    };
  }

  /** A struct may hold a pointer before what that points at is declared. */
  private List<Type> pointee(Statement pointer) {
    return pointees.computeIfAbsent(pointer.id(), id -> new ArrayList<>());
  }

  private Type repeated(Statement declared, int length) {
    Type element = code.type(declared.operand(0));
    int scalars = capped((long) element.scalars() * length);
    return new Type(declared, scalars, element.width(), List.of(element), length);
  }

  private static int capped(long scalars) {
    return (int) Math.min(LONGEST_ARRAY, scalars);
  }
}
