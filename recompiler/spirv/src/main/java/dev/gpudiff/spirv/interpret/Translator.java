package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.util.spvc.Spv;

/** Turns instructions into steps, and functions into routines. */
final class Translator {
  private static final int MOST_NOTED_CASES = 32;

  private final Code code;
  private final Pointers pointers;
  private final Map<Integer, Routine> routines = new HashMap<>();

  /** Where each phi's next value waits, since all of a block's phis change at once. */
  private final Map<Integer, Value> incoming = new HashMap<>();

  private int blocks;
  private int edges;

  Translator(Code code, Pointers pointers) {
    this.code = code;
    this.pointers = pointers;
  }

  Routine routine(int function) {
    return Objects.requireNonNull(routines.get(function));
  }

  /** Takes all of a module's functions. */
  void translate(List<Statement> statements) {
    List<List<Statement>> functions = new ArrayList<>();
    for (Statement each : statements) {
      if (each.is(Spv.SpvOpFunction)) {
        functions.add(new ArrayList<>());
        routines.put(each.id(), new Routine(code.machine, code.fresh(code.type(each.type()))));
      }
      List<Statement> function = functions.get(functions.size() - 1);
      function.add(each);
      if (each.is(Spv.SpvOpFunctionParameter)) {
        code.define(each, code.fresh(code.type(each.type())));
        routine(function.get(0).id()).parameters.add(code.value(each.id()));
      }
    }
    functions.forEach(function -> function(routine(function.get(0).id()), function));
  }

  private void function(Routine routine, List<Statement> statements) {
    Map<Integer, Routine.Block> all = new LinkedHashMap<>();
    Routine.Block block = new Routine.Block(0);
    for (Statement each : statements) {
      switch (each.opcode()) {
        case Spv.SpvOpFunction, Spv.SpvOpFunctionParameter, Spv.SpvOpFunctionEnd -> {}
        case Spv.SpvOpLabel -> {
          block = new Routine.Block(blocks++);
          all.put(each.operand(0), block);
        }
        case Spv.SpvOpPhi -> phi(block, each);
        case Spv.SpvOpSelectionMerge -> block.later.add(each.operand(0));
        case Spv.SpvOpLoopMerge -> {
          block.later.addAll(List.of(each.operand(0), each.operand(1)));
          block.isUnrolled = (each.operand(2) & Spv.SpvLoopControlUnrollMask) != 0;
        }
        case Spv.SpvOpBranch,
            Spv.SpvOpBranchConditional,
            Spv.SpvOpSwitch,
            Spv.SpvOpReturn,
            Spv.SpvOpReturnValue,
            Spv.SpvOpUnreachable ->
            end(routine, block, each);
        default -> instruction(each);
      }
    }
    all.forEach(routine::add);
    all.forEach((label, each) -> each.edges.forEach(edge -> feed(routine, label, edge)));
    routine.finish(all.keySet().iterator().next());
  }

  private void phi(Routine.Block block, Statement phi) {
    Type type = code.type(phi.type());
    Value next = code.fresh(type);
    incoming.put(phi.id(), next);
    code.define(phi, code.fresh(type));
    code.copy(code.value(phi.id()), next);
    block.phis.add(phi);
  }

  private void feed(Routine routine, int from, Routine.Edge edge) {
    for (Statement phi : routine.block(edge.label()).phis) {
      for (int i = 0; i < phi.operands().length; i += 2) {
        if (phi.operand(i + 1) == from) {
          code.copy(Objects.requireNonNull(incoming.get(phi.id())), pointers.pass(phi.operand(i)));
        }
      }
    }
    edge.copies().addAll(code.take());
  }

