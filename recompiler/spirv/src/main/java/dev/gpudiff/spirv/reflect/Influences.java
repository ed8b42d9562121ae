package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/**
 * Follows values backwards, through variables and calls, to what they are made of. The order of
 * instructions is ignored, so it errs towards too much.
 */
final class Influences {
  /** Of GLSL.std.450: Round; Fract to MatrixInverse; the mixes and Fma; packing; the geometric. */
  private static final Set<Integer> ROUNDING_FUNCTIONS =
      Stream.of(
              IntStream.of(1, 46, 49, 50, 60, 61, 63, 64),
              IntStream.rangeClosed(10, 34),
              IntStream.rangeClosed(54, 58),
              IntStream.rangeClosed(66, 72))
          .flatMap(IntStream::boxed)
          .collect(Collectors.toUnmodifiableSet());

  private final FrozenModule module;

  /** What was put into each variable, parameter and function result. */
  private final Map<Integer, List<Integer>> inflows = new HashMap<>();

  /** Merge blocks of loops, and the blocks that only go on to one. */
  private final Set<Integer> exits = new HashSet<>();

  Influences(FrozenModule module) {
    this.module = module;
    survey();
  }

  /** Returns all that can decide when a loop ends, variables included. */
  Set<Integer> onLoopExits() {
    return onBranchesTo(exits);
  }

  /** Returns all that can decide the rounds of a loop that asks to be unrolled. */
  Set<Integer> onUnrolling() {
    return onBranchesTo(
        module
            .index()
            .all(Spv.SpvOpLoopMerge)
            .filter(loop -> (loop.operand(2) & Spv.SpvLoopControlUnrollMask) != 0)
            .map(loop -> loop.operand(0))
            .collect(Collectors.toSet()));
  }

  private Set<Integer> onBranchesTo(Set<Integer> labels) {
    return trace(
        module
            .index()
            .all(Spv.SpvOpBranchConditional)
            .filter(
                branch -> labels.contains(branch.operand(1)) || labels.contains(branch.operand(2)))
            .map(branch -> branch.operand(0))
            .toList());
  }

  ShaderInterface.Writes writesTo(int variable) {
    if (!inflows.containsKey(variable)) {
      return ShaderInterface.Writes.NONE;
    }
    return trace(List.of(variable)).stream().map(module::definition).anyMatch(this::rounds)
        ? ShaderInterface.Writes.ROUNDED
        : ShaderInterface.Writes.EXACT;
  }

  /** Vulkan fixes neither the direction of rounding nor, for most functions, the last bits. */
  private boolean rounds(Statement value) {
    return switch (value.opcode()) {
      case Spv.SpvOpFAdd,
          Spv.SpvOpFSub,
          Spv.SpvOpFMul,
          Spv.SpvOpFDiv,
          Spv.SpvOpFConvert,
          Spv.SpvOpConvertSToF,
          Spv.SpvOpConvertUToF,
          Spv.SpvOpQuantizeToF16,
          Spv.SpvOpGroupNonUniformFAdd,
          Spv.SpvOpGroupNonUniformFMul ->
          true;
      case Spv.SpvOpExtInst -> ROUNDING_FUNCTIONS.contains(value.operand(1));
      default -> value.opcode() >= Spv.SpvOpFRem && value.opcode() <= Spv.SpvOpDot;
    };
  }

  private void survey() {
    Set<Integer> merges =
        module
            .index()
            .all(Spv.SpvOpLoopMerge)
            .map(loop -> loop.operand(0))
            .collect(Collectors.toSet());
    exits.addAll(merges);
    int function = 0;
    int label = 0;
    for (Statement each : module.index().statements()) {
      switch (each.opcode()) {
        case Spv.SpvOpFunction -> function = each.id();
        case Spv.SpvOpLabel -> label = each.operand(0);
        case Spv.SpvOpStore, Spv.SpvOpCopyMemory ->
            flow(each.operand(1), module.root(each.operand(0)).id());
        case Spv.SpvOpReturnValue -> flow(each.operand(0), function);
        case Spv.SpvOpFunctionCall -> pass(each);
        case Spv.SpvOpBranch -> {
          if (merges.contains(each.operand(0))) {
            exits.add(label);
          }
        }
        default -> {
          if (each.isAtomic() && !each.is(Spv.SpvOpAtomicLoad)) {
            flow(
                each.is(Spv.SpvOpAtomicStore) ? each.operand(3) : each.id(),
                module.root(each.operand(0)).id());
          }
        }
      }
    }
  }

  private void pass(Statement call) {
    List<Statement> statements = module.index().statements();
    Iterator<Statement> parameters =
        statements
            .subList(module.definition(call.operand(0)).position(), statements.size())
            .stream()
            .filter(each -> each.is(Spv.SpvOpFunctionParameter))
            .iterator();
    for (int argument : call.operandsFrom(1)) {
      int parameter = parameters.next().id();
      flow(argument, parameter);
      flow(parameter, argument);
    }
  }

  private void flow(int from, int to) {
    inflows.computeIfAbsent(to, unused -> new ArrayList<>()).add(from);
  }

  private Set<Integer> trace(List<Integer> values) {
    Deque<Integer> pending = new ArrayDeque<>(values);
    Set<Integer> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      int id = pending.remove();
      if (seen.add(id)) {
        pending.addAll(inflows.getOrDefault(id, List.of()));
        Arrays.stream(inputs(module.definition(id))).forEach(pending::add);
      }
    }
    return seen;
  }

  /** An index picks a value and does not make it larger, so it is no input. */
  private static int[] inputs(Statement value) {
    return switch (value.opcode()) {
      case Spv.SpvOpLoad,
          Spv.SpvOpAccessChain,
          Spv.SpvOpInBoundsAccessChain,
          Spv.SpvOpCompositeExtract ->
          new int[] {value.operand(0)};
      case Spv.SpvOpVectorShuffle, Spv.SpvOpCompositeInsert -> Arrays.copyOf(value.operands(), 2);
      case Spv.SpvOpExtInst -> value.operandsFrom(2);
      case Spv.SpvOpSpecConstantOp -> value.operandsFrom(1);
      case Spv.SpvOpConstant,
          Spv.SpvOpSpecConstant,
          Spv.SpvOpVariable,
          Spv.SpvOpFunction,
          Spv.SpvOpArrayLength ->
          new int[0];
      default -> value.operands();
    };
  }
}
