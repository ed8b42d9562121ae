package dev.gpudiff.harness.device;

import static dev.gpudiff.harness.device.VulkanDeviceTest.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.results.DeviceInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Workers that die, hang, chatter, or lose their harness. */
public class WorkerLossTest {
  /** Runs a task once a dispatch that starts now is under way. */
  static final Executor SOON = CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS);

  static ProcessBuilder java(Class<?> main, String... arguments) {
    Stream<String> start =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    return new ProcessBuilder(Stream.concat(start, Stream.of(arguments)).toList());
  }

  private static Driver lavapipe(Map<String, String> environment) {
    return new Driver("test", environment, Optional.empty());
  }

  private static Device openLavapipeAs(DeviceInfo.Kind kind, Driver driver) throws WorkerLost {
    return openLavapipeAs(kind, driver, new GpuGuard(new ResetPace(Duration.ZERO)));
  }

  private static Device openLavapipeAs(DeviceInfo.Kind kind, Driver driver, GpuGuard guard)
      throws WorkerLost {
    Worker worker = new Worker(driver, false);
    List<String> drivers =
        worker.adapters().stream().map(each -> DriverNames.describe(each).driver()).toList();
    assertThat(drivers).as("run ci/setup").contains(SoftwareDevices.LAVAPIPE);
    DeviceInfo info = new DeviceInfo("test", "", kind, "", "", "", "", 0, 0, "");
    return VulkanDevice.open(
        info,
        driver,
        worker,
        drivers.indexOf(SoftwareDevices.LAVAPIPE),
        DeviceOptions.DEFAULTS,
        guard);
  }

  @Test
  public void theThirdLossRetiresHardware() throws WorkerLost {
    try (Device device = openLavapipeAs(DeviceInfo.Kind.REAL, lavapipe(Map.of()))) {
      for (int loss = 1; loss <= 3; loss++) {
        assertThat(output(device.dispatch(Shaders.job(Shaders.DOUBLES)))).startsWith(42);
        assertThat(device.retirement()).isEmpty();
        assertThat(device.dispatch(Shaders.job(Shaders.CRASHES)).toString())
            .contains("Crashed", "SIGSEGV");
      }
      assertThat(device.retirement()).isPresent();
      assertThat(device.dispatch(Shaders.job(Shaders.DOUBLES)))
          .isInstanceOf(Ending.Unavailable.class);
    }
  }

  @DataProvider
  Object[] culprits() {
    return new Object[] {
      Shaders.job(Shaders.CRASHES), Shaders.job(Arrays.copyOf(Shaders.DOUBLES, 5))
    };
  }

  @Test(dataProvider = "culprits")
  public void jobsShareAGpusProcessYetACrashLandsOnItsOwn(Job culprit) throws WorkerLost {
    long others = ProcessHandle.current().children().count();
    try (Device device = openLavapipeAs(DeviceInfo.Kind.REAL, lavapipe(Map.of()))) {
      assertThat(Threads.map(distinctJobs(0), 8, device::dispatch))
          .allSatisfy(ending -> assertThat(output(ending)).startsWith(42));
      assertThat(ProcessHandle.current().children().count()).isEqualTo(others + 1);

      List<Job> jobs = new ArrayList<>(distinctJobs(100));
      jobs.add(6, culprit);
      List<Ending> endings = new ArrayList<>(Threads.map(jobs, 8, device::dispatch));

      assertThat(endings.remove(6)).isInstanceOf(Ending.Crashed.class);
      assertThat(endings).allSatisfy(ending -> assertThat(output(ending)).startsWith(42));
      assertThat(device.retirement()).isEmpty();
    }
  }

  /** A constant that the module does not use gives each a pipeline of its own. */
  private static List<Job> distinctJobs(int first) {
    return IntStream.range(first, first + 16)
        .mapToObj(
            value ->
                Job.onOneBuffer(
                    new Shader(Shaders.DOUBLES, Map.of(0, value), 0), Dwords.toBytes(21, 0)))
        .toList();
  }

  @Test
  public void aGpusLossesAddUpOverAllThatRunsOnIt() throws WorkerLost {
    GpuGuard guard = new GpuGuard(new ResetPace(Duration.ZERO));
    Driver driver = lavapipe(Map.of());
    try (Device own = openLavapipeAs(DeviceInfo.Kind.REAL, driver, guard);
        Device simulated =
            SimulatedDevice.open(
                new SimulatedDevice.Plan("radv", List.of()),
                openLavapipeAs(DeviceInfo.Kind.REAL, driver, guard))) {
      assertThat(simulated.usesGpu()).isTrue();
      for (Device device : List.of(simulated, own, simulated)) {
        assertThat(device.dispatch(Shaders.job(Shaders.CRASHES)))
            .isInstanceOf(Ending.Crashed.class);
      }
      assertThat(own.retirement()).isPresent();
      assertThat(own.dispatch(Shaders.job(Shaders.DOUBLES))).isInstanceOf(Ending.Unavailable.class);
    }
  }

  @Test
  public void afterThreeResetsNoGpuRunsUntilTheFirstIsOld() {
    Duration window = Duration.ofMillis(300);
    ResetPace pace = new ResetPace(window);
    long start = System.nanoTime();
    for (int reset = 1; reset <= 3; reset++) {
      pace.noteReset();
    }
    pace.awaitRoom();
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(window);
  }

  @Test
  public void pipelinesThatCannotBeCreatedDoNotRetireHardware() throws WorkerLost {
    int[] headerAlone = Arrays.copyOf(Shaders.DOUBLES, 5);
    try (Device device = openLavapipeAs(DeviceInfo.Kind.REAL, lavapipe(Map.of()))) {
      for (int failure = 1; failure <= 3; failure++) {
        assertThat(device.dispatch(Shaders.job(headerAlone))).isInstanceOf(Ending.Crashed.class);
      }
      assertThat(device.retirement()).isEmpty();
      assertThat(output(device.dispatch(Shaders.job(Shaders.DOUBLES)))).startsWith(42);
    }
  }

  /** A worker that is stopped beforehand is sure to die with the order to compile unanswered. */
  @Test(dataProvider = "signals")
  public void aKillFromOutsideCostsNeitherTheJobNorTheGpu(String signal) throws WorkerLost {
    List<ProcessHandle> others = ProcessHandle.current().children().toList();
    try (Device device = openLavapipeAs(DeviceInfo.Kind.REAL, lavapipe(Map.of()))) {
      for (int kill = 1; kill <= 3; kill++) {
        ProcessHandle worker =
            ProcessHandle.current()
                .children()
                .filter(child -> !others.contains(child))
                .findAny()
                .orElseThrow();
        send("STOP", worker);
        CompletableFuture<Void> killed =
            CompletableFuture.runAsync(
                () -> {
                  send(signal, worker);
                  send("CONT", worker);
                },
                SOON);
        assertThat(output(device.dispatch(Shaders.job(Shaders.DOUBLES)))).startsWith(42);
        killed.join();
        assertThat(worker.isAlive()).isFalse();
      }
      assertThat(device.retirement()).isEmpty();
    }
  }

  private static void send(String signal, ProcessHandle child) {
    try {
      new ProcessBuilder("sh", "-c", "kill -" + signal + " " + child.pid()).start().onExit().join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  public void whatAWorkerPrintsCannotSpoilItsReplies() throws WorkerLost {
    // The runtime's native code now prints to standard output, before the greeting and after it.
    Driver noisy = lavapipe(Map.of("JAVA_TOOL_OPTIONS", "-verbose:class"));
    try (Device device = openLavapipeAs(DeviceInfo.Kind.SOFTWARE, noisy)) {
      assertThat(output(device.dispatch(Shaders.job(Shaders.DOUBLES)))).startsWith(42);
    }
  }

  @DataProvider
  Object[] signals() {
    return new Object[] {"KILL", "TERM"};
  }

  /** Java treats TERM as it does Ctrl-C, which a process started in the background ignores. */
  @Test(dataProvider = "signals")
  public void aHungWorkerDoesNotOutliveItsHarness(String signal) throws Exception {
    Process harness =
        java(HangingHarness.class).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    List<ProcessHandle> workers = List.of();
    try {
      assertThat(harness.inputReader().readLine()).isEqualTo("hanging");
      workers = harness.descendants().toList();
      assertThat(workers).isNotEmpty();
      send(signal, harness.toHandle());
      harness.waitFor();
      long deadline = System.nanoTime() + Duration.ofSeconds(10).toNanos();
      while (workers.stream().anyMatch(WorkerLossTest::runs) && System.nanoTime() < deadline) {
        Thread.sleep(50);
      }
      assertThat(workers).noneMatch(WorkerLossTest::runs);
    } finally {
      harness.destroyForcibly();
      workers.forEach(ProcessHandle::destroyForcibly);
    }
  }

  /** A process that has ended but is not yet reaped has no command. */
  private static boolean runs(ProcessHandle process) {
    return process.info().command().isPresent();
  }

  /** Starts a shader that never ends, and says so. */
  static final class HangingHarness {
    public static void main(String[] arguments) {
      Device device =
          SoftwareDevices.open(DeviceOptions.DEFAULTS, SoftwareDevices.SWIFTSHADER)
              .devices()
              .get(0);
      Job endless = Shaders.job(Shaders.SPINS);
      SOON.execute(() -> System.out.println("hanging"));
      device.dispatch(endless);
    }
  }
}
