package dev.gpudiff.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.format.CaseSource;
import java.util.List;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** A workload holds few of its cases, however many it has. */
public class WorkloadTest {
  private static List<Workload.Item> items(int count, int mebibytes) {
    String yaml = "memory: {data: {size: %s, fill: %s}}\ncode: s_endpgm";
    List<CaseSource> sources =
        IntStream.range(0, count)
            .<CaseSource>mapToObj(
                index ->
                    new CaseSource.Text("case-" + index, yaml.formatted(mebibytes << 20, index)))
            .toList();
    return Workload.of(sources).items();
  }

  @Test
  public void theRestAreLoadedAgain() {
    List<Workload.Item> items = items(30, 1);

    assertThat(items).filteredOn(item -> item.kept().isPresent()).hasSize(24);
    assertThat(items).allMatch(item -> item.load().hash().equals(item.hash()));
  }

  @Test
  public void aLargeCaseAloneIsLoadedOnce() {
    assertThat(items(1, 32).get(0).kept()).isPresent();
  }
}
