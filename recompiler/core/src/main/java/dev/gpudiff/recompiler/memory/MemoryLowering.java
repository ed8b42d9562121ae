package dev.gpudiff.recompiler.memory;

import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.Routine;
import dev.gpudiff.recompiler.ir.Storage;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.Aliasing;
import dev.gpudiff.recompiler.pass.PossibleBits;
import dev.gpudiff.recompiler.pass.Rebuild;
import dev.gpudiff.recompiler.pass.Rewrites;
import dev.gpudiff.recompiler.translate.WaveEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Replaces every guest load, store and atomic with a look-up and host accesses. */
public final class MemoryLowering {
  private final MemoryPlan plan;
  private final Map<Node, Node> leaders;
  private final RangeTable table;
  private final PossibleBits bits;
  private final Aliasing aliasing;
  private final Map<Node, Window> spans = new HashMap<>();

  private MemoryLowering(Graph graph, MemoryPlan plan, Rewrites rewrites) {
    this.plan = plan;
    table = new RangeTable(plan);
    leaders = table.allowsSpans() ? SpanReads.leaders(graph, rewrites) : Map.of();
    Program program = plan.request().program();
    // Only alignment is taken from the user data, so modules still serve for other addresses.
    bits = new PossibleBits(graph, program.waveSize(), program.entry().userData());
    aliasing = new Aliasing(graph, program);
  }

  public static void run(Graph graph, MemoryPlan plan, Rewrites rewrites) {
    MemoryLowering lowering = new MemoryLowering(graph, plan, rewrites);
    Rebuild.graph(
        graph,
        (node, ir) ->
            node.detail().orElse(null) instanceof Access access
                ? lowering.lower(node, access, ir.folding())
                : node);
  }

  private Node lower(Node node, Access access, Builder ir) {
    boolean lds = access.space() == Access.Space.LDS;
    Storage storage = lds ? plan.lds() : plan.guest();
    int fault =
        lds ? 0 : node.op() == Op.LOAD ? Layout.Status.LOAD_FAULT : Layout.Status.STORE_FAULT;
    Window window = lds ? inLds(node, access, ir) : inMemory(node, access, ir);
    List<Node> rest = node.inputs().subList(2, node.inputCount());
    int size = access.size();
    if (node.op() == Op.ATOMIC) {
      Window aligned = new Window(ir.and(window.offset(), -size), window.size(), window.base());
      return new HostAccess(ir, storage, size, aligned, rest.get(0), fault)
          .update(access.update().orElseThrow(), node.type(), rest.subList(1, rest.size()));
    }
    boolean aligned = isAligned(node, access, ir);
    Op op = node.op();
    String name =
        (op + "." + storage + ".b" + 8 * size + (aligned ? "" : ".unaligned"))
            .toLowerCase(Locale.ROOT);
    List<Node> arguments = Stream.concat(window.dwords().stream(), rest.stream()).toList();
    Routine routine =
        ir.graph()
            .routine(
                name,
                arguments.stream().map(Node::type).toList(),
                (body, given) -> {
                  HostAccess element =
                      new HostAccess(body, storage, size, Window.of(given), given.get(4), fault);
                  if (op == Op.LOAD) {
                    return List.of(aligned ? element.loadAligned() : element.loadUnaligned());
                  }
                  if (aligned) {
                    element.storeAligned(given.get(5));
                  } else {
                    element.storeUnaligned(given.get(5));
                  }
                  return List.of();
                });
    return ir.node(Op.CALL, routine.type(), 0, routine, arguments);
  }

  /**
   * A stack pointer is aligned, but that cannot be proved once it has been spilled, and unoptimized
   * code is mostly stack slots. So they are taken to be aligned, and the module checks it.
   */
  private boolean isAligned(Node node, Access access, Builder ir) {
    int lowBits = access.size() - 1;
    if (((bits.of(node.input(0)) | access.displacement()) & lowBits) == 0) {
      return true;
    }
    if (!aliasing.isStackSlot(access)) {
      return false;
    }
    Node misaligned = ir.test(ir.add(node.input(0), access.displacement()), lowBits);
    ir.op(
        Op.RAISE,
        Type.NONE,
        ir.select(ir.and(node.input(2), misaligned), Layout.Status.WILD_JUMP, 0));
    return true;
  }

  private Window inLds(Node node, Access access, Builder ir) {
    Request request = plan.request();
    Node base =
        plan.lds() == Storage.SHARED
            ? ir.constant(0)
            : ir.mul(WaveEntry.groupIndex(ir, request.groups()), plan.ldsStride());
    return new Window(
        ir.add(node.input(0), access.displacement()),
        ir.constant(request.program().ldsBytes()),
        ir.pairs().zeroExtend(base));
  }

  private Window inMemory(Node node, Access access, Builder ir) {
    Pair address = Pair.at(node.inputs(), 0);
    int displacement = access.displacement();
    Node leader = leaders.get(node);
    if (leader == null) {
      return table.find(ir, ir.pairs().add(address, displacement), 0);
    }
    Window span =
        spans.computeIfAbsent(
            leader,
            key -> table.find(ir, ir.pairs().add(address, displacement), RangeTable.SPAN_BYTES));
    return span.moved(ir, displacement - leader.detail(Access.class).displacement());
  }
}
