package dev.gpudiff.harness.device;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The last lines that a worker printed, which are all that a crash leaves behind. */
final class ErrorTail {
  private static final int LINES = 6;
  private static final int LINE_LENGTH = 300;

  /** Of the Java runtime's crash banner, only the signal and the native frame say anything. */
  private static final Pattern TELLING_BANNER =
      Pattern.compile("# +(SIG\\w+|EXCEPTION\\w+|C .*).*");

  private final Deque<String> lines = new ArrayDeque<>();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

  /** Reads until the stream ends, so that the worker never blocks on it. */
  void follow(BufferedReader errors) {
    try (errors) {
      errors.lines().forEach(this::add);
      ended.complete(true);
    } catch (IOException | UncheckedIOException e) {
      ended.complete(false);
    }
  }

  synchronized void clear() {
    lines.clear();
  }

  /** Returns the lines of a worker that has ended. */
  List<String> lastWords() {
    ended.completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
    synchronized (this) {
      return List.copyOf(lines);
    }
  }

  private synchronized void add(String line) {
    Matcher banner = TELLING_BANNER.matcher(line);
    String text = banner.matches() ? banner.group(1) : line;
    if (text.isBlank()
        || text.startsWith("#")
        || text.startsWith("\tat ")
        || text.startsWith("\t... ")) {
      return;
    }
    lines.add(text.substring(0, Math.min(text.length(), LINE_LENGTH)));
    if (lines.size() > LINES) {
      lines.remove();
    }
  }
}
