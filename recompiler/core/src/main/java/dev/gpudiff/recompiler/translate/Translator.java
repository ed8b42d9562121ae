package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Role;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.Traversal;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.TrivialPhis;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Turns a guest program into a graph, block by block, and then joins the blocks' registers with
 * phis.
 */
public final class Translator {
  private static final int MODE_REGISTER = 1;

  private final Environment environment;
  private final Translations translations;
  private final GuestFlow flow;
  private final boolean changesMode;
  private final Graph graph = new Graph();
  private final Map<Block, Registers> translated = new HashMap<>();
  private final Deque<Map.Entry<Block, Registers.Incoming>> unfilled = new ArrayDeque<>();

  private Translator(Environment environment, Translations translations) {
    this.environment = environment;
    this.translations = translations;
    flow = new GuestFlow(environment.program());
    changesMode = flow.instructions().stream().anyMatch(Translator::writesMode);
  }

  /** Returns the program's graph, or throws {@link UnsupportedException}. */
  public static Graph translate(Environment environment, Translations translations) {
    return new Translator(environment, translations).translate();
  }

  private Graph translate() {
    Block entry = graph.newBlock("entry");
    // The entry has one successor, so a wave that may not exist is turned back in the next block.
    Block gate = environment.program().hasPartialWorkgroups() ? graph.newBlock("gate") : entry;
    Map<Integer, Block> blocks = new LinkedHashMap<>();
    for (int offset : Traversal.reversePostorder(List.of(flow.entry()), flow::successors)) {
      blocks.put(offset, graph.newBlock(label(offset)));
    }
    gate.link(Objects.requireNonNull(blocks.get(flow.entry())));
    blocks.forEach(
        (offset, block) ->
            flow.successors(offset)
                .forEach(next -> block.link(Objects.requireNonNull(blocks.get(next)))));

    Registers start = new Registers(graph, entry, unfilled);
    Node exists =
        WaveEntry.fill(environment.request(), new Builder(graph, entry.nodes(), -1), start);
    translated.put(entry, start);
    if (!gate.equals(entry)) {
      entry.link(gate);
      gate.link(graph.newBlock("no_wave"));
      gate.conditions().add(exists);
      Registers passing = new Registers(graph, gate, unfilled);
      passing.continueFrom(start);
      translated.put(gate, passing);
    }
    blocks.forEach(this::translateBlock);
    while (!unfilled.isEmpty()) {
      Map.Entry<Block, Registers.Incoming> next = unfilled.pop();
      int register = next.getValue().register();
      next.getValue()
          .phi()
          .setInputs(
              next.getKey().predecessors().stream()
                  .map(from -> registersOf(from).read(register))
                  .toList());
    }
    TrivialPhis.remove(graph);
    graph.prune();
    return graph;
  }

  private void translateBlock(int offset, Block block) {
    Registers registers = new Registers(graph, block, unfilled);
    if (block.predecessors().size() == 1) {
      registers.continueFrom(registersOf(block.predecessors().get(0)));
    }
    knownMode(block).ifPresent(mode -> registers.write(Registers.MODE, mode));
    translated.put(block, registers);
    Builder ir = new Builder(graph, block.nodes(), -1);
    if (offset == GuestFlow.WILD) {
      ir.op(Op.RAISE, Type.NONE, ir.constant(Layout.Status.WILD_JUMP));
    } else if (offset == GuestFlow.DISPATCH) {
      Pair target =
          new Pair(
              registers.read(Registers.JUMP_TARGET), registers.read(Registers.JUMP_TARGET + 1));
      for (int candidate : flow.successors(offset)) {
        if (candidate != GuestFlow.WILD) {
          block
              .conditions()
              .add(
                  ir.pairs()
                      .eq(
                          target,
                          ir.pairs().constant(environment.program().code().address() + candidate)));
        }
      }
    }
    for (Instruction instruction : flow.body(offset)) {
      Site site =
          new Site(
              environment,
              registers,
              instruction,
              new Builder(graph, block.nodes(), instruction.offset()));
      translations.translate(site);
      transfer(site, block, registers);
    }
  }

  private static void transfer(Site site, Block block, Registers registers) {
    Transfer transfer = Transfer.of(site.instruction());
    if (transfer == Transfer.BARRIER) {
      block.endInBarrier();
    }
    if (transfer == Transfer.BRANCH) {
      Node taken = branch(site);
      if (block.successors().size() > 1) {
        block.conditions().add(taken);
      }
    }
    if (transfer == Transfer.INDIRECT_CALL || transfer == Transfer.INDIRECT_JUMP) {
      registers.write(Registers.JUMP_TARGET, site.read(Role.SRC0, 0));
      registers.write(Registers.JUMP_TARGET + 1, site.read(Role.SRC0, 1));
    }
    if (transfer == Transfer.INDIRECT_CALL || transfer == Transfer.CALL) {
      site.write(Role.DST, site.nextAddress().dwords());
    }
  }

  /** Does what a branch does besides jumping, and returns whether it is taken. */
  private static Node branch(Site site) {
    Builder ir = site.ir();
    return switch (site.instruction().mnemonic()) {
      case "s_subvector_loop_begin" -> SubvectorLoop.begin(site);
      case "s_subvector_loop_end" -> SubvectorLoop.end(site);
      case "s_cbranch_scc0" -> ir.not(site.scc());
      case "s_cbranch_scc1" -> site.scc();
      case "s_cbranch_vccz" -> site.isEmpty(Sgpr.VCC_LO);
      case "s_cbranch_vccnz" -> ir.not(site.isEmpty(Sgpr.VCC_LO));
      case "s_cbranch_execz" -> site.isEmpty(Sgpr.EXEC_LO);
      case "s_cbranch_execnz" -> ir.not(site.isEmpty(Sgpr.EXEC_LO));
      default -> throw new IllegalArgumentException(site.instruction().mnemonic());
    };
  }

  /** Float code is far shorter for a constant mode, so it must be known before the phis are. */
  private Optional<Node> knownMode(Block block) {
    List<Block> sources = changesMode ? block.predecessors() : graph.blocks().subList(0, 1);
    if (!translated.keySet().containsAll(sources)) {
      return Optional.empty();
    }
    List<Node> modes =
        sources.stream().map(from -> registersOf(from).read(Registers.MODE)).distinct().toList();
    return modes.size() == 1 ? Optional.of(modes.get(0)) : Optional.empty();
  }

  private Registers registersOf(Block block) {
    return Objects.requireNonNull(translated.get(block));
  }

  private static boolean writesMode(Instruction instruction) {
    return switch (instruction.mnemonic()) {
      case "s_denorm_mode", "s_round_mode" -> true;
      case "s_setreg_b32", "s_setreg_imm32_b32" ->
          (instruction.field(Field.SIMM16) & 0x3f) == MODE_REGISTER;
      default -> false;
    };
  }

  private static String label(int offset) {
    return offset == GuestFlow.DISPATCH
        ? "dispatch"
        : offset == GuestFlow.WILD ? "wild" : "at_0x" + Integer.toHexString(offset);
  }
}
