package dev.gpudiff.spirv;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import org.lwjgl.system.Configuration;

/**
 * LWJGL unpacks its native libraries into one temporary folder without guarding against other
 * processes. Those that start together can load a half-written file, or take the folder for
 * unwritable and unpack into the working folder instead. So gpudiff's processes take turns.
 */
public final class NativeLibraries {
  static {
    // It would hash each library at every start, only to warn if it is of another version.
    Configuration.DISABLE_HASH_CHECKS.set(true);
  }

  private NativeLibraries() {}

  /** Runs code that loads native libraries, while no other process of this user does. */
  public static synchronized <T> T inTurn(Supplier<T> load) {
    String user = Integer.toHexString(System.getProperty("user.name", "").hashCode());
    Path lock = Path.of(System.getProperty("java.io.tmpdir"), "gpudiff-natives-" + user + ".lock");
    try (FileChannel channel =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      channel.lock();
      return load.get();
    } catch (IOException noLock) {
      // Without a temporary folder LWJGL looks for another, and reports it if there is none.
      return load.get();
    }
  }
}
