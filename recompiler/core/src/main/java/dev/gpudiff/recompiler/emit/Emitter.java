package dev.gpudiff.recompiler.emit;

import dev.gpudiff.protocol.Layout;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Storage;
import dev.gpudiff.recompiler.memory.MemoryPlan;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/**
 * Writes a lowered graph as a module.
 *
 * <p>Guest waves may meet at different barriers, or end while others wait, which a host barrier
 * does not allow. So where waves can diverge the program has just one: a wave runs until it ends or
 * reaches a guest barrier, all meet, and that repeats until every wave has ended.
 */
public final class Emitter {
  private final Resources resources;
  private final ModuleWriter module;
  private final FunctionWriter main;
  private final Operations operations;
  private final BlockEmitter blocks;
  private final Structure structure;
  private final boolean inRounds;
  private final int uint;

  /** The number of the block that the wave runs next. */
  private final int next;

  /** The number of the block that it runs in the next round. */
  private final int resume;

  private Emitter(
      Graph graph, LaneMapping mapping, MemoryPlan plan, List<Layout.BoundImage> images) {
    resources = new Resources(mapping, plan, images.stream().anyMatch(Layout.BoundImage::storage));
    module = resources.module();
    uint = module.uintType();
    main = new FunctionWriter(module, module.newId(), module.voidType());
    operations = new Operations(resources, new HashMap<>(), main);
    blocks = new BlockEmitter(graph, resources, main, operations);
    List<Block> barriers = graph.blocks().stream().filter(Block::endsInBarrier).toList();
    inRounds = mapping.wavesDiverge() && !barriers.isEmpty();
    List<Block> roots =
        Stream.concat(
                Stream.of(graph.blocks().get(0)), inRounds ? barriers.stream() : Stream.empty())
            .map(block -> block.successors().get(0))
            .toList();
    structure =
        new Structure(roots, block -> parks(block) ? List.of() : block.successors(), inRounds);
    next = main.variable(uint);
    resume = inRounds ? main.variable(uint, module.uint(structure.end())) : 0;
  }

  /** Returns the module of a graph whose guest accesses and lane bits have been lowered. */
  public static int[] emit(
      Graph graph, LaneMapping mapping, MemoryPlan plan, List<Layout.BoundImage> images) {
    PhiCopies.insert(graph);
    return new Emitter(graph, mapping, plan, images).emit(graph.blocks().get(0));
  }

  private int[] emit(Block entry) {
    if (!resources.mapping().isDirect()) {
      module.require(Spv.SpvCapabilityGroupNonUniform);
    }
    int prologue = module.newId();
    main.value(Spv.SpvOpFunctionCall, module.voidType(), prologue);
    block(entry);
    if (inRounds) {
      rounds();
    } else {
      structure.parts().forEach(this::part);
    }
    if (resources.hasLoops()) {
      operations.checkLoopBudget();
    }
    int status = main.load(uint, resources.status());
    main.when(
        main.bool(Spv.SpvOpINotEqual, status, module.uint(0)),
        () ->
            main.uint(
                Spv.SpvOpAtomicOr,
                resources.element(main, MemoryPlan.STATUS_BINDING, uint, module.uint(0)),
                module.uint(Spv.SpvScopeDevice),
                module.uint(0),
                status));
    main.statement(Spv.SpvOpReturn);
    module.name(main.id(), "main");
    module.add(main);
    prologue(prologue);
    return module.finish(main.id(), resources.mapping().invocations());
  }

