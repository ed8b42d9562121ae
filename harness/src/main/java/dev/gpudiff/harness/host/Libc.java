package dev.gpudiff.harness.host;

import dev.gpudiff.spirv.NativeLibraries;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** The few calls of the C library that Java lacks. */
public final class Libc {
  private static final int STDOUT = 1;
  private static final int STDERR = 2;
  private static final int WINDOWS_BINARY_MODE = 0x8000;
  private static final boolean WINDOWS = Platform.get() == Platform.WINDOWS;
  private static final SharedLibrary LIBRARY =
      NativeLibraries.inTurn(
          () ->
              APIUtil.apiCreateLibrary(
                  switch (Platform.get()) {
                    case WINDOWS -> "ucrtbase.dll";
                    case MACOSX -> "libSystem.B.dylib";
                    default -> "libc.so.6";
                  }));

  private Libc() {}

  /** Returns whether standard error is a terminal. */
  public static boolean standardErrorIsTerminal() {
    return JNI.invokeI(STDERR, posix("isatty")) != 0;
  }

  /** Ends the process without running exit handlers, in which a hung driver would wait. */
  public static void exitAtOnce(int code) {
    JNI.invokeV(code, APIUtil.apiGetFunctionAddress(LIBRARY, "_exit"));
  }

  /**
   * Takes standard output for the caller alone. Whatever else prints there from now on, native code
   * included, goes to standard error.
   */
  public static OutputStream takeStandardOutput() throws IOException {
    int descriptor = JNI.invokeI(STDOUT, posix("dup"));
    if (descriptor < 0 || JNI.invokeI(STDERR, STDOUT, posix("dup2")) < 0) {
      throw new IOException("cannot redirect standard output");
    }
    if (WINDOWS) {
      JNI.invokeI(descriptor, WINDOWS_BINARY_MODE, posix("setmode"));
    }
    return new DescriptorStream(descriptor);
  }

  private static long posix(String name) {
    return APIUtil.apiGetFunctionAddress(LIBRARY, WINDOWS ? "_" + name : name);
  }

  private static final class DescriptorStream extends OutputStream {
    private final int descriptor;
    private final long write = posix("write");
    private final ByteBuffer chunk = ByteBuffer.allocateDirect(1 << 16);

    DescriptorStream(int descriptor) {
      this.descriptor = descriptor;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      int done = 0;
      while (done < length) {
        int size = Math.min(length - done, chunk.capacity());
        chunk.put(0, bytes, offset + done, size);
        int written = JNI.invokePPI(descriptor, MemoryUtil.memAddress(chunk), (long) size, write);
        if (written <= 0) {
          throw new IOException("the pipe is closed");
        }
        done += written;
      }
    }
  }
}
