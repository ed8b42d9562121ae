package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.cli.Main;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Drivers in real containers. */
public class ContainerTest {
  private static final String LAVAPIPE = "container:gpudiff-test:lavapipe";
  private static final String SWIFTSHADER = "container:gpudiff-test:swiftshader";
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private Engine engine;
  private Driver swiftShader;

  @BeforeClass
  void startEngine() throws IOException {
    engine = new Engine();
    swiftShader = engine.driver(SWIFTSHADER);
  }

  @AfterClass
  void stopEngine() throws IOException {
    engine.close();
  }

  @Test
  public void aRunUsesTwoDriversAndLeavesNoContainer() throws IOException {
    Path out = Files.createTempDirectory(Path.of("target"), "containers");
    ProcessBuilder command =
        WorkerLossTest.java(
            Main.class,
            "run",
            "waves/partial-wave32",
            "--driver=" + LAVAPIPE,
            "--driver=" + SWIFTSHADER,
            "--out=" + out);
    command.environment().putAll(engine.environment());
    Process run = command.redirectErrorStream(true).start();
    String printed = run.inputReader().lines().collect(Collectors.joining("\n"));

    assertThat(run.onExit().join().exitValue()).as(printed).isZero();
    assertThat(ResultsJson.read(out.resolve("results.json")).results())
        .extracting(CaseResult::device, CaseResult::verdict)
        .containsExactly(tuple("lavapipe", Verdict.SAME), tuple("swiftshader", Verdict.SAME));
    assertThat(engine.containers()).isEmpty();
  }

  private Worker aboutToSpin() throws WorkerLost {
    Worker worker = new Worker(swiftShader, false);
    worker.open(0);
    Job endless = Shaders.job(Shaders.SPINS);
    worker.load(endless.pipelineKey(), endless, PATIENCE);
    return worker;
  }

  /** A deadline signals the relay just as Ctrl-C does. */
  @Test
  public void aHungContainerHasNoNetworkAndGoesAtItsDeadline() throws Exception {
    try (Worker worker = aboutToSpin()) {
      String container = engine.containers().get(0);
      assertThat(engine.ask("inspect", "--format={{.HostConfig.NetworkMode}}", container))
          .isEqualTo("none");
      assertThatThrownBy(() -> worker.run(Duration.ofMillis(200))).hasMessageContaining("running");
      assertThat(engine.containers()).isEmpty();
    }
  }

  @Test
  public void aHungContainerGoesEvenWhenItsRelayIsKilled() throws Exception {
    try (Worker worker = aboutToSpin()) {
      ProcessHandle relay = ProcessHandle.of(worker.processId()).orElseThrow();
      assertThat(engine.containers()).hasSize(1);
      WorkerLossTest.SOON.execute(relay::destroyForcibly);
      assertThatThrownBy(() -> worker.run(PATIENCE)).hasMessageContaining("died");
    }
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!engine.containers().isEmpty() && System.nanoTime() < deadline) {
      Thread.sleep(300);
    }
    assertThat(engine.containers()).isEmpty();
  }

  @Test
  public void outputsAreCachedByTheImagesIdAndNotByItsName() throws Exception {
    Map<String, String> environment = engine.environment();
    String id = engine.ask("image", "inspect", "--format={{.Id}}", "gpudiff-test:swiftshader");
    var byName = swiftShader.container().orElseThrow().fingerprint(environment, List.of());
    assertThat(byName)
        .isPresent()
        .isEqualTo(DriverContainer.parse("container:" + id).fingerprint(environment, List.of()))
        .isNotEqualTo(DriverContainer.parse(LAVAPIPE).fingerprint(environment, List.of()));
    assertThat(DriverContainer.parse(SWIFTSHADER + ",nvidia").fingerprint(environment, List.of()))
        .isEmpty();
  }

  @Test
  public void aMissingImageIsNamedAndNotPulled() {
    assertThatThrownBy(() -> new Worker(engine.driver("container:gpudiff-test:absent"), false))
        .hasMessage("the engine has no image gpudiff-test:absent; build or pull it first");
  }

  @DataProvider
  Object[] malformed() {
    return new Object[] {"container:", "container:a b", "container:a,gpu", "container:a/../b"};
  }

  @Test(dataProvider = "malformed")
  public void aMalformedNameIsBadInput(String text) {
    assertThatThrownBy(() -> DriverArgument.check(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("container:IMAGE,dri");
  }
}
