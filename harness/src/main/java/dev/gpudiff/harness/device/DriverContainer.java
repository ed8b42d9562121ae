package dev.gpudiff.harness.device;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.container.Passthrough;
import dev.gpudiff.harness.device.container.Relay;
import dev.gpudiff.harness.job.Sha256;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A container image that holds a driver. Its name is looked up once, so every worker of a run gets
 * the same image even if the tag moves meanwhile.
 */
final class DriverContainer {
  static final String PREFIX = "container:";

  private static final Pattern SYNTAX =
      Pattern.compile(PREFIX + "(\\p{Alnum}[\\w.:/@-]{0,511})(?:,(dri|nvidia))?");
  private static final Pattern ID = Pattern.compile("sha256:\\p{XDigit}{64}");
  private static final int LOOKUP_SECONDS = 60;

  private final String name;
  private final Passthrough passthrough;
  private @Nullable String id;

  private DriverContainer(String name, Passthrough passthrough) {
    this.name = name;
    this.passthrough = passthrough;
  }

  /** Reads {@code container:IMAGE}, which {@code ,dri} or {@code ,nvidia} may follow. */
  static DriverContainer parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    if (!parts.matches() || text.contains("..")) {
      throw new InputException(
          "--driver "
              + text
              + ": give container:IMAGE, or for a GPU container:IMAGE,dri or container:IMAGE,nvidia");
    }
    String gpu = Optional.ofNullable(parts.group(2)).orElse("none");
    return new DriverContainer(parts.group(1), Passthrough.valueOf(gpu.toUpperCase(Locale.ROOT)));
  }

  ProcessBuilder worker(Map<String, String> environment, List<String> javaArguments)
      throws WorkerLost {
    return Relay.running(id(environment), passthrough, environment, javaArguments);
  }

  /** NVIDIA's driver comes from the machine and not from the image, so the id does not fix it. */
  Optional<String> fingerprint(Map<String, String> environment, List<?> facts) throws WorkerLost {
    if (passthrough == Passthrough.NVIDIA) {
      return Optional.empty();
    }
    String kernel = System.getProperty("os.version");
    return Optional.of(
        Sha256.ofLines(List.of(id(environment), passthrough.name(), facts.toString(), kernel)));
  }

  private synchronized String id(Map<String, String> environment) throws WorkerLost {
    if (id == null) {
      id = lookUp(environment);
    }
    return id;
  }

  private String lookUp(Map<String, String> environment) throws WorkerLost {
    try {
      Process relay = Relay.identifying(name, environment).redirectErrorStream(true).start();
      CompletableFuture.delayedExecutor(LOOKUP_SECONDS, TimeUnit.SECONDS)
          .execute(relay.toHandle()::destroyForcibly);
      List<String> lines = relay.inputReader().lines().toList();
      return lines.stream()
          .filter(ID.asMatchPredicate())
          .findFirst()
          .orElseThrow(() -> new WorkerLost(complaint(lines)));
    } catch (IOException e) {
      throw new WorkerLost("cannot start a relay: " + e.getMessage());
    }
  }

  private static String complaint(List<String> lines) {
    if (lines.stream().anyMatch(line -> line.contains("NoClassDefFoundError"))) {
      return "Testcontainers is missing: its jars belong in lib/containers, or on the class path";
    }
    return lines.isEmpty() ? "the container engine does not answer" : lines.get(lines.size() - 1);
  }
}
