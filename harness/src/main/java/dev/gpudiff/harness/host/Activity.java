package dev.gpudiff.harness.host;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Something slow that a thread is doing. As with a log, any code may note one and there is one list
 * for the process, so that a long command can say what it is waiting for.
 */
public final class Activity implements AutoCloseable {
  private static final AtomicLong COUNT = new AtomicLong();
  private static final Map<Long, Activity> UNDER_WAY = new ConcurrentSkipListMap<>();

  /** Work that may throw. */
  public interface Work<T, E extends Exception> {
    T run() throws E;
  }

  /**
   * What one thread is doing.
   *
   * @param steps from the outermost in
   * @param taken by the innermost so far
   */
  public record Wait(List<String> steps, Duration taken) {}

  private final long number = COUNT.incrementAndGet();
  private final Thread thread = Thread.currentThread();
  private final long start = System.nanoTime();
  private final Supplier<String> words;

  /** Notes one until it is closed. Its words are asked for on another thread. */
  public Activity(Supplier<String> words) {
    this.words = words;
    UNDER_WAY.put(number, this);
  }

  /** Does some work under a description. */
  public static <T, E extends Exception> T of(String words, Work<T, E> work) throws E {
    Activity activity = new Activity(() -> words);
    try {
      return work.run();
    } finally {
      activity.close();
    }
  }

  /** Returns what each thread is doing, the one that has waited longest first. */
  public static List<Wait> all() {
    return UNDER_WAY.values().stream()
        .collect(Collectors.groupingBy(activity -> activity.thread))
        .values()
        .stream()
        .map(
            nested ->
                new Wait(
                    nested.stream().map(activity -> activity.words.get()).toList(),
                    Duration.ofNanos(System.nanoTime() - nested.get(nested.size() - 1).start)))
        .sorted(Comparator.comparing(Wait::taken).reversed())
        .toList();
  }

  @Override
  public void close() {
    UNDER_WAY.remove(number);
  }
}
