package dev.gpudiff.harness.device.container;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.exception.NotFoundException;
import dev.gpudiff.harness.host.ClassPath;
import dev.gpudiff.harness.host.Threads;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.testcontainers.DockerClientFactory;

/**
 * The relay's entry point. {@code IMAGE} alone prints that image's id. {@code IMAGE PASSTHROUGH
 * CLASS-PATH ARGUMENT...} runs the image's {@code java} with the arguments.
 */
public final class RelayMain {
  private static final Duration REMOVAL_LIMIT = Duration.ofSeconds(20);

  private RelayMain() {}

  /** Runs a relay. What went wrong, if anything, is the last line of standard error. */
  public static void main(String[] arguments) {
    if (ClassPath.runsAnew(RelayMain.class.getName(), arguments)) {
      return;
    }
    // A logging library on the class path must not write among the worker's replies.
    PrintStream out = System.out;
    System.setOut(System.err);
    ProcessHandle.current()
        .parent()
        .ifPresent(harness -> harness.onExit().thenRun(() -> System.exit(1)));
    try {
      if (arguments.length == 1) {
        out.println(imageId(arguments[0]));
        System.exit(0);
      }
      relay(List.of(arguments), out);
    } catch (RuntimeException e) {
      System.err.println(rootCause(e).getMessage());
      System.exit(1);
    }
  }

  private static String imageId(String image) {
    try {
      return String.valueOf(engine().inspectImageCmd(image).exec().getId());
    } catch (NotFoundException e) {
      throw new IllegalArgumentException(
          "the engine has no image " + image + "; build or pull it first");
    }
  }

  private static DockerClient engine() {
    if (!DockerClientFactory.instance().isDockerAvailable()) {
      throw new IllegalStateException(
          "no container engine answers; start Docker, or name podman's socket in DOCKER_HOST");
    }
    return DockerClientFactory.instance().client();
  }

  private static void relay(List<String> arguments, PrintStream out) {
    WorkerContainer container =
        new WorkerContainer(
            engine(),
            arguments.get(0),
            Passthrough.valueOf(arguments.get(1)),
            arguments.get(2),
            arguments.subList(3, arguments.size()));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> removeInTime(container)));
    int exitCode = container.run(System.in, out, System.err);
    removeInTime(container);
    // Testcontainers' own hook would now search the engine for what is already gone.
    Runtime.getRuntime().halt(exitCode);
  }

  /** An engine that has stopped answering must not keep the relay alive. */
  private static void removeInTime(WorkerContainer container) {
    Runnable giveUp =
        () -> {
          LockSupport.parkNanos(REMOVAL_LIMIT.toNanos());
          Runtime.getRuntime().halt(1);
        };
    Threads.daemon("removal limit", giveUp).start();
    container.remove();
  }

  private static Throwable rootCause(Throwable error) {
    return error.getCause() == null ? error : rootCause(error.getCause());
  }
}