  private void end(Routine routine, Routine.Block block, Statement last) {
    List<Routine.Edge> ways = new ArrayList<>();
    switch (last.opcode()) {
      case Spv.SpvOpBranch -> ways.add(edge(0, last.operand(0)));
      case Spv.SpvOpBranchConditional ->
          ways.addAll(List.of(edge(0, last.operand(2)), edge(1, last.operand(1))));
      case Spv.SpvOpSwitch -> {
        Type type = code.operand(last, 0).type();
        int words = type.width() > Integer.SIZE ? 2 : 1;
        ways.add(edge(0, last.operand(1)));
        for (int at = 2; at < last.operands().length; at += words + 1) {
          ways.add(edge(literal(last, at, type), last.operand(at + words)));
          if (ways.size() <= MOST_NOTED_CASES) {
            Comparisons.approach(code, code.operand(last, 0), literal(last, at, type));
          }
        }
      }
      case Spv.SpvOpReturnValue -> code.copy(routine.result, code.operand(last, 0));
      case Spv.SpvOpUnreachable -> code.emit(() -> code.machine.trace.races++);
      default -> {}
    }
    block.selector = ways.size() > 1 ? code.operand(last, 0).at(0) : 0;
    block.edges = ways;
    block.steps = code.take();
    ways.forEach(way -> block.later.add(way.label()));
  }

  static long literal(Statement statement, int at, Type type) {
    long high = type.width() > Integer.SIZE ? statement.operand(at + 1) : 0;
    return (high << Integer.SIZE | Integer.toUnsignedLong(statement.operand(at))) & type.mask();
  }

  private Routine.Edge edge(long value, int label) {
    return new Routine.Edge(edges++, value, label, new ArrayList<>());
  }

  /** Takes an instruction that neither starts nor ends a block. */
  void instruction(Statement each) {
    switch (each.opcode()) {
      case Spv.SpvOpNop, Spv.SpvOpLine, Spv.SpvOpNoLine, Spv.SpvOpMemoryBarrier -> {}
      case Spv.SpvOpControlBarrier -> {
        boolean ofWorkgroup =
            code.module.constant(each.operand(0)).orElse(0) == Spv.SpvScopeWorkgroup;
        code.emit(() -> code.machine.barrier(ofWorkgroup));
      }
      case Spv.SpvOpVariable -> pointers.own(each);
      case Spv.SpvOpStore -> pointers.store(each.operand(0), code.operand(each, 1));
      case Spv.SpvOpCopyMemory -> pointers.store(each.operand(0), pointers.load(each.operand(1)));
      case Spv.SpvOpImageWrite -> new Images(code, pointers, each).write();
      case Spv.SpvOpAtomicStore -> pointers.atomic(each);
      default -> {
        if (each.id() == 0) {
          throw new NotInterpreted("the instruction with opcode " + each.opcode());
        }
        if (!code.module.isNonSemantic(each)) {
          code.define(each, value(each));
        }
      }
    }
  }

  private Value value(Statement each) {
    return switch (each.opcode()) {
      case Spv.SpvOpLoad -> pointers.load(each.operand(0));
      case Spv.SpvOpAccessChain,
          Spv.SpvOpPtrAccessChain,
          Spv.SpvOpInBoundsAccessChain,
          Spv.SpvOpCopyObject ->
          code.type(each.type()).is(Spv.SpvOpTypePointer)
              ? pointers.chain(each)
              : code.operand(each, 0);
      case Spv.SpvOpArrayLength -> pointers.arrayLength(each);
      case Spv.SpvOpFunctionCall -> call(each);
      case Spv.SpvOpExtInst -> new GlslFunctions(code, pointers, each).translate();
      default -> computed(each);
    };
  }

  private Value computed(Statement each) {
    if (each.isAtomic()) {
      return pointers.atomic(each);
    }
    if (Images.has(each.opcode())) {
      return new Images(code, pointers, each).translate();
    }
    if (Comparisons.has(each.opcode())) {
      return Comparisons.translate(code, each);
    }
    if (Subgroups.has(each.opcode())) {
      return new Subgroups(code, each).translate();
    }
    return new Composites(code)
        .translate(each)
        .or(() -> new Algebra(code).translate(each))
        .orElseGet(() -> new Arithmetic(code, each).translate());
  }

  private Value call(Statement call) {
    Routine callee = routine(call.operand(0));
    for (int i = 0; i < callee.parameters.size(); i++) {
      code.copy(callee.parameters.get(i), pointers.pass(call.operand(i + 1)));
    }
    code.emit(callee::run);
    Value result = code.fresh(callee.result.type());
    code.copy(result, callee.result);
    return result;
  }
}
