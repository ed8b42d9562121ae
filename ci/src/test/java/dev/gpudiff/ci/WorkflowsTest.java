package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What keeps a fork's code from a token that can write, which actionlint does not look at. */
public class WorkflowsTest {
  @DataProvider
  Object[] workflows() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../.github/workflows"))) {
      return files.toArray();
    }
  }

  private static JsonNode read(Path file) throws IOException {
    Object yaml = new Load(LoadSettings.builder().build()).loadFromString(Files.readString(file));
    return JsonMapper.shared().valueToTree(yaml);
  }

  @Test(dataProvider = "workflows")
  public void aWorkflowEitherRunsAPullRequestsCodeOrWrites(Path file) throws IOException {
    JsonNode workflow = read(file);
    assertThat(file).content().doesNotContain("pull_request_target", "secrets.");
    assertThat(workflow.path("permissions").toString()).isEqualTo("{\"contents\":\"read\"}");
    if (workflow.get("on").toString().contains("\"pull_request\"")) {
      assertThat(workflow.findValues("permissions").toString()).doesNotContain("write");
    } else {
      assertThat(workflow.findValues("ref")).as("a checkout of another branch").isEmpty();
    }
  }

  @Test(dataProvider = "workflows")
  public void noEventsTextIsPastedIntoAShell(Path file) throws IOException {
    assertThat(read(file).findValuesAsString("run")).isNotEmpty().noneMatch(s -> s.contains("${{"));
  }

  @Test(dataProvider = "workflows")
  public void anArtifactThatIsOverwrittenHasAName(Path file) throws IOException {
    assertThat(read(file).findParents("overwrite")).allMatch(inputs -> inputs.has("name"));
  }

  @Test
  public void selfHostedJobsPassThroughTheEnvironmentOfThePlan() throws IOException {
    List<JsonNode> jobs =
        read(Path.of("../.github/workflows/matrix.yml")).findParents("runs-on").stream()
            .filter(job -> job.get("runs-on").toString().contains("self-hosted"))
            .toList();
    assertThat(jobs)
        .extracting(job -> job.path("environment").asString())
        .containsOnly("${{ needs.plan.outputs.environment }}");
  }
}
