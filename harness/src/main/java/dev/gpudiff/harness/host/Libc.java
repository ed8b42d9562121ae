package dev.gpudiff.harness.host;

import dev.gpudiff.spirv.NativeLibraries;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** The few calls of the C library that Java lacks. */
public final class Libc {
  private static final int STDIN = 0;
  private static final int STDOUT = 1;
  private static final int STDERR = 2;
  private static final int READ_ONLY = 0;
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
    return new DescriptorStream(take(STDOUT, STDERR));
  }

  /**
   * Takes standard input for the caller alone; to all others it is empty from now on. On Windows a
   * library that starts looks at standard input, and would wait there for a read under way to end.
   */
  public static InputStream takeStandardInput() throws IOException {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long empty = MemoryUtil.memAddress(stack.ASCII(WINDOWS ? "NUL" : "/dev/null"));
      int descriptor = take(STDIN, JNI.invokePI(empty, READ_ONLY, posix("open")));
      return new BufferedInputStream(Channels.newInputStream(new DescriptorChannel(descriptor)));
    }
  }

  /** Returns a copy of a standard descriptor, which then stands for another. */
  private static int take(int standard, int replacement) throws IOException {
    int descriptor = JNI.invokeI(standard, posix("dup"));
    if (descriptor < 0
        || replacement < 0
        || JNI.invokeI(replacement, standard, posix("dup2")) < 0) {
      throw new IOException("cannot redirect a standard stream");
    }
    if (WINDOWS) {
      JNI.invokeI(descriptor, WINDOWS_BINARY_MODE, posix("setmode"));
    }
    return descriptor;
  }

  private static long posix(String name) {
    return APIUtil.apiGetFunctionAddress(LIBRARY, WINDOWS ? "_" + name : name);
  }

  private static final class DescriptorChannel implements ReadableByteChannel {
    private final int descriptor;
    private final long read = posix("read");
    private final ByteBuffer chunk = ByteBuffer.allocateDirect(1 << 16);

    DescriptorChannel(int descriptor) {
      this.descriptor = descriptor;
    }

    @Override
    public int read(ByteBuffer into) {
      long most = Math.min(into.remaining(), chunk.capacity());
      int count = JNI.invokePPI(descriptor, MemoryUtil.memAddress(chunk), most, read);
      if (count <= 0) {
        return -1;
      }
      into.put(chunk.slice(0, count));
      return count;
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public void close() {}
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
