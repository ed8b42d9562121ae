package dev.gpudiff.harness.recompiled;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** Interprets one invocation of a module, up to each instruction that needs other invocations. */
final class HostInvocation {
  private static final int JUNK = 0x7a5a5a5b;

  private final ParsedModule module;
  private final int[] words;
  private final BiFunction<Integer, int[], int[]> outside;

  /** A value's dwords by id. A pointer is its variable's id and an index. */
  private final int[][] values;

  private final int[][] variables;
  private final Deque<int[]> calls = new ArrayDeque<>();
  private int at = 5;
  private int label;
  private int previousLabel;
  private boolean started;
  private boolean ended;

  /**
   * Takes what gives the storage of an input, buffer or shared variable, from its id and fresh
   * junk.
   */
  HostInvocation(ParsedModule module, BiFunction<Integer, int[], int[]> outside) {
    this.module = module;
    this.outside = outside;
    words = module.words;
    values = new int[words[3]][];
    variables = new int[words[3]][];
  }

  /** Runs until it ends, or is at a barrier or a subgroup operation. */
  void run() {
    while (!ended && !isWaiting()) {
      step();
    }
  }

  boolean hasEnded() {
    return ended;
  }

  int position() {
    return ended ? 0 : at;
  }

  int opcode() {
    return words[at] & 0xffff;
  }

  /** Returns the value of the id in a word of the current instruction. */
  int operand(int word) {
    return values[words[at + word]][0];
  }

  /** Finishes the instruction that it waits at. */
  void resume(int... result) {
    if (result.length > 0) {
      values[words[at + 2]] = result;
    }
    at += words[at] >>> 16;
  }

  private boolean isWaiting() {
    return opcode() == Spv.SpvOpControlBarrier
        || opcode() == Spv.SpvOpMemoryBarrier
        || opcode() == Spv.SpvOpGroupNonUniformBallot
        || opcode() == Spv.SpvOpGroupNonUniformShuffle;
  }

  private void step() {
    int opcode = opcode();
    switch (opcode) {
      case Spv.SpvOpFunction -> {
        at = started ? at + (words[at] >>> 16) : module.declarations[module.main];
        started = true;
      }
      case Spv.SpvOpLabel -> {
        previousLabel = label;
        label = words[at + 1];
        resume();
      }
      case Spv.SpvOpBranch -> at = module.declarations[words[at + 1]];
      case Spv.SpvOpBranchConditional ->
          at = module.declarations[words[at + (operand(1) != 0 ? 2 : 3)]];
      case Spv.SpvOpFunctionCall -> call();
      case Spv.SpvOpReturn, Spv.SpvOpReturnValue ->
          leave(opcode == Spv.SpvOpReturn ? new int[0] : values[words[at + 1]]);
      case Spv.SpvOpStore, Spv.SpvOpAtomicStore -> {
        int[] pointer = values[words[at + 1]];
        int[] value = values[words[at + (opcode == Spv.SpvOpStore ? 2 : 4)]];
        System.arraycopy(value, 0, variables[pointer[0]], pointer[1], value.length);
        resume();
      }
      case Spv.SpvOpSelectionMerge, Spv.SpvOpLoopMerge -> resume();
      case Spv.SpvOpConstant -> resume(words[at + 3]);
      case Spv.SpvOpSpecConstant -> resume(module.specialization(words[at + 2]));
      case Spv.SpvOpConstantTrue -> resume(1);
      case Spv.SpvOpConstantFalse, Spv.SpvOpConstantNull -> resume(0);
      case Spv.SpvOpVariable -> resume(declare(), 0);
      default -> resume(started ? compute(opcode) : new int[0]);
    }
  }

  private int[] compute(int opcode) {
    int length = words[at] >>> 16;
    if (opcode == Spv.SpvOpExtInst) {
      return new int[] {
        ScalarOperations.extended(words[at + 4], operand(5), length > 6 ? operand(6) : 0)
      };
    }
    int[] first = values[words[at + 3]];
    if (opcode >= Spv.SpvOpAtomicExchange && opcode <= Spv.SpvOpAtomicXor) {
      int old = variables[first[0]][first[1]];
      variables[first[0]][first[1]] =
          opcode != Spv.SpvOpAtomicCompareExchange
              ? ScalarOperations.atomic(opcode, old, operand(6))
              : old == operand(8) ? operand(7) : old;
      return new int[] {old};
    }
    return switch (opcode) {
      case Spv.SpvOpCopyObject -> first;
      case Spv.SpvOpPhi ->
          IntStream.iterate(at + 3, pair -> pair < at + length, pair -> pair + 2)
              .filter(pair -> words[pair + 1] == previousLabel)
              .mapToObj(pair -> values[words[pair]])
              .findAny()
              .orElseThrow();
      case Spv.SpvOpLoad ->
          Arrays.copyOfRange(
              variables[first[0]],
              Objects.checkIndex(first[1], variables[first[0]].length),
              first[1] + module.size(words[at + 1], values));
      case Spv.SpvOpAccessChain ->
          new int[] {
            first[0], operand(length - 1) * module.size(module.pointee(words[at + 1]), values)
          };
      case Spv.SpvOpCompositeExtract -> new int[] {first[words[at + 4]]};
      case Spv.SpvOpCompositeConstruct -> IntStream.range(3, length).map(this::operand).toArray();
      case Spv.SpvOpUMulExtended ->
          dwords(Integer.toUnsignedLong(first[0]) * Integer.toUnsignedLong(operand(4)));
      case Spv.SpvOpSMulExtended -> dwords((long) first[0] * operand(4));
      default ->
          new int[] {
            ScalarOperations.core(
                opcode, first[0], length > 4 ? operand(4) : 0, length > 5 ? operand(5) : 0)
          };
    };
  }

  private int declare() {
    int id = words[at + 2];
    int[] storage = new int[module.size(module.pointee(words[at + 1]), values)];
    Arrays.fill(storage, words[at] >>> 16 > 4 ? operand(4) : JUNK);
    boolean own =
        words[at + 3] == Spv.SpvStorageClassFunction || words[at + 3] == Spv.SpvStorageClassPrivate;
    variables[id] = own ? storage : outside.apply(id, storage);
    return id;
  }

  private void call() {
    calls.push(new int[] {at, label});
    int target = module.declarations[words[at + 3]] + 5;
    for (int word = 4; word < words[at] >>> 16; word++, target += 3) {
      values[words[target + 2]] = values[words[at + word]];
    }
    at = target;
  }

  private void leave(int[] result) {
    ended = calls.isEmpty();
    if (!ended) {
      int[] caller = calls.pop();
      at = caller[0];
      label = caller[1];
      resume(result);
    }
  }

  private static int[] dwords(long value) {
    return new int[] {(int) value, (int) (value >>> 32)};
  }
}
