package dev.gpudiff.recompiler.emit;

import dev.gpudiff.protocol.Layout;
import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.ImageCall;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Routine;
import dev.gpudiff.recompiler.ir.Storage;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * The SPIR-V of the nodes that are the same wherever they stand: all but phis and the wave's own.
 */
final class Operations {
  /** Instructions of GLSL.std.450. */
  static final int U_MIN = 38;

  private static final int U_MAX = 41;

  private static final int FIND_LSB = 73;
  private static final int FIND_U_MSB = 75;

  private final Resources resources;
  private final ModuleWriter module;
  private final Map<Routine, Integer> routines;
  private final FunctionWriter function;
  private final HostMemory memory;

  /**
   * Writes into a function; {@code routines} holds the ids of those that the module already has.
   */
  Operations(Resources resources, Map<Routine, Integer> routines, FunctionWriter function) {
    this.resources = resources;
    this.routines = routines;
    this.function = function;
    module = resources.module();
    memory = new HostMemory(resources, function, this);
  }

  /** Appends a node whose inputs have these ids, and returns its id, or 0 if it has no value. */
  int emit(Node node, int[] in) {
    int type = resources.type(node.type());
    return switch (node.op()) {
      case COPY -> in[0];
      case PARAMETER -> function.load(type, resources.parameter(node.immediate()));
      case MUL_HIGH_U -> highHalf(Spv.SpvOpUMulExtended, in);
      case MUL_HIGH_S -> highHalf(Spv.SpvOpSMulExtended, in);
      case LOWEST_BIT -> function.extended(FIND_LSB, type, in);
      case HIGHEST_BIT -> function.extended(FIND_U_MSB, type, in);
      case MIN_U -> function.extended(U_MIN, type, in);
      case MAX_U -> function.extended(U_MAX, type, in);
      case MIN_S -> firstIf(Spv.SpvOpSLessThan, in);
      case MAX_S -> firstIf(Spv.SpvOpSGreaterThan, in);
      case HOST_FLOAT ->
          new HostFloats(resources, function).emit(node.detail(HostFloat.class), type, in);
      case CALL -> call(node.detail(Routine.class), in);
      case PART -> function.uint(Spv.SpvOpCompositeExtract, in[0], node.immediate());
      case HOST_LOAD -> memory.load(node.detail(Storage.class), in);
      case HOST_STORE -> memory.store(node, in);
      case HOST_ATOMIC -> memory.atomic(node, in);
      case IMAGE_READ, IMAGE_WRITE ->
          new HostImages(resources, function, memory, node.detail(ImageCall.class), in).emit();
      case RAISE -> raise(in[0]);
      case FENCE -> fence();
      default -> function.value(opcode(node.op()), type, in);
    };
  }

  /** Sets status bits. */
  int raise(int bits) {
    function.store(
        resources.status(),
        function.uint(
            Spv.SpvOpBitwiseOr, function.load(module.uintType(), resources.status()), bits));
    return 0;
  }

  /** Appends a loop that runs once, and again while a condition holds. */
  void repeat(Runnable body, IntSupplier condition) {
    resources.noteLoop();
    function.repeat(
        () -> {
          body.run();
          return condition.getAsInt();
        });
  }

  /** Returns a number that the driver's compiler cannot know. */
  int opaque(int value) {
    return function.uint(
        Spv.SpvOpIAdd, function.load(module.uintType(), resources.zero()), module.uint(value));
  }

  /** Sets the status bit for a loop that was left early, where a condition holds. */
  void reportCutLoop(int condition) {
    raise(
        function.uint(
            Spv.SpvOpSelect, condition, module.uint(Layout.Status.LOOP_CUT), module.uint(0)));
  }

  /** Appends a loop over the numbers below a count. */
  void count(int count, IntConsumer body) {
    countTo(module.uint(count), body);
  }

  /**
   * Some drivers give all of a shader's loops one budget of rounds, and after it silently leave
   * each loop at its first. Their compilers fold away a test of the loop's own condition after it,
   * so this runs one more loop, of two rounds, and sees whether it got them.
   */
  void checkLoopBudget() {
    int rounds = opaque(2);
    reportCutLoop(function.bool(Spv.SpvOpINotEqual, countTo(rounds, round -> {}), rounds));
  }

  /** Returns how many rounds ran. */
  private int countTo(int count, IntConsumer body) {
    int counter = function.variable(module.uintType());
    function.store(counter, module.uint(0));
    repeat(
        () -> {
          int index = function.load(module.uintType(), counter);
          body.accept(index);
          function.store(counter, function.uint(Spv.SpvOpIAdd, index, module.uint(1)));
        },
        () -> function.bool(Spv.SpvOpULessThan, function.load(module.uintType(), counter), count));
    return function.load(module.uintType(), counter);
  }

  /**
   * Orders the accesses of all of a wave's lanes. A memory barrier is enough for a subgroup that
   * runs in step wherever its control flow is uniform, which ballots and shuffles rely on too.
   */
  int fence() {
    LaneMapping mapping = resources.mapping();
    if (mapping.fencesWait()) {
      barrier(mapping.isDirect() ? Spv.SpvScopeWorkgroup : Spv.SpvScopeSubgroup);
    } else {
      function.statement(
          Spv.SpvOpMemoryBarrier, module.uint(Spv.SpvScopeSubgroup), barrierSemantics());
    }
    return 0;
  }

