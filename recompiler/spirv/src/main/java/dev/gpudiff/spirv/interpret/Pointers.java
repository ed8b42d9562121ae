package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.LongBinaryOperator;
import org.lwjgl.util.spvc.Spv;

/**
 * Variables, and accesses to them. A pointer is a register's number, or a memory's number above an
 * offset. Out of range a load gives 0 and a store vanishes, as in a guarded module.
 */
final class Pointers {
  static final long STRAY = -1;

  private final Code code;
  private final Machine machine;
  private final Map<Integer, Placement> placements = new HashMap<>();

  /** What the pointers lead to that are the same in every run. */
  private final Map<Integer, Value> known = new HashMap<>();

  Pointers(Code code) {
    this.code = code;
    machine = code.machine;
  }

  static long to(int memory) {
    return (long) memory << Integer.SIZE;
  }

  /** Starts a variable that each invocation has for itself, and returns its content. */
  Value own(Statement variable) {
    Value content = code.fresh(code.type(variable.type()).member(0));
    known.put(variable.id(), content);
    code.define(variable, code.fresh(code.type(variable.type())));
    if (variable.operands().length > 1) {
      code.copy(content, code.operand(variable, 1));
    } else if (variable.operand(0) != Spv.SpvStorageClassInput) {
      code.spoil(content);
    }
    return content;
  }

  /** Returns any value. A known pointer gets into its register only now that it is needed. */
  Value pass(int id) {
    Value value = code.value(id);
    Value content = known.get(id);
    if (content != null && content.size() > 0) {
      code.emit(() -> machine.fill(value.at(0), content.at(0)));
    }
    return value;
  }

  private Placement placement(int pointer) {
    return placements.computeIfAbsent(
        pointer, id -> Placement.behind(code.annotations, code.value(id).type()));
  }

  Value chain(Statement chain) {
    Type type = code.type(chain.type());
    Placement at = placement(chain.operand(0));
    Value content = known.get(chain.operand(0));
    int next = 1;
    for (; content != null && next < chain.operands().length; next++) {
      OptionalInt index = constantIndex(chain.operand(next), at);
      if (index.isEmpty()) {
        break;
      }
      content = content.member(index.getAsInt());
      at = at.member(index.getAsInt());
    }
    Value pointer = code.operand(chain, 0);
    if (chain.is(Spv.SpvOpPtrAccessChain)) {
      Value element = code.operand(chain, next++);
      long stride =
          code.annotations
              .of(pointer.type().declared().id(), Spv.SpvDecorationArrayStride)
              .orElse(0);
      pointer =
          code.map(type, pointer, element, (base, i) -> base + element.type().signed(i) * stride);
    }
    if (content != null) {
      pointer = code.fresh(type);
      int register = pointer.at(0);
      Value reached = content;
      if (next == chain.operands().length) {
        known.put(chain.id(), reached);
      } else {
        code.emit(() -> machine.fill(register, reached.at(0)));
      }
    }
    for (int id : chain.operandsFrom(next)) {
      pointer = step(type, pointer, at, id);
      at = at.member(code.module.constant(id).orElse(0));
    }
    placements.put(chain.id(), at);
    return pointer;
  }

  private OptionalInt constantIndex(int id, Placement at) {
    return code.module.constant(id).stream()
        .filter(index -> index >= 0 && index < at.type().length())
        .findFirst();
  }

  private Value step(Type type, Value pointer, Placement at, int index) {
    long length = at.type().length() == 0 ? Integer.MAX_VALUE : at.type().length();
    if (at.isArrayOfResources()) {
      return code.map(type, pointer, code.value(index), this::element);
    }
    if (at.type().is(Spv.SpvOpTypeStruct)) {
      int offset = at.offset(code.module.constant(index).orElseThrow());
      return offset == 0 ? pointer : code.map(type, pointer, base -> moved(base, offset));
    }
    long stride = at.offset(1);
    return code.map(
        type,
        pointer,
        code.value(index),
        (base, i) -> i < 0 || i >= length ? STRAY : moved(base, i * stride));
  }

