package dev.gpudiff.spirv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.lwjgl.util.spvc.Spv;

/**
 * Where a module's values come from when they are only handed on: by copies, phis, Function and
 * Private variables, arguments and returns. A load sees the last store of its own block, if there
 * is one, and otherwise any store to any element of the variable.
 */
public final class ValueFlow {
  private final ModuleIndex module;
  private final Map<Integer, Set<Integer>> sources = new HashMap<>();
  private final Map<Integer, List<Integer>> parameters = new HashMap<>();

  /** For a pointer into a variable that is followed, one that may point into the same. */
  private final Map<Integer, Integer> aliases = new HashMap<>();

  /** Follows the values of a module. */
  public ValueFlow(ModuleIndex module) {
    this.module = module;
    findParameters();
    module.statements().forEach(this::findAliases);
    Map<Integer, Integer> storedInBlock = new HashMap<>();
    int function = 0;
    for (Statement statement : module.statements()) {
      function = statement.is(Spv.SpvOpFunction) ? statement.id() : function;
      followValues(statement, function);
      followMemory(statement, storedInBlock);
    }
  }

  /**
   * Returns the ids that an id may be a copy of; none if it is computed. A variable stands for its
   * contents, and a function for its result.
   */
  public Set<Integer> sources(int id) {
    return sources.getOrDefault(id, Set.of());
  }

  /** Returns the instruction that a value is always a copy of, which may be its own. */
  public Statement origin(int id) {
    Set<Integer> seen = new HashSet<>();
    int current = id;
    while (sources(current).size() == 1 && seen.add(current)) {
      current = sources(current).iterator().next();
    }
    return module.definition(current);
  }

  private void findParameters() {
    List<Integer> current = new ArrayList<>();
    for (Statement statement : module.statements()) {
      if (statement.is(Spv.SpvOpFunction)) {
        current = new ArrayList<>();
        parameters.put(statement.id(), current);
      } else if (statement.is(Spv.SpvOpFunctionParameter)) {
        current.add(statement.id());
      }
    }
  }

  private void findAliases(Statement statement) {
    if (statement.is(Spv.SpvOpFunctionCall)) {
      forEachArgument(statement, this::alias);
    } else if (statement.is(Spv.SpvOpAccessChain)
        || statement.is(Spv.SpvOpInBoundsAccessChain)
        || statement.is(Spv.SpvOpCopyObject)) {
      alias(statement.id(), statement.operand(0));
    }
  }

  private void alias(int pointer, int other) {
    if (isFollowed(pointer) && variable(pointer) != variable(other)) {
      aliases.put(variable(pointer), variable(other));
    }
  }

  private int variable(int pointer) {
    int current = pointer;
    while (aliases.containsKey(current)) {
      current = aliases.get(current);
    }
    return current;
  }

  private boolean isFollowed(int pointer) {
    Statement type = module.definition(module.definition(pointer).type());
    return type.is(Spv.SpvOpTypePointer)
        && (type.operand(0) == Spv.SpvStorageClassFunction
            || type.operand(0) == Spv.SpvStorageClassPrivate);
  }

  private void followValues(Statement statement, int function) {
    switch (statement.opcode()) {
      case Spv.SpvOpCopyObject -> copy(statement.id(), statement.operand(0));
      case Spv.SpvOpReturnValue -> copy(function, statement.operand(0));
      case Spv.SpvOpBitcast -> {
        int width = module.integerWidth(statement.type());
        int operand = statement.operand(0);
        if (width != 0 && width == module.integerWidth(module.definition(operand).type())) {
          copy(statement.id(), operand);
        }
      }
      case Spv.SpvOpPhi -> {
        for (int index = 0; index < statement.operands().length; index += 2) {
          copy(statement.id(), statement.operand(index));
        }
      }
      case Spv.SpvOpFunctionCall -> {
        copy(statement.id(), statement.operand(0));
        forEachArgument(statement, this::copy);
      }
      default -> {}
    }
  }

  private void followMemory(Statement statement, Map<Integer, Integer> storedInBlock) {
    if (statement.is(Spv.SpvOpLoad)) {
      int pointer = statement.operand(0);
      if (isFollowed(pointer)) {
        copy(statement.id(), storedInBlock.getOrDefault(pointer, variable(pointer)));
      }
    } else if (statement.is(Spv.SpvOpVariable)) {
      if (statement.operands().length > 1 && isFollowed(statement.id())) {
        store(statement.id(), statement.operand(1));
      }
    } else if (statement.is(Spv.SpvOpStore) || statement.is(Spv.SpvOpCopyMemory)) {
      int pointer = statement.operand(0);
      if (isFollowed(pointer)) {
        int value = variable(statement.operand(1));
        store(pointer, value);
        storedInBlock.keySet().removeIf(other -> variable(other) == variable(pointer));
        storedInBlock.put(pointer, value);
      }
    } else if (statement.is(Spv.SpvOpLabel) || statement.is(Spv.SpvOpFunctionCall)) {
      storedInBlock.clear();
    }
  }

  private void forEachArgument(Statement call, BiConsumer<Integer, Integer> action) {
    List<Integer> targets = parameters.getOrDefault(call.operand(0), List.of());
    for (int index = 0; index < targets.size(); index++) {
      action.accept(targets.get(index), call.operand(1 + index));
    }
  }

  private void copy(int target, int source) {
    if (!isFollowed(target)) {
      sources.computeIfAbsent(target, key -> new HashSet<>()).add(source);
    }
  }

  private void store(int pointer, int value) {
    sources.computeIfAbsent(variable(pointer), key -> new HashSet<>()).add(value);
  }
}
