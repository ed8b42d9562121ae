package dev.gpudiff.harness.host;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A value that a thread of its own is working out. */
public final class Pending<T> implements Supplier<T> {
  private final CompletableFuture<T> future;

  private Pending(CompletableFuture<T> future) {
    this.future = future;
  }

  /** Starts the work on a daemon thread. */
  public static <T> Pending<T> start(String name, Supplier<T> work) {
    return new Pending<>(
        CompletableFuture.supplyAsync(work, task -> Threads.daemon(name, task).start()));
  }

  /** Waits for the value, and throws whatever the work threw. */
  @Override
  public T get() {
    try {
      return future.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Waits for the work to end, and hands on its value unless it threw. */
  public void ifMade(Consumer<T> action) {
    if (future.handle((value, error) -> error == null).join()) {
      action.accept(future.join());
    }
  }
}