  private static long moved(long pointer, long bytes) {
    return pointer == STRAY || (int) pointer + bytes > Integer.MAX_VALUE / 2
        ? STRAY
        : pointer + bytes;
  }

  private long element(long first, long index) {
    int start = (int) (first >> Integer.SIZE);
    boolean exists =
        first != STRAY
            && index >= 0
            && index < machine.memories.size() - start
            && machine.memories.get(start + (int) index).binding() == memory(first).binding();
    return exists ? to(start + (int) index) : STRAY;
  }

  Memory memory(long pointer) {
    return machine.memories.get((int) (pointer >> Integer.SIZE));
  }

  Value arrayLength(Statement query) {
    Placement block = placement(query.operand(0));
    int start = block.offset(query.operand(1));
    int stride = Math.max(1, block.member(query.operand(1)).offset(1));
    return code.map(
        code.type(query.type()),
        code.operand(query, 0),
        pointer -> pointer == STRAY ? 0 : Math.max(0, memory(pointer).size() - start) / stride);
  }

  Value load(int pointer) {
    if (code.value(pointer).type().declared().operand(0) == Spv.SpvStorageClassUniformConstant) {
      return code.value(pointer);
    }
    Value out = code.fresh(placement(pointer).type());
    if (known.containsKey(pointer)) {
      code.copy(out, Objects.requireNonNull(known.get(pointer)));
    } else {
      access(pointer, out, false);
    }
    return out;
  }

  void store(int pointer, Value value) {
    if (known.containsKey(pointer)) {
      code.copy(Objects.requireNonNull(known.get(pointer)), value);
    } else {
      access(pointer, value, true);
    }
  }

  private void access(int pointer, Value value, boolean stores) {
    Placement at = placement(pointer);
    access(target(pointer), at.cells(), at.unit(), value, stores);
  }

  /** Loads or stores a value's scalars, behind a pointer whose placement has this unit. */
  void access(Value pointer, List<Placement.Cell> cells, int unit, Value value, boolean stores) {
    int address = pointer.at(0);
    int next = 0;
    for (Placement.Cell cell : cells) {
      int register = value.at(next++);
      code.emit(() -> access(address, cell, unit, register, stores));
    }
  }

  private void access(int address, Placement.Cell cell, int unit, int register, boolean stores) {
    long[] pointers = machine.registers[address];
    long[] values = machine.registers[register];
    boolean isInRegisters = unit == Placement.REGISTER_UNIT;
    long first = pointers[machine.active[0]];
    if (!stores
        && !isInRegisters
        && isInside(first, unit, cell)
        && !memory(first).isWritable()
        && machine.isUniform(address)) {
      machine.trace.course += first * machine.active.length;
      machine.fill(register, memory(first).peek((int) first + cell.offset(), cell.size()));
      return;
    }
    machine.trace.steps += 2L * machine.active.length;
    for (int lane : machine.active) {
      int offset = (int) pointers[lane] + cell.offset();
      machine.trace.course += isInRegisters ? 0 : pointers[lane];
      if (isStray(pointers[lane], unit, cell, stores)) {
        values[lane] = stores ? values[lane] : 0;
      } else if (isInRegisters && stores) {
        machine.registers[offset][lane] = values[lane];
      } else if (isInRegisters) {
        values[lane] = machine.registers[offset][lane];
      } else if (stores) {
        memory(pointers[lane]).store(lane, offset, cell.size(), values[lane], false);
      } else {
        values[lane] = memory(pointers[lane]).load(lane, offset, cell.size());
      }
    }
  }

  private boolean isInside(long pointer, int unit, Placement.Cell cell) {
    return pointer != STRAY
        && (unit == Placement.REGISTER_UNIT
            || (int) pointer + cell.offset() + cell.size() <= memory(pointer).size());
  }

