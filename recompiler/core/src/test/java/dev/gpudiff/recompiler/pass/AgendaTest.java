package dev.gpudiff.recompiler.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.testng.annotations.Test;

/** No order that an agenda allows alters what a block does. */
public class AgendaTest {
  @Test
  public void nodeWaitsForItsInputsAndEffectsKeepTheirOrder() {
    Graph graph = new Graph();
    Node outside = new Builder(graph, new ArrayList<>(), 0).numbered(Op.PARAMETER, 0);
    List<Node> nodes = new ArrayList<>();
    Builder ir = new Builder(graph, nodes, 0);
    Node value = ir.numbered(Op.PARAMETER, 1);
    Node square = ir.mul(value, value);
    Node effect = ir.op(Op.RAISE, Type.NONE, square);
    Node laterEffect = ir.op(Op.RAISE, Type.NONE, outside);
    Node independent = ir.mul(outside, outside);

    Agenda agenda = new Agenda(nodes);

    assertThat(agenda.first()).containsExactly(value, independent);
    assertThat(agenda.place(independent)).isEmpty();
    assertThat(agenda.place(value)).containsExactly(square);
    assertThat(agenda.place(square)).containsExactly(effect);
    assertThat(agenda.place(effect)).containsExactly(laterEffect);
  }
}
