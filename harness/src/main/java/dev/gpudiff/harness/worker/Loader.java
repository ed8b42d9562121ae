package dev.gpudiff.harness.worker;

import dev.gpudiff.spirv.NativeLibraries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.VK;

/** Finds the library through which Vulkan is reached. */
final class Loader {
  /** Homebrew's on Apple silicon; then Homebrew's on Intel, and the Vulkan SDK's. */
  private static final List<String> MAC_FOLDERS = List.of("/opt/homebrew/lib/", "/usr/local/lib/");

  private static final String MAC_LOADER = "libvulkan.1.dylib";
  private static final String MOLTEN_VK = "libMoltenVK.dylib";

  private Loader() {}

  /** Loads the first library that is there, and returns whether any was. */
  static boolean load(boolean validate) {
    Configuration.VULKAN_EXPLICIT_INIT.set(true);
    boolean needsLoader = validate || System.getenv("VK_DRIVER_FILES") != null;
    List<String> libraries = new ArrayList<>(candidates(Platform.get(), needsLoader));
    Optional.ofNullable(System.getProperty(WorkerMain.SPARE_LOADER)).ifPresent(libraries::add);
    return libraries.stream().anyMatch(Loader::loads);
  }

  /**
   * Returns the libraries to try. MoltenVK works without a loader, and a distribution carries it,
   * but then it heeds no manifest and has no layers.
   */
  static List<String> candidates(Platform platform, boolean needsLoader) {
    return switch (platform) {
      case WINDOWS -> List.of("vulkan-1");
      case MACOSX ->
          (needsLoader ? Stream.of(MAC_LOADER) : Stream.of(MOLTEN_VK, MAC_LOADER))
              .flatMap(
                  name ->
                      Stream.concat(
                          Stream.of(name), MAC_FOLDERS.stream().map(folder -> folder + name)))
              .toList();
      default -> List.of("libvulkan.so.1");
    };
  }

  private static boolean loads(String library) {
    try {
      // LWJGL unpacks the MoltenVK that it carries, and looks for no other library in its jars.
      if (library.equals(MOLTEN_VK)) {
        VK.create(
            NativeLibraries.inTurn(
                () -> Library.loadNative(VK.class, "org.lwjgl.vulkan", "MoltenVK", true)));
      } else {
        VK.create(library);
      }
      return true;
    } catch (UnsatisfiedLinkError missing) {
      return false;
    }
  }
}