  /**
   * Reads the parameters and clears shared memory. It is written last, when all that it serves is
   * known.
   */
  private void prologue(int id) {
    FunctionWriter function = new FunctionWriter(module, id, module.voidType());
    Operations inside = new Operations(resources, new HashMap<>(), function);
    resources.readParameters(function);
    int dwords = resources.sharedDwords();
    int invocations = resources.mapping().invocations();
    if (dwords > 0) {
      int invocation = resources.builtIn(function, Spv.SpvBuiltInLocalInvocationIndex, uint);
      inside.count(
          (dwords + invocations - 1) / invocations,
          round -> {
            int index =
                function.uint(
                    Spv.SpvOpIAdd,
                    function.uint(Spv.SpvOpIMul, round, module.uint(invocations)),
                    invocation);
            function.when(
                function.bool(Spv.SpvOpULessThan, index, module.uint(dwords)),
                () ->
                    function.store(
                        resources.pointer(function, Storage.SHARED, uint, index, 0),
                        module.uint(0)));
          });
    }
    if (inRounds) {
      function.statement(
          Spv.SpvOpAtomicStore,
          resources.endedInvocations(),
          module.uint(Spv.SpvScopeWorkgroup),
          module.uint(0),
          module.uint(0));
    }
    if (dwords > 0 || inRounds) {
      inside.barrier(Spv.SpvScopeWorkgroup);
    }
    function.statement(Spv.SpvOpReturn);
    module.name(id, "prologue");
    module.add(function);
  }

  private void rounds() {
    int end = module.uint(structure.end());
    int ended = main.variable(uint);
    operations.repeat(
        () -> {
          int wasRunning = main.bool(Spv.SpvOpINotEqual, main.load(uint, next), end);
          structure.parts().forEach(this::part);
          int resumed = main.load(uint, resume);
          main.store(next, resumed);
          main.store(resume, end);
          main.when(
              main.bool(Spv.SpvOpLogicalAnd, wasRunning, main.bool(Spv.SpvOpIEqual, resumed, end)),
              () ->
                  main.uint(
                      Spv.SpvOpAtomicIAdd,
                      resources.endedInvocations(),
                      module.uint(Spv.SpvScopeWorkgroup),
                      module.uint(0),
                      module.uint(1)));
          operations.barrier(Spv.SpvScopeWorkgroup);
          main.store(ended, main.load(uint, resources.endedInvocations()));
          operations.barrier(Spv.SpvScopeWorkgroup);
        },
        () ->
            main.bool(
                Spv.SpvOpULessThan,
                main.load(uint, ended),
                module.uint(resources.mapping().invocations())));
  }

  private void part(Structure.Part part) {
    Runnable inside =
        part.loopBody().isEmpty() ? () -> block(structure.block(part.first())) : () -> loop(part);
    if (part.guarded()) {
      main.when(isIn(part), inside);
    } else {
      inside.run();
    }
  }

  /**
   * The opaque bound and the test after the loop keep compilers from deleting one that never ends.
   */
  private void loop(Structure.Part part) {
    operations.repeat(
        () -> part.loopBody().forEach(this::part),
        () -> isIn(part.first(), operations.opaque(part.size())));
    operations.reportCutLoop(isIn(part));
  }

  private int isIn(Structure.Part part) {
    return part.size() == 1
        ? main.bool(Spv.SpvOpIEqual, main.load(uint, next), module.uint(part.first()))
        : isIn(part.first(), module.uint(part.size()));
  }

  private int isIn(int first, int size) {
    return main.bool(
        Spv.SpvOpULessThan,
        main.uint(Spv.SpvOpISub, main.load(uint, next), module.uint(first)),
        size);
  }

  private void block(Block block) {
    int[] conditions = blocks.emit(block);
    List<Block> successors = block.successors();
    int target =
        module.uint(
            successors.isEmpty()
                ? structure.end()
                : structure.number(successors.get(conditions.length)));
    for (int index = conditions.length - 1; index >= 0; index--) {
      target =
          main.uint(
              Spv.SpvOpSelect,
              conditions[index],
              module.uint(structure.number(successors.get(index))),
              target);
    }
    if (parks(block)) {
      main.store(resume, target);
      target = module.uint(structure.end());
    } else if (block.endsInBarrier()) {
      operations.fence();
    }
    main.store(next, target);
  }

  private boolean parks(Block block) {
    return inRounds && block.endsInBarrier();
  }
}
