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
import org.lwjgl.util.spvc.Spv;

/**
 * Finds the variables whose values can decide when a loop ends, by going backwards from each exit.
 * The order of instructions is ignored, so it errs towards too many.
 */
final class LoopBounds {
  private final FrozenModule module;

  /** What was put into each variable, parameter and function result. */
  private final Map<Integer, List<Integer>> inflows = new HashMap<>();

  /** Merge blocks of loops, and the blocks that only go on to one. */
  private final Set<Integer> exits = new HashSet<>();

  private LoopBounds(FrozenModule module) {
    this.module = module;
  }

  /** Returns ids, among which are those variables. */
  static Set<Integer> sources(FrozenModule module) {
    LoopBounds bounds = new LoopBounds(module);
    bounds.survey();
    return bounds.trace();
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
        default -> {}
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

  private Set<Integer> trace() {
    Deque<Integer> pending = new ArrayDeque<>();
    module
        .index()
        .all(Spv.SpvOpBranchConditional)
        .filter(branch -> exits.contains(branch.operand(1)) || exits.contains(branch.operand(2)))
        .forEach(branch -> pending.add(branch.operand(0)));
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
      case Spv.SpvOpConstant, Spv.SpvOpVariable, Spv.SpvOpFunction, Spv.SpvOpArrayLength ->
          new int[0];
      default -> value.operands();
    };
  }
}
