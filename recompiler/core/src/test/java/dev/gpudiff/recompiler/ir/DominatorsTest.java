package dev.gpudiff.recompiler.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.testng.annotations.Test;

/** Dominance is what its definition says, on any graph. */
public class DominatorsTest {
  @Test
  public void blockDominatesThoseThatCannotBeReachedWithoutIt() {
    for (int seed = 0; seed < 300; seed++) {
      Graph graph = randomGraph(new Random(seed));
      Dominators dominators = new Dominators(graph);
      List<Block> blocks = graph.blocks();
      for (Block first : blocks) {
        Set<Block> reached = new HashSet<>();
        visit(blocks.get(0), first, reached);

        assertThat(blocks.stream().filter(second -> dominators.dominates(first, second)))
            .as("what %s dominates, seed %d", first, seed)
            .containsExactlyElementsOf(
                blocks.stream().filter(second -> !reached.contains(second)).toList());
      }
    }
  }

  private static Graph randomGraph(Random random) {
    Graph graph = new Graph();
    int size = 2 + random.nextInt(12);
    graph.newBlock("entry");
    for (int index = 1; index < size; index++) {
      graph.blocks().get(random.nextInt(index)).link(graph.newBlock("b" + index));
    }
    List<Block> blocks = graph.blocks();
    for (int edges = random.nextInt(size); edges > 0; edges--) {
      blocks.get(random.nextInt(size)).link(blocks.get(1 + random.nextInt(size - 1)));
    }
    return graph;
  }

  private static void visit(Block block, Block avoided, Set<Block> reached) {
    if (!block.equals(avoided) && reached.add(block)) {
      block.successors().forEach(next -> visit(next, avoided, reached));
    }
  }
}
