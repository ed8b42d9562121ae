package dev.gpudiff.harness.device;

import dev.gpudiff.harness.worker.WorkerMain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A choice of Vulkan driver: how to start a worker that sees it and no other.
 *
 * @param label names it in messages
 * @param environment added to the worker's
 * @param spareLoader used when the system has no Vulkan loader
 */
record Driver(String label, Map<String, String> environment, Optional<Path> spareLoader) {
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

  /** Returns this driver with a folder in which to find the libraries that it needs. */
  Driver withLibraries(Path folder) {
    Map<String, String> extended = new HashMap<>(environment);
    extended.put("LD_LIBRARY_PATH", folder.toString());
    return new Driver(label, extended, spareLoader);
  }

  /** Returns this driver with Mesa's and NVIDIA's shader caches off. */
  Driver withoutShaderCaches() {
    Map<String, String> extended = new HashMap<>(environment);
    extended.put("MESA_SHADER_CACHE_DISABLE", "true");
    extended.put("__GL_SHADER_DISK_CACHE", "0");
    return new Driver(label, extended, spareLoader);
  }

  ProcessBuilder worker(boolean validate) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xms16m",
                // The driver's compiler runs on the main thread's stack.
                "-Xss128m",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:ErrorFile=" + ProcessBuilder.Redirect.DISCARD.file(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "-Dorg.lwjgl.system.stackSize=2048",
                "-D" + WorkerMain.VALIDATE + "=" + validate));
    spareLoader.ifPresent(loader -> command.add("-D" + WorkerMain.SPARE_LOADER + "=" + loader));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), WorkerMain.class.getName()));
    ProcessBuilder builder = new ProcessBuilder(command);
    Map<String, String> variables = builder.environment();
    // Mesa's layer for ordering devices would talk to the display server.
    variables.put("NODEVICE_SELECT", "1");
    // A layer that stopped repeating itself would let later cases pass.
    variables.put("VK_KHRONOS_VALIDATION_DUPLICATE_MESSAGE_LIMIT", "0");
    variables.put("VK_LAYER_DUPLICATE_MESSAGE_LIMIT", "0");
    // Mesa 25.0 to 25.2 keeps lavapipe's memory in a file there, and crashes if this is unset.
    if (variables.getOrDefault("XDG_RUNTIME_DIR", "").isEmpty()) {
      variables.put("XDG_RUNTIME_DIR", System.getProperty("java.io.tmpdir"));
    }
    variables.putAll(environment);
    return builder;
  }
}
