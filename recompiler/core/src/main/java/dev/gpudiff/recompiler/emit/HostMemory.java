package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.HostAtomic;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Routine;
import dev.gpudiff.recompiler.ir.Storage;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.ir.Update;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * The SPIR-V of host loads, stores and atomics. Their inputs are the place, whether enabled, and
 * the operands.
 */
final class HostMemory {
  private static final int ENABLED = 2;
  private static final int OPERANDS = 3;

  private final Resources resources;
  private final ModuleWriter module;
  private final FunctionWriter function;
  private final Operations operations;

  HostMemory(Resources resources, FunctionWriter function, Operations operations) {
    this.resources = resources;
    this.function = function;
    this.operations = operations;
    module = resources.module();
  }

  int load(Storage storage, int[] in) {
    int pointer = resources.pointer(function, storage, module.uintType(), in[0], in[1]);
    return function.uint(Spv.SpvOpLoad, withAccess(storage, pointer));
  }

  int store(Node node, int[] in) {
    Storage storage = node.detail(Storage.class);
    function.when(
        writes(in[ENABLED]),
        () ->
            function.statement(
                Spv.SpvOpStore,
                withAccess(
                    storage,
                    resources.pointer(function, storage, module.uintType(), in[0], in[1]),
                    in[OPERANDS])));
    return 0;
  }

  @SuppressWarnings("ReturnValueIgnored") // An atomic with no result drops the old value.
  int atomic(Node node, int[] in) {
    HostAtomic atomic = node.detail(HostAtomic.class);
    boolean wide = node.type() == Type.TUPLE;
    int type = wide ? resources.longType() : module.uintType();
    int[] operands = Arrays.copyOfRange(in, OPERANDS, in.length);
    IntSupplier update =
        () -> {
          int pointer = resources.pointer(function, atomic.storage(), type, in[0], in[1]);
          int scope =
              atomic.storage() == Storage.SHARED ? Spv.SpvScopeWorkgroup : Spv.SpvScopeDevice;
          return update(atomic.update(), type, pointer, scope, operands);
        };
    if (node.type() == Type.NONE) {
      function.when(writes(in[ENABLED]), update::getAsInt);
      return 0;
    }
    int old = function.whenOrZero(writes(in[ENABLED]), type, update);
    return wide ? operations.tuple(dwords(old, type)) : old;
  }

  /** Appends an atomic on any pointer, and returns the old value. */
  int update(Update update, int type, int pointer, int scope, int[] operands) {
    int scopeId = module.uint(scope);
    return update instanceof Update.Computed computed
        ? retried(computed.routine(), type, pointer, scopeId, operands)
        : direct((Update.Native) update, pointer, scopeId, operands);
  }

  private int direct(Update.Native update, int pointer, int scope, int[] operands) {
    int opcode =
        switch (update) {
          case COMPARE_SWAP -> Spv.SpvOpAtomicCompareExchange;
          case SWAP -> Spv.SpvOpAtomicExchange;
          case ADD -> Spv.SpvOpAtomicIAdd;
          case SUB -> Spv.SpvOpAtomicISub;
          case MIN_S -> Spv.SpvOpAtomicSMin;
          case MIN_U -> Spv.SpvOpAtomicUMin;
          case MAX_S -> Spv.SpvOpAtomicSMax;
          case MAX_U -> Spv.SpvOpAtomicUMax;
          case AND -> Spv.SpvOpAtomicAnd;
          case OR -> Spv.SpvOpAtomicOr;
          case XOR -> Spv.SpvOpAtomicXor;
        };
    return update == Update.Native.COMPARE_SWAP
        ? compareSwap(module.uintType(), pointer, scope, operands[0], operands[1])
        : function.uint(opcode, pointer, scope, module.uint(0), operands[0]);
  }

  /** Guesses the old value, and tries again with what memory really held. */
  private int retried(Routine routine, int type, int pointer, int scope, int[] operands) {
    boolean wide = type != module.uintType();
    if (wide) {
      module.require(Spv.SpvCapabilityInt64Atomics);
    }
    int seen = function.variable(type);
    int failed = function.variable(module.boolType());
    function.store(seen, module.zero(type));
    operations.repeat(
        () -> {
          int guess = function.load(type, seen);
          int updated =
              operations.call(
                  routine,
                  IntStream.concat(Arrays.stream(dwords(guess, type)), Arrays.stream(operands))
                      .toArray());
          if (wide) {
            updated =
                function.value(
                    Spv.SpvOpBitcast,
                    type,
                    function.value(
                        Spv.SpvOpVectorShuffle, module.uintVectorType(2), updated, updated, 0, 1));
          }
          int old = compareSwap(type, pointer, scope, updated, guess);
          function.store(seen, old);
          function.store(failed, function.bool(Spv.SpvOpINotEqual, old, guess));
        },
        () -> function.load(module.boolType(), failed));
    return function.load(type, seen);
  }

  private int compareSwap(int type, int pointer, int scope, int value, int comparand) {
    return function.value(
        Spv.SpvOpAtomicCompareExchange,
        type,
        pointer,
        scope,
        module.uint(0),
        module.uint(0),
        value,
        comparand);
  }

  private int[] dwords(int value, int type) {
    if (type == module.uintType()) {
      return new int[] {value};
    }
    int vector = function.value(Spv.SpvOpBitcast, module.uintVectorType(2), value);
    return IntStream.of(0, 1)
        .map(part -> function.uint(Spv.SpvOpCompositeExtract, vector, part))
        .toArray();
  }

  /** Returns whether an enabled write is this invocation's to make, and not a spare's. */
  int writes(int enabled) {
    LaneMapping mapping = resources.mapping();
    if (!mapping.hasSpares()) {
      return enabled;
    }
    int invocation =
        resources.builtIn(function, Spv.SpvBuiltInSubgroupLocalInvocationId, module.uintType());
    return function.bool(
        Spv.SpvOpLogicalAnd,
        enabled,
        function.bool(Spv.SpvOpULessThan, invocation, module.uint(mapping.waveSize())));
  }

  /** A bare device address has no variable to declare coherent, so its accesses are volatile. */
  private static int[] withAccess(Storage storage, int... operands) {
    IntStream access =
        storage == Storage.DEVICE
            ? IntStream.of(Spv.SpvMemoryAccessVolatileMask | Spv.SpvMemoryAccessAlignedMask, 4)
            : IntStream.empty();
    return IntStream.concat(Arrays.stream(operands), access).toArray();
  }
}
