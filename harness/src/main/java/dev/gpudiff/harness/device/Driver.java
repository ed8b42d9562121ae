package dev.gpudiff.harness.device;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.worker.WorkerMain;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A choice of Vulkan driver: how to start a worker that sees it and no other.
 *
 * @param label names it in messages
 * @param environment added to the worker's
 * @param spareLoader used when the system has no Vulkan loader
 * @param container where its workers run, unless on this machine
 */
record Driver(
    String label,
    Map<String, String> environment,
    Optional<Path> spareLoader,
    Optional<DriverContainer> container) {
  private static final String LIBRARIES = "LD_LIBRARY_PATH";
  private static final Map<String, String> USUAL_ENVIRONMENT =
      Map.of(
          // Mesa's layer for ordering devices would talk to the display server.
          "NODEVICE_SELECT", "1",
          // On a laptop, AMD's layer would list only the GPU that it picks for Java, or none.
          "DISABLE_LAYER_AMD_SWITCHABLE_GRAPHICS_1", "1",
          // A layer that stopped repeating itself would let later cases pass.
          "VK_KHRONOS_VALIDATION_DUPLICATE_MESSAGE_LIMIT", "0",
          "VK_LAYER_DUPLICATE_MESSAGE_LIMIT", "0");

  /** A driver on this machine. */
  Driver(String label, Map<String, String> environment, Optional<Path> spareLoader) {
    this(label, environment, spareLoader, Optional.empty());
  }

  /**
   * The driver that a user named: a manifest's path, a build's folder, or {@code container:IMAGE}.
   *
   * @throws InputException if it is none of these
   */
  static Driver named(String text, Optional<Path> spareLoader) {
    if (text.startsWith(DriverContainer.PREFIX)) {
      return new Driver(text, Map.of(), Optional.empty(), Optional.of(DriverContainer.parse(text)));
    }
    Path path = Manifests.checked(text);
    return Files.isDirectory(path) ? ofBuild(path, spareLoader) : of(path, spareLoader);
  }

  /** The drivers of a folder that holds their manifests, and in {@code lib} what they need. */
  static Driver ofBuild(Path folder, Optional<Path> spareLoader) {
    Path whole = folder.toAbsolutePath().normalize();
    String manifests =
        Manifests.in(whole).stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    return of(whole, spareLoader)
        .with("VK_DRIVER_FILES", manifests)
        .with("VK_ICD_FILENAMES", manifests)
        .with(LIBRARIES, whole.resolve("lib").toString());
  }

  /** Whatever the loader finds by itself. */
  static Driver system(Optional<Path> spareLoader) {
    return new Driver("the system's Vulkan drivers", Map.of(), spareLoader);
  }

  /** The driver of one manifest. Loaders before 1.3.207 know only the second variable. */
  static Driver of(Path manifest, Optional<Path> spareLoader) {
    String path = manifest.toAbsolutePath().toString();
    return new Driver(
        String.valueOf(manifest.getFileName()),
        Map.of("VK_DRIVER_FILES", path, "VK_ICD_FILENAMES", path),
        spareLoader);
  }

  /** Returns this driver with one more variable in its workers' environment. */
  Driver with(String variable, String value) {
    Map<String, String> extended = new HashMap<>(environment);
    extended.put(variable, value);
    return new Driver(label, extended, spareLoader, container);
  }

  /** Returns this driver with Mesa's and NVIDIA's shader caches off. */
  Driver withoutShaderCaches() {
    return with("MESA_SHADER_CACHE_DISABLE", "true").with("__GL_SHADER_DISK_CACHE", "0");
  }

  /** Returns a library that its build brings, by a regular expression for the name. */
  Optional<Path> library(String name) {
    return Stream.ofNullable(environment.get(LIBRARIES))
        .flatMap(folder -> Stream.ofNullable(new File(folder).listFiles()))
        .flatMap(Arrays::stream)
        .filter(file -> file.getName().matches(name))
        .map(File::toPath)
        .findFirst();
  }

  /** Returns the command that starts a worker, or for an image the relay that stands for one. */
  ProcessBuilder worker(boolean validate) throws WorkerLost {
    return container.isPresent()
        ? container.get().worker(variables(), javaArguments(validate))
        : localWorker(validate);
  }

  private Map<String, String> variables() {
    Map<String, String> variables = new HashMap<>(USUAL_ENVIRONMENT);
    variables.putAll(environment);
    return variables;
  }

  ProcessBuilder localWorker(boolean validate) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:ErrorFile=" + ProcessBuilder.Redirect.DISCARD.file(),
                "-cp",
                System.getProperty("java.class.path")));
    // A C library works only under the dynamic linker that it came with.
    library("ld-linux.*").ifPresent(linker -> command.add(0, linker.toString()));
    // The launcher's archive of classes holds a worker's too, which an earlier one listed.
    String classArchive = System.getProperty("gpudiff.classArchive");
    if (classArchive != null) {
      command.addAll(List.of("-Xlog:disable", "-XX:SharedArchiveFile=" + classArchive));
    }
    String classList = System.getProperty("gpudiff.classList");
    if (classList != null) {
      command.add("-XX:DumpLoadedClassList=" + classList);
    }
    command.addAll(javaArguments(validate));
    ProcessBuilder builder = new ProcessBuilder(command);
    // Mesa 25.0 to 25.2 keeps lavapipe's memory in a file there, and crashes if this is unset.
    if (builder.environment().getOrDefault("XDG_RUNTIME_DIR", "").isEmpty()) {
      builder.environment().put("XDG_RUNTIME_DIR", System.getProperty("java.io.tmpdir"));
    }
    builder.environment().putAll(variables());
    return builder;
  }

  private List<String> javaArguments(boolean validate) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xms16m",
                // A driver starts on the main thread, and expects a native program's stack.
                "-Xss8m",
                "-XX:-CreateCoredumpOnCrash",
                // A signal then ends it at once. An orderly exit under a busy driver may crash.
                "-Xrs",
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "-Dorg.lwjgl.system.stackSize=2048",
                "-D" + WorkerMain.VALIDATE + "=" + validate));
    spareLoader.ifPresent(loader -> arguments.add("-D" + WorkerMain.SPARE_LOADER + "=" + loader));
    arguments.add(WorkerMain.class.getName());
    return arguments;
  }

  /**
   * Returns a hash of all that decides what one of its running workers does, if that can be known.
   *
   * @param facts the adapter, and how it is used
   */
  Optional<String> fingerprint(Worker running, List<?> facts) throws WorkerLost {
    return container.isPresent()
        ? container.get().fingerprint(environment, facts)
        : DriverFingerprint.of(running.processId(), worker(false).environment(), facts);
  }
}
