package dev.gpudiff.harness.host;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Threads that never keep the process alive. */
public final class Threads {
  /** The recompiler and the reference recurse over large programs. */
  private static final long STACK_BYTES = 256L << 20;

  private Threads() {}

  /** Returns a daemon thread that is not yet started. */
  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(null, task, name, STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  /**
   * Applies a function to each item on several threads, and returns the results in order. The first
   * exception in that order is thrown, and the items not yet started are dropped.
   */
  public static <T, R> List<R> map(List<T> items, int threads, Function<T, R> function) {
    ExecutorService pool = Executors.newFixedThreadPool(threads, task -> daemon("gpudiff", task));
    try {
      List<CompletableFuture<R>> futures =
          items.stream()
              .map(item -> CompletableFuture.supplyAsync(() -> function.apply(item), pool))
              .toList();
      return futures.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      pool.shutdownNow();
    }
  }

  /** Returns how many threads can run at once. */
  public static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }
}
