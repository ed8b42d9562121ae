package dev.gpudiff.spirv;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/**
 * Where the C API of SPIRV-Tools is. LWJGL's shaderc exports it on Linux and Windows; on macOS it
 * does not, so there it comes from the libraries that the user has installed.
 */
final class ToolsLibrary {
  private static final String VARIABLE = "GPUDIFF_SPIRV_TOOLS";

  /** Homebrew's on Apple silicon; then Homebrew's on Intel, and the Vulkan SDK's. */
  private static final List<String> USUAL_FOLDERS = List.of("/opt/homebrew/lib", "/usr/local/lib");

  private static final List<SharedLibrary> LIBRARIES = NativeLibraries.inTurn(ToolsLibrary::load);

  private ToolsLibrary() {}

  /** Returns the address of a function. */
  static long function(String name) {
    for (SharedLibrary library : LIBRARIES) {
      long address = library.getFunctionAddress(name);
      if (address != MemoryUtil.NULL) {
        return address;
      }
    }
    throw new IllegalStateException(
        "SPIRV-Tools is missing ("
            + name
            + "): install it, as with 'brew install spirv-tools', or name the folder of its libraries in "
            + VARIABLE);
  }

  private static List<SharedLibrary> load() {
    String named = System.getenv(VARIABLE);
    if (named != null && !named.isEmpty()) {
      return installedIn(List.of(named));
    }
    SharedLibrary shaderc =
        Library.loadNative(ToolsLibrary.class, "org.lwjgl.shaderc", "shaderc", true);
    return shaderc.getFunctionAddress("spvValidateBinary") == MemoryUtil.NULL
        ? installedIn(USUAL_FOLDERS)
        : List.of(shaderc);
  }

  private static List<SharedLibrary> installedIn(List<String> folders) {
    return folders.stream()
        .flatMap(
            folder ->
                Stream.of("SPIRV-Tools-shared", "SPIRV-Tools-opt")
                    .map(name -> Path.of(folder, System.mapLibraryName(name))))
        .filter(Files::exists)
        .map(file -> APIUtil.apiCreateLibrary(file.toAbsolutePath().toString()))
        .toList();
  }
}
