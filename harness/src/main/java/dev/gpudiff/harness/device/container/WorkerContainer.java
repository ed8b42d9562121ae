package dev.gpudiff.harness.device.container;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.exception.DockerException;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.Device;
import com.github.dockerjava.api.model.DeviceRequest;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.LogConfig;
import com.github.dockerjava.api.model.Mount;
import com.github.dockerjava.api.model.MountType;
import java.io.File;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.startupcheck.StartupCheckStrategy;
import org.testcontainers.utility.DockerImageName;

/**
 * One worker's container. It goes in either of two ways: the relay removes it; or, if the relay was
 * killed, the engine closes the worker's input, at which the worker exits and the engine removes
 * it.
 */
final class WorkerContainer {
  /** Marks gpudiff's containers, for a user who looks for them. */
  private static final String LABEL = "dev.gpudiff.worker";

  private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

  private final String name = "gpudiff-" + UUID.randomUUID();
  private final DockerClient engine;
  private final String imageId;
  private final Passthrough passthrough;
  private final List<Mount> classPath;
  private final List<String> javaArguments;
  private boolean removed;

  WorkerContainer(
      DockerClient engine,
      String imageId,
      Passthrough passthrough,
      String classPath,
      List<String> javaArguments) {
    this.engine = engine;
    this.imageId = imageId;
    this.passthrough = passthrough;
    this.classPath = mounts(classPath);
    this.javaArguments = javaArguments;
  }

  /** Runs the worker on these streams until it or its input ends, and returns its exit code. */
  int run(InputStream in, PrintStream out, PrintStream err) {
    Attachment attachment = new Attachment(engine, in, out, err);
    start(attachment);
    return attachment.awaitEnd();
  }

  /** Takes turns with removal, which would miss a container that is still being created. */
  private synchronized void start(Attachment attachment) {
    if (!removed) {
      new Attached(DockerImageName.parse(imageId), attachment)
          .withImagePullPolicy(image -> false)
          .withLabel(LABEL, "true")
          .withStartupCheckStrategy(new NoCheck())
          .withCreateContainerCmdModifier(this::configure)
          .start();
    }
  }

  private void configure(CreateContainerCmd command) {
    List<String> arguments = new ArrayList<>(List.of("-cp"));
    arguments.add(classPath.stream().map(Mount::getTarget).collect(Collectors.joining(":")));
    arguments.addAll(javaArguments);
    List<String> environment = new ArrayList<>(List.of("XDG_RUNTIME_DIR=/tmp"));
    Stream.of(System.getProperty(Relay.VARIABLES, "").split(","))
        .filter(variable -> !variable.isEmpty())
        .forEach(variable -> environment.add(variable + "=" + System.getenv(variable)));
    if (passthrough == Passthrough.NVIDIA) {
      environment.add("NVIDIA_DRIVER_CAPABILITIES=graphics,compute,utility");
    }
    command
        .withImage(imageId)
        .withName(name)
        .withEntrypoint("java")
        .withCmd(arguments)
        .withEnv(environment)
        .withAttachStdin(true)
        .withStdinOpen(true)
        .withStdInOnce(true)
        .withHostConfig(hostConfig(passthrough).withMounts(classPath));
  }

  static HostConfig hostConfig(Passthrough passthrough) {
    HostConfig config =
        HostConfig.newHostConfig()
            .withNetworkMode("none")
            .withAutoRemove(true)
            // The engine would copy every buffer that the worker returns to its log.
            .withLogConfig(new LogConfig(LogConfig.LoggingType.NONE))
            // Under SELinux the jars could be read only after relabelling the user's files.
            .withSecurityOpts(List.of("no-new-privileges", "label=disable"));
    return switch (passthrough) {
      case NONE -> config;
      case DRI -> config.withDevices(new Device("rw", "/dev/dri", "/dev/dri"));
      case NVIDIA ->
          config.withDeviceRequests(
              List.of(
                  new DeviceRequest()
                      .withDriver("nvidia")
                      .withCount(-1)
                      .withCapabilities(List.of(List.of("gpu")))));
    };
  }

  /** A worker needs only gpudiff, LWJGL and Jackson, so the other jars stay outside. */
  private static List<Mount> mounts(String classPath) {
    List<Mount> mounts = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator)) {
      Path path = Path.of(entry).toAbsolutePath().normalize();
      String file = String.valueOf(path.getFileName());
      if (Files.isDirectory(path)
          || Files.exists(path) && file.matches("(gpudiff|lwjgl|jackson).*")) {
        mounts.add(
            new Mount()
                .withType(MountType.BIND)
                .withReadOnly(true)
                .withSource(path.toString())
                .withTarget("/gpudiff/" + mounts.size()));
      }
    }
    return mounts;
  }

  /** Returns once the container is gone. The engine may be removing it at the same time. */
  synchronized void remove() {
    while (!removed) {
      try {
        engine.removeContainerCmd(name).withForce(true).withRemoveVolumes(true).exec();
        removed = true;
      } catch (NotFoundException gone) {
        removed = true;
      } catch (DockerException busy) {
        LockSupport.parkNanos(POLL_INTERVAL.toNanos());
      }
    }
  }

  /** A container that is attached to before it starts, so that none of its output is lost. */
  private static final class Attached extends GenericContainer<Attached> {
    private final Attachment attachment;

    Attached(DockerImageName image, Attachment attachment) {
      super(image);
      this.attachment = attachment;
    }

    @Override
    protected void containerIsCreated(String containerId) {
      attachment.attach(containerId);
    }

    @Override
    protected void waitUntilContainerStarted() {
      attachment.started(getContainerId());
    }
  }

  /** The worker's greeting tells the harness that it has started. */
  private static final class NoCheck extends StartupCheckStrategy {
    @Override
    public StartupStatus checkStartupState(DockerClient client, String containerId) {
      return StartupStatus.SUCCESSFUL;
    }
  }
}
