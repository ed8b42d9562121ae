package dev.gpudiff.harness.device.container;

import dev.gpudiff.harness.host.Child;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes the commands that start a relay. Unlike a relay, it loads nothing of Testcontainers. */
public final class Relay {
  /** A system property of the relay: which of its environment's variables the worker gets. */
  static final String VARIABLES = "gpudiff.variables";

  private Relay() {}

  /** Returns a command that prints the id of an image that the engine has. */
  public static ProcessBuilder identifying(String image, Map<String, String> environment) {
    return relay(environment, List.of(image));
  }

  /** Returns a command that runs an image's {@code java} on gpudiff's classes. */
  public static ProcessBuilder running(
      String imageId,
      Passthrough passthrough,
      Map<String, String> environment,
      List<String> javaArguments) {
    List<String> arguments =
        new ArrayList<>(
            List.of(imageId, passthrough.name(), System.getProperty("java.class.path")));
    arguments.addAll(javaArguments);
    return relay(environment, arguments);
  }

  private static ProcessBuilder relay(Map<String, String> environment, List<String> arguments) {
    List<String> command =
        Child.java(
            "-Xms16m",
            "--enable-native-access=ALL-UNNAMED",
            "-Dslf4j.internal.verbosity=ERROR",
            "-D" + VARIABLES + "=" + String.join(",", environment.keySet()),
            "-cp",
            System.getProperty("java.class.path") + File.pathSeparator + ownLibraries(),
            Relay.class.getPackageName() + ".RelayMain");
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    // The relay does the reaper's job, which would need an image from a registry, and a network.
    builder.environment().put("TESTCONTAINERS_RYUK_DISABLED", "true");
    builder.environment().put("TESTCONTAINERS_CHECKS_DISABLE", "true");
    return builder;
  }

  /** Testcontainers has a folder of its own beside the jars, off every other class path. */
  private static String ownLibraries() {
    try {
      Path jar = Path.of(Relay.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return jar.resolveSibling("containers") + File.separator + "*";
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
