package dev.gpudiff.recompiler.rule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.PossibleBits;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** No value has a bit that the analysis rules out; the rules' conditions rest on that. */
public class PossibleBitsTest {
  private static final int INSTANCES = 2000;

  @DataProvider
  Object[] operations() {
    return Arrays.stream(Op.values()).filter(Arithmetic::covers).toArray();
  }

  @Test(dataProvider = "operations")
  public void operationSetsOnlyPossibleBits(Op op) {
    Masks masks = new Masks();
    for (int round = 0; round < INSTANCES; round++) {
      Instance instance = new Instance();
      Node[] inputs = inputs(op, instance, masks);
      Node node = instance.ir().op(op, Proof.typeOf(op, inputs), inputs);
      int possible = instance.bits().of(node);

      assertThat(instance.refute(masks, values -> (values.value(node) & ~possible) == 0))
          .as("a bit outside 0x%x", possible)
          .isEmpty();
    }
  }

  @Test
  public void loopCounterKeepsItsAlignmentAndNoMore() {
    Graph graph = new Graph();
    Block loop = graph.newBlock("loop");
    Builder ir = new Builder(graph, loop.nodes(), -1);
    Node counter = graph.newPhi(loop, Type.U32);
    counter.setInputs(List.of(ir.constant(8), ir.add(counter, 4)));

    assertThat(new PossibleBits(graph, 32, List.of()).of(counter)).isEqualTo(~3);
  }

  private static Node[] inputs(Op op, Instance instance, Masks masks) {
    Builder ir = instance.ir();
    IntFunction<Node> within =
        mask -> masks.below(3) == 0 ? ir.constant(mask) : instance.input(Type.U32, mask);
    Supplier<Node> dword = () -> within.apply(masks.next());
    Supplier<Node> bool = () -> instance.input(Type.BOOL, 1);
    int offset = masks.below(32);
    return switch (op) {
      case COPY, NOT, BIT_COUNT, BIT_REVERSE, LOWEST_BIT, HIGHEST_BIT, AS_FLOAT ->
          new Node[] {dword.get()};
      case AS_BITS -> new Node[] {ir.asFloat(dword.get())};
      case SHL, SHR, SAR -> new Node[] {dword.get(), within.apply(offset)};
      case EXTRACT_U, EXTRACT_S ->
          new Node[] {dword.get(), ir.constant(offset), ir.constant(1 + masks.below(32 - offset))};
      case DIV_U -> new Node[] {dword.get(), ir.or(dword.get(), 1 << offset)};
      case BOOL_NOT -> new Node[] {bool.get()};
      case BOOL_AND, BOOL_OR, BOOL_XOR -> new Node[] {bool.get(), bool.get()};
      case SELECT -> new Node[] {bool.get(), dword.get(), dword.get()};
      default -> new Node[] {dword.get(), dword.get()};
    };
  }
}
