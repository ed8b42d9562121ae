package dev.gpudiff.harness.side.search;

import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/** Guesses how many instructions a driver compiles, once it has inlined and unrolled a module. */
final class CompileCost {
  /** The rounds that a loop is taken to have, if it asks to be unrolled. */
  private static final int UNROLLED_ROUNDS = 4;

  private final ModuleIndex module;
  private final Map<Integer, Double> byFunction = new HashMap<>();

  private CompileCost(ModuleIndex module) {
    this.module = module;
  }

  static double of(ModuleIndex module) {
    return new CompileCost(module)
        .ofFunction(module.all(Spv.SpvOpEntryPoint).findFirst().orElseThrow().operand(1));
  }

  /** Vulkan allows no recursion. */
  private double ofFunction(int function) {
    Double known = byFunction.get(function);
    if (known != null) {
      return known;
    }
    Set<Integer> unrolledUntil = new HashSet<>();
    double cost = 0;
    int at = module.definition(function).position();
    for (; !module.statements().get(at).is(Spv.SpvOpFunctionEnd); at++) {
      Statement each = module.statements().get(at);
      if (each.is(Spv.SpvOpLabel)) {
        unrolledUntil.remove(each.operand(0));
      } else if (each.is(Spv.SpvOpLoopMerge)
          && (each.operand(2) & Spv.SpvLoopControlUnrollMask) != 0) {
        unrolledUntil.add(each.operand(0));
      }
      cost +=
          Math.pow(UNROLLED_ROUNDS, unrolledUntil.size())
              * (each.is(Spv.SpvOpFunctionCall) ? ofFunction(each.operand(0)) : 1);
    }
    byFunction.put(function, cost);
    return cost;
  }
}
