package dev.gpudiff.harness.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * The end of what a process prints on a stream. It is polled and never waited on, so a caller gets
 * all that was printed before now, even while the process or an orphan of it holds the pipe open.
 */
public final class Tail {
  private static final int KEPT_BYTES = 4096;
  private static final int KEPT_LINES = 20;
  private static final Duration PAUSE = Duration.ofMillis(20);

  private final InputStream stream;
  private byte[] kept = new byte[0];

  private Tail(InputStream stream) {
    this.stream = stream;
  }

  /** Follows a process's standard error, so that the process never blocks on it. */
  public static Tail ofErrors(Process process) {
    Tail tail = new Tail(process.getErrorStream());
    Runnable follow =
        () -> {
          while (process.isAlive()) {
            if (!tail.drain()) {
              LockSupport.parkNanos(PAUSE.toNanos());
            }
          }
        };
    Threads.daemon("standard error", follow).start();
    return tail;
  }

  /** Returns the last lines that were printed since the previous call. */
  public synchronized List<String> take() {
    drain();
    List<String> lines =
        new String(kept, StandardCharsets.UTF_8).lines().filter(line -> !line.isBlank()).toList();
    kept = new byte[0];
    return lines.subList(Math.max(0, lines.size() - KEPT_LINES), lines.size());
  }

  /** Returns whether there was anything to read. */
  private synchronized boolean drain() {
    try {
      byte[] more = stream.readNBytes(stream.available());
      if (more.length > 0) {
        byte[] all = Arrays.copyOf(kept, kept.length + more.length);
        System.arraycopy(more, 0, all, kept.length, more.length);
        kept = Arrays.copyOfRange(all, Math.max(0, all.length - KEPT_BYTES), all.length);
      }
      return more.length > 0;
    } catch (IOException closed) {
      return false;
    }
  }
}
