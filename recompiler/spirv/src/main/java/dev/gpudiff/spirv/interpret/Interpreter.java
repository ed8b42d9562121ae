package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.spvc.Spv;

/**
 * Runs a valid module with one entry point, for one thread. Floats are rounded after each
 * operation, and subgroups have 32 invocations.
 */
public final class Interpreter {
  private static final int LARGEST_WORKGROUP = 1024;
  private static final int MOST_SHARED_BYTES = 64 << 10;
  private static final int LANES = 128;
  private static final long MOST_CELLS = 1 << 23;
  private static final int STEPS_TO_TRANSLATE = 200;
  private static final int KEPT_PROGRAMS = 8;
  private static final long PUSH_CONSTANTS = -1;
  static final long SHARED = -2;

  private final ModuleIndex module;
  private final Annotations annotations;
  private final Machine machine = new Machine();
  private final BuiltIns builtIns = new BuiltIns();
  private final Map<List<Long>, Program> byLengths = new HashMap<>();
  private @Nullable Program current;
  private boolean hasRun;

  public Interpreter(ModuleIndex module) {
    this.module = module;
    annotations = new Annotations(module);
  }

  /**
   * Runs a launch.
   *
   * @param limit the steps after which it is cut off
   * @throws NotInterpreted if the module is beyond it
   */
  public Trace run(Launch launch, long limit, Chance chance) {
    Trace trace = new Trace();
    machine.trace = trace;
    machine.limit = Long.MAX_VALUE;
    machine.chance = chance;
    try {
      Program program = prepare(launch.specialization());
      machine.limit = trace.steps + limit;
      dispatch(program, launch);
      trace.ended = true;
      hasRun = true;
    } catch (Machine.Halt e) {
      trace.buffers.clear();
    } catch (NotInterpreted e) {
      // What it has run before, only a specialization can have made too large.
      if (!hasRun) {
        throw e;
      }
    }
    return trace;
  }

  private Program prepare(Map<Integer, Integer> specialization) {
    Program last = current;
    current = null;
    Program program = last == null ? null : byLengths.get(last.specialize(specialization));
    if (program == null) {
      machine.spend((long) module.statements().size() * STEPS_TO_TRANSLATE);
      program = new Program(new Code(module, annotations, machine), specialization);
      if (byLengths.size() == KEPT_PROGRAMS) {
        byLengths.clear();
      }
      byLengths.put(program.specialize(specialization), program);
    } else if (program != last) {
      program.specialize(specialization);
    }
    List<Long> size = program.workgroup();
    double volume = (double) size.get(0) * size.get(1) * size.get(2);
    if (volume < 1 || volume > LARGEST_WORKGROUP) {
      throw new Machine.Halt();
    }
    machine.trace.workgroup = size.stream().map(Long::intValue).toList();
    machine.groupSize = (int) volume;
    if ((long) program.registers() * machine.groupSize > MOST_CELLS * 2) {
      throw new Machine.Halt();
    }
    boolean kept = machine.reserve(program.registers(), Math.max(2, lanes(program)));
    if (!kept) {
      program.specialize(specialization);
    }
    program.spreadConstants(!kept || program != last);
    machine.trace.metSpecialFloat = false;
    current = program;
    return program;
  }

  /** Returns how many invocations run at once, which are whole workgroups. */
  private int lanes(Program program) {
    long room = Math.min(LANES, MOST_CELLS / program.registers());
    return (int) Math.max(1, room / machine.groupSize) * machine.groupSize;
  }

  private void dispatch(Program program, Launch launch) {
    machine.memories.clear();
    for (Launch.Buffer buffer : launch.buffers()) {
      byte[] content = buffer.writable() ? buffer.content().clone() : buffer.content();
      machine.trace.buffers.add(content);
      long binding = key(buffer.set(), buffer.binding());
      machine.memories.add(
          new Memory(
              machine, content, binding, buffer.writable(), program.grain(), buffer.extent()));
    }
    machine.memories.add(
        new Memory(machine, launch.pushConstants(), PUSH_CONSTANTS, false, 0, Launch.Extent.NONE));
    List<Integer> groups = launch.groups();
    double all = (double) machine.groupSize * groups.get(0) * groups.get(1) * groups.get(2);
    int most = Memory.MOST_INVOCATIONS / machine.groupSize * machine.groupSize;
    int invocations = (int) Math.min(all, most);
    int lanes = lanes(program);
    int batches = (invocations + lanes - 1) / lanes;
    builtIns.start(groups, machine.trace.workgroup);
    for (int batch = 0; batch < batches; batch++) {
      machine.firstInvocation = lanes * (machine.isContrary() ? batches - 1 - batch : batch);
      int count = Math.min(lanes, invocations - machine.firstInvocation);
      machine.active = IntStream.range(0, count).toArray();
      machine.epochs = new int[count];
      machine.memories.subList(launch.buffers().size() + 1, machine.memories.size()).clear();
      machine.trace.sharedBytes = 0;
      program.variables.forEach(this::start);
      machine.spend((long) (program.prologue.size() + 4 * program.variables.size()) * count);
      program.prologue.forEach(Runnable::run);
      program.entry.run();
    }
    if (all > most) {
      throw new Machine.Halt();
    }
  }

  private void start(Statement variable, Value value) {
    switch (variable.operand(0)) {
      case Spv.SpvStorageClassInput -> {
        int builtIn = annotations.of(variable.id(), Spv.SpvDecorationBuiltIn).orElse(-1);
        for (int i = 0; i < value.size(); i++) {
          builtIns.fill(
              machine.registers[value.at(i)],
              machine.active.length,
              builtIn,
              i,
              machine.firstInvocation);
        }
      }
      case Spv.SpvStorageClassWorkgroup -> share(variable, value);
      case Spv.SpvStorageClassPushConstant -> point(value, PUSH_CONSTANTS);
      default ->
          point(
              value,
              key(
                  annotations.of(variable.id(), Spv.SpvDecorationDescriptorSet).orElse(0),
                  annotations.of(variable.id(), Spv.SpvDecorationBinding).orElse(0)));
    }
  }

  private void share(Statement variable, Value pointer) {
    Type type = pointer.type().member(0);
    machine.trace.sharedBytes += (long) type.scalars() * Integer.BYTES;
    if (machine.trace.sharedBytes > MOST_SHARED_BYTES) {
      throw new Machine.Halt();
    }
    for (int start = 0; start < machine.active.length; start += machine.groupSize) {
      byte[] content = new byte[type.scalars() * Placement.SHARED_UNIT];
      if (variable.operands().length == 1) {
        Arrays.fill(content, (byte) machine.garbage());
      }
      long address = Pointers.to(machine.memories.size());
      Arrays.fill(machine.registers[pointer.at(0)], start, start + machine.groupSize, address);
      machine.memories.add(new Memory(machine, content, SHARED, true, 3, Launch.Extent.NONE));
    }
  }

  /** A sampler has no memory, and neither has what the entry point never uses. */
  private void point(Value pointer, long binding) {
    machine.fill(pointer.at(0), Pointers.STRAY);
    IntStream.range(0, machine.memories.size())
        .filter(index -> machine.memories.get(index).binding() == binding)
        .findFirst()
        .ifPresent(index -> machine.fill(pointer.at(0), Pointers.to(index)));
  }

  static long key(int set, int binding) {
    return (long) set << Integer.SIZE | binding;
  }
}
