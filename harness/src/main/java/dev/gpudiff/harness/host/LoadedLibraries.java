package dev.gpudiff.harness.host;

import dev.gpudiff.spirv.NativeLibraries;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** Lists the files whose code a process has loaded. */
public final class LoadedLibraries {
  /** A line of {@code /proc/PID/maps} for code that came from a file. */
  private static final Pattern CODE =
      Pattern.compile("\\S+ r-xp \\S+ \\S+ \\S+ +(/(?!memfd:|dev/).*)");

  private static final long QUERY_AND_READ = 0x410;
  private static final int MOST_MODULES = 4096;
  private static final int LONGEST_PATH = 32_768;

  private LoadedLibraries() {}

  /**
   * Returns them, for one of gpudiff's own processes.
   *
   * @throws IOException if the system does not tell, as macOS does not
   */
  public static List<Path> of(long processId) throws IOException {
    if (Platform.get() == Platform.WINDOWS) {
      return modules(processId);
    }
    return Files.readAllLines(Path.of("/proc", Long.toString(processId), "maps")).stream()
        .map(CODE::matcher)
        .filter(Matcher::matches)
        .map(line -> Path.of(line.group(1)))
        .toList();
  }

  private static List<Path> modules(long processId) throws IOException {
    try (SharedLibrary kernel =
        NativeLibraries.inTurn(() -> APIUtil.apiCreateLibrary("kernel32.dll"))) {
      long process =
          JNI.callPPPP(QUERY_AND_READ, 0L, processId, kernel.getFunctionAddress("OpenProcess"));
      if (process == MemoryUtil.NULL) {
        throw new IOException("cannot open process " + processId);
      }
      try {
        return modules(kernel, process);
      } finally {
        JNI.callPI(process, kernel.getFunctionAddress("CloseHandle"));
      }
    }
  }

  private static List<Path> modules(SharedLibrary kernel, long process) throws IOException {
    PointerBuffer handles = BufferUtils.createPointerBuffer(MOST_MODULES);
    IntBuffer size = BufferUtils.createIntBuffer(1);
    long room = (long) MOST_MODULES * Long.BYTES;
    long enumerate = kernel.getFunctionAddress("K32EnumProcessModules");
    if (JNI.callPPPPI(process, handles.address(), room, MemoryUtil.memAddress(size), enumerate) == 0
        || size.get(0) > room) {
      throw new IOException("cannot list a process's modules");
    }
    ByteBuffer name = BufferUtils.createByteBuffer(LONGEST_PATH * Character.BYTES);
    long nameOf = kernel.getFunctionAddress("K32GetModuleFileNameExW");
    List<Path> files = new ArrayList<>();
    for (int index = 0; index < size.get(0) / Long.BYTES; index++) {
      int length =
          JNI.callPPPPI(
              process,
              handles.get(index),
              MemoryUtil.memAddress(name),
              (long) LONGEST_PATH,
              nameOf);
      if (length == 0) {
        throw new IOException("cannot name a process's module");
      }
      files.add(Path.of(MemoryUtil.memUTF16(name, length)));
    }
    return files;
  }
}
