package dev.gpudiff.recompiler.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Op;
import java.util.concurrent.atomic.AtomicInteger;
import org.testng.annotations.Test;

/** The pass stays linear when its rewrites are refused. */
public class RedundantValuesTest {
  @Test
  public void refusedRepeatIsAskedAboutOnceHoweverManyCameBefore() {
    Graph graph = new Graph();
    Builder ir = new Builder(graph, graph.newBlock("entry").nodes(), 0);
    for (int count = 0; count < 100; count++) {
      ir.numbered(Op.PARAMETER, 0);
    }
    AtomicInteger questions = new AtomicInteger();

    RedundantValues.run(graph, new Rewrites(rule -> questions.incrementAndGet() > 0, 0));

    assertThat(questions).hasValue(99);
    assertThat(graph.nodes()).hasSize(100);
  }
}
