package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Scratch;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Evaluator;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Routine;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.Rewrites;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One instruction, translated and then evaluated for a single active lane. Its sources are {@code
 * v[0:1]}, {@code v[2:3]}, {@code v[4:5]} and VCC, and its results {@code v[6:7]} and VCC.
 */
public final class OneLane {
  private static final int RESULT = Registers.VGPR0 + 6;

  private final List<Node> sources = new ArrayList<>();
  private final Block block;
  private final Registers registers;
  private final Evaluator evaluator;
  private final Node vcc;

  /**
   * What the instruction is translated for.
   *
   * @param modeIsKnown whether the translation sees the mode as a constant
   * @param changes those that are switched on
   */
  public record Setting(
      FloatMode mode,
      boolean modeIsKnown,
      Set<DeviceProfile.Feature> features,
      Set<String> changes) {}

  /** Translates a line of assembly. The model stands in for the host's float instructions. */
  public OneLane(Translations translations, String line, Setting setting, Evaluator.Model host) {
    Arch arch = Collections.min(Opcodes.named(line.split(" |_e64|_sdwa", 2)[0]).arches());
    int[] words = new Assembler(arch, 32).assemble(line);
    Graph graph = new Graph();
    block = graph.newBlock("entry");
    registers = new Registers(graph, block, new ArrayDeque<>());
    Builder ir = new Builder(graph, block.nodes(), 0);
    for (int index = 0; index < 6; index++) {
      sources.add(input(graph, Registers.VGPR0 + index));
    }
    vcc = input(graph, Operand.Sgpr.VCC_LO);
    Node mode = input(graph, Registers.MODE);
    if (setting.modeIsKnown()) {
      registers.write(Registers.MODE, ir.constant(setting.mode().bits()));
    }
    registers.write(Operand.Sgpr.EXEC_LO, ir.constant(-1));
    registers.write(RESULT, ir.constant(0));
    registers.write(RESULT + 1, ir.constant(0));
    Instruction instruction = new Decoder(arch, 32).decode(words, 0);
    translations.translate(new Site(environment(arch, words, setting), registers, instruction, ir));
    evaluator =
        new Evaluator(
            graph,
            (node, values) ->
                node.op() == Op.HOST_FLOAT
                    ? host.apply(node, values)
                    : values.applyAsInt(node.input(0)) & 1);
    evaluator.set(mode, setting.mode().bits());
  }

  /** Runs the instruction, and returns {@code v[6:7]}. */
  public long run(long... values) {
    for (int index = 0; index < 2 * values.length; index++) {
      evaluator.set(sources.get(index), (int) (values[index / 2] >>> 32 * index));
    }
    evaluator.run(block.nodes());
    return Integer.toUnsignedLong(read(RESULT)) | (long) read(RESULT + 1) << 32;
  }

  /** Sets the lane's bit of VCC for the runs that follow. */
  public OneLane withVcc(boolean bit) {
    evaluator.set(vcc, bit ? 1 : 0);
    return this;
  }

  /** Returns the lane's bit of VCC after the last run. */
  public boolean vcc() {
    return read(Operand.Sgpr.VCC_LO) != 0;
  }

  /** Returns the nodes that a driver compiles, once it has inlined every routine. */
  public List<Node> inlined() {
    return inlined(block.nodes()).toList();
  }

  private static Stream<Node> inlined(List<Node> nodes) {
    return nodes.stream()
        .flatMap(
            node ->
                node.op() == Op.CALL
                    ? inlined(node.detail(Routine.class).body())
                    : Stream.of(node));
  }

  private int read(int register) {
    return evaluator.value(registers.read(register));
  }

  private Node input(Graph graph, int register) {
    Node phi = graph.newPhi(block, Type.U32);
    registers.write(register, phi);
    return phi;
  }

  private static Environment environment(Arch arch, int[] words, Setting setting) {
    Dim3 one = new Dim3(1, 1, 1);
    EntryState entry = new EntryState(List.of(), List.of(), 1, setting.mode());
    Program program =
        new Program(new Code(arch, words, 0, 0, List.of()), 32, one, 8, 0, Scratch.NONE, entry);
    DeviceProfile device = new DeviceProfile(32, 32, 0, setting.features());
    return new Environment(
        new Request(program, one, List.of(), device),
        new Rewrites(setting.changes()::contains, Integer.MAX_VALUE));
  }
}
