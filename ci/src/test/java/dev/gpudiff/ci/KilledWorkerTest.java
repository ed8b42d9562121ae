package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.cli.Main;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.testng.annotations.Test;

/** Runs whose workers are killed from outside. */
public class KilledWorkerTest {
  /** More processor time than a worker takes to start and to be probed. */
  private static final Duration AT_WORK = Duration.ofMillis(1500);

  private static final String SHADER =
      """
      layout(local_size_x = 256) in;
      layout(binding = 0) buffer Data { uint data[256]; };
      void main() {
        uint x = data[gl_LocalInvocationIndex];
        for (uint round = 0; round < 50000; round++) { %s }
        data[gl_LocalInvocationIndex] = x;
      }
      """;

  private record Run(int exitCode, String printed, int kills, List<CaseResult> results) {}

  /** Kills each worker that is at work, by turns with SIGKILL and SIGTERM, up to a number. */
  private static Run run(int mostKills, String... arguments) throws Exception {
    Path folder = Invocation.folder();
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "--no-cache",
                "--out=" + folder.resolve("out")));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("MESA_SHADER_CACHE_DISABLE", "true");
    Process harness = builder.redirectOutput(folder.resolve("printed").toFile()).start();
    Set<ProcessHandle> killed = new HashSet<>();
    try {
      while (!harness.waitFor(50, TimeUnit.MILLISECONDS)) {
        for (ProcessHandle worker : harness.children().toList()) {
          Duration used = worker.info().totalCpuDuration().orElse(Duration.ZERO);
          if (killed.size() < mostKills && used.compareTo(AT_WORK) > 0 && killed.add(worker)) {
            if (killed.size() % 2 == 0) {
              worker.destroy();
            } else {
              worker.destroyForcibly();
            }
          }
        }
      }
    } finally {
      harness.destroyForcibly();
    }
    return new Run(
        harness.exitValue(),
        Files.readString(folder.resolve("printed")),
        killed.size(),
        ResultsJson.read(folder.resolve("out/results.json")).results());
  }

  private static String side(String statement) throws Exception {
    Path folder = Invocation.folder();
    Glsl.compile(SHADER.formatted(statement), "1.1", folder.resolve("shader.spv"));
    return "spv:" + folder;
  }

  @Test
  public void aFewKillsChangeNoVerdict() throws Exception {
    Run run = run(2, "waves/*", "--device=lavapipe", "--base=builtin", "--head=builtin");
    assertThat(run.kills()).as(run.printed()).isPositive();
    assertThat(run.exitCode()).as(run.printed()).isZero();
    assertThat(run.results()).extracting(CaseResult::verdict).containsOnly(Verdict.SAME);
  }

  /** Base has six billion divisions to do, so it never ends before its worker is killed. */
  @Test
  public void aBaseThatIsAlwaysKilledIsNotFixedButUntested() throws Exception {
    Run run =
        run(
            Integer.MAX_VALUE,
            "--device=swiftshader",
            "--timeout=120",
            "--base=" + side("x += round / (x | 1u);".repeat(500)),
            "--head=" + side("x++;"));
    assertThat(run.exitCode()).as(run.printed()).isEqualTo(3);
    assertThat(run.printed()).contains("something outside gpudiff killed 4 workers");
    assertThat(run.results()).extracting(CaseResult::verdict).doesNotContain(Verdict.FIXED);
  }
}