  /** Returns what a pointer leads to. A device address counts only in the buffer that it names. */
  private Value target(int id) {
    Value pointer = code.value(id);
    if (pointer.type().declared().operand(0) != Spv.SpvStorageClassPhysicalStorageBuffer) {
      return pointer;
    }
    return code.map(
        pointer.type(),
        pointer,
        address -> {
          long binding =
              Interpreter.key(ShaderInterface.BY_ADDRESS, DataType.Address.targetOf(address));
          for (int i = 0; i < machine.memories.size() && (int) address >= 0; i++) {
            if (machine.memories.get(i).binding() == binding
                && DataType.Address.targetOf(address) >= 0) {
              return moved(to(i), (int) address);
            }
          }
          return STRAY;
        });
  }

  private boolean isStray(long pointer, int unit, Placement.Cell cell, boolean stores) {
    if (isInside(pointer, unit, cell)) {
      return false;
    }
    machine.trace.strays++;
    machine.trace.lostStore |= stores && unit == 0;
    return true;
  }

  /** Returns the value that was there. Lanes take turns upwards, or downwards by chance. */
  Value atomic(Statement atomic) {
    Placement at = placement(atomic.operand(0));
    Placement.Cell cell = at.cells().get(0);
    Value out = code.fresh(at.type());
    boolean compares = atomic.is(Spv.SpvOpAtomicCompareExchange);
    int address = target(atomic.operand(0)).at(0);
    int given =
        code.operand(atomic, Math.min(compares ? 4 : 3, atomic.operands().length - 1)).at(0);
    int expected = compares ? code.operand(atomic, 5).at(0) : given;
    LongBinaryOperator update = update(atomic.opcode(), at.type());
    code.emit(
        () -> {
          long[][] all = machine.registers;
          int count = machine.active.length;
          for (int i = 0; i < count; i++) {
            int lane = machine.active[machine.isContrary() ? count - 1 - i : i];
            long pointer = all[address][lane];
            long before = 0;
            if (!isStray(pointer, at.unit(), cell, !atomic.is(Spv.SpvOpAtomicLoad))) {
              before = memory(pointer).peek((int) pointer, cell.size());
              long after = update.applyAsLong(before, all[given][lane]) & at.type().mask();
              if (!compares || before == all[expected][lane]) {
                memory(pointer).store(lane, (int) pointer, cell.size(), after, true);
              }
            }
            all[out.at(0)][lane] = before;
          }
        });
    return out;
  }

  private LongBinaryOperator update(int opcode, Type type) {
    return switch (opcode) {
      case Spv.SpvOpAtomicLoad -> (before, given) -> before;
      case Spv.SpvOpAtomicStore, Spv.SpvOpAtomicExchange, Spv.SpvOpAtomicCompareExchange ->
          (before, given) -> given;
      case Spv.SpvOpAtomicIIncrement -> (before, given) -> before + 1;
      case Spv.SpvOpAtomicIDecrement -> (before, given) -> before - 1;
      case Spv.SpvOpAtomicIAdd -> Arithmetic.binary(machine, Spv.SpvOpIAdd, type);
      case Spv.SpvOpAtomicISub -> Arithmetic.binary(machine, Spv.SpvOpISub, type);
      case Spv.SpvOpAtomicAnd -> Arithmetic.binary(machine, Spv.SpvOpBitwiseAnd, type);
      case Spv.SpvOpAtomicOr -> Arithmetic.binary(machine, Spv.SpvOpBitwiseOr, type);
      case Spv.SpvOpAtomicXor -> Arithmetic.binary(machine, Spv.SpvOpBitwiseXor, type);
      case Spv.SpvOpAtomicFAddEXT -> Arithmetic.binary(machine, Spv.SpvOpFAdd, type);
      case Spv.SpvOpAtomicSMin -> GlslFunctions.extreme(machine, "SMin", type);
      case Spv.SpvOpAtomicUMin -> GlslFunctions.extreme(machine, "UMin", type);
      case Spv.SpvOpAtomicSMax -> GlslFunctions.extreme(machine, "SMax", type);
      case Spv.SpvOpAtomicUMax -> GlslFunctions.extreme(machine, "UMax", type);
      default -> throw new NotInterpreted("the atomic with opcode " + opcode);
    };
  }
}
