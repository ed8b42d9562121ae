package dev.gpudiff.spirv;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** Where the C API of SPIRV-Tools is: in LWJGL's shaderc, unless the user names other libraries. */
final class ToolsLibrary {
  private static final String VARIABLE = "GPUDIFF_SPIRV_TOOLS";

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
            + "): unset "
            + VARIABLE
            + ", or name the folder of its libraries there");
  }

  private static List<SharedLibrary> load() {
    String named = System.getenv(VARIABLE);
    if (named != null && !named.isEmpty()) {
      return installedIn(named);
    }
    return List.of(Library.loadNative(ToolsLibrary.class, "org.lwjgl.shaderc", "shaderc", true));
  }

  private static List<SharedLibrary> installedIn(String folder) {
    return Stream.of("SPIRV-Tools-shared", "SPIRV-Tools-opt")
        .map(name -> Path.of(folder, System.mapLibraryName(name)))
        .filter(Files::exists)
        .map(file -> APIUtil.apiCreateLibrary(file.toAbsolutePath().toString()))
        .toList();
  }
}