  /** Waits for a subgroup or a workgroup, and orders its memory accesses. */
  void barrier(int scope) {
    function.statement(
        Spv.SpvOpControlBarrier, module.uint(scope), module.uint(scope), barrierSemantics());
  }

  private int barrierSemantics() {
    return module.uint(
        Spv.SpvMemorySemanticsAcquireReleaseMask
            | Spv.SpvMemorySemanticsUniformMemoryMask
            | Spv.SpvMemorySemanticsWorkgroupMemoryMask
            | (resources.writesImages() ? Spv.SpvMemorySemanticsImageMemoryMask : 0));
  }

  int call(Routine routine, int[] arguments) {
    Integer id = routines.get(routine);
    if (id == null) {
      id = define(routine);
      routines.put(routine, id);
    }
    return function.value(
        Spv.SpvOpFunctionCall,
        resources.type(routine.type()),
        IntStream.concat(IntStream.of(id), Arrays.stream(arguments)).toArray());
  }

  private int define(Routine routine) {
    int type = resources.type(routine.type());
    FunctionWriter callee =
        new FunctionWriter(
            module,
            module.newId(),
            type,
            routine.arguments().stream()
                .mapToInt(argument -> resources.type(argument.type()))
                .toArray());
    Operations operations = new Operations(resources, routines, callee);
    Map<Node, Integer> ids = new HashMap<>();
    routine
        .arguments()
        .forEach(argument -> ids.put(argument, callee.parameter(argument.immediate())));
    ToIntFunction<Node> idOf =
        node ->
            node.isConstant() ? resources.constant(node) : Objects.requireNonNull(ids.get(node));
    routine
        .body()
        .forEach(
            node ->
                ids.put(
                    node, operations.emit(node, node.inputs().stream().mapToInt(idOf).toArray())));
    int[] results = routine.results().stream().mapToInt(idOf).toArray();
    if (results.length == 0) {
      callee.statement(Spv.SpvOpReturn);
    } else {
      callee.statement(
          Spv.SpvOpReturnValue, results.length == 1 ? results[0] : operations.tuple(results));
    }
    module.name(callee.id(), routine.toString());
    module.add(callee);
    return callee.id();
  }

  /** Returns a tuple that starts with these dwords. */
  int tuple(int... dwords) {
    return function.value(
        Spv.SpvOpCompositeConstruct,
        resources.type(Type.TUPLE),
        IntStream.range(0, 4)
            .map(part -> part < dwords.length ? dwords[part] : module.uint(0))
            .toArray());
  }

  /**
   * Stands for SMin and SMax, which SwiftShader takes as unsigned when their operands are constants
   * of an unsigned type.
   */
  private int firstIf(int comparison, int[] in) {
    return function.uint(Spv.SpvOpSelect, function.bool(comparison, in[0], in[1]), in[0], in[1]);
  }

  private int highHalf(int opcode, int[] in) {
    int product =
        function.value(
            opcode, module.type(Spv.SpvOpTypeStruct, module.uintType(), module.uintType()), in);
    return function.uint(Spv.SpvOpCompositeExtract, product, 1);
  }

  private static int opcode(Op op) {
    return switch (op) {
      case ADD -> Spv.SpvOpIAdd;
      case SUB -> Spv.SpvOpISub;
      case MUL -> Spv.SpvOpIMul;
      case DIV_U -> Spv.SpvOpUDiv;
      case AND -> Spv.SpvOpBitwiseAnd;
      case OR -> Spv.SpvOpBitwiseOr;
      case XOR -> Spv.SpvOpBitwiseXor;
      case NOT -> Spv.SpvOpNot;
      case SHL -> Spv.SpvOpShiftLeftLogical;
      case SHR -> Spv.SpvOpShiftRightLogical;
      case SAR -> Spv.SpvOpShiftRightArithmetic;
      case EXTRACT_U -> Spv.SpvOpBitFieldUExtract;
      case EXTRACT_S -> Spv.SpvOpBitFieldSExtract;
      case BIT_COUNT -> Spv.SpvOpBitCount;
      case BIT_REVERSE -> Spv.SpvOpBitReverse;
      case EQ -> Spv.SpvOpIEqual;
      case NE -> Spv.SpvOpINotEqual;
      case LT_U -> Spv.SpvOpULessThan;
      case LE_U -> Spv.SpvOpULessThanEqual;
      case LT_S -> Spv.SpvOpSLessThan;
      case LE_S -> Spv.SpvOpSLessThanEqual;
      case BOOL_AND -> Spv.SpvOpLogicalAnd;
      case BOOL_OR -> Spv.SpvOpLogicalOr;
      case BOOL_XOR -> Spv.SpvOpLogicalNotEqual;
      case BOOL_NOT -> Spv.SpvOpLogicalNot;
      case SELECT -> Spv.SpvOpSelect;
      case AS_FLOAT, AS_BITS -> Spv.SpvOpBitcast;
      default -> throw new IllegalArgumentException(op + " should have been lowered");
    };
  }
}
