package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.host.Activity;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.results.report.PlainText;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** Says what a long command is waiting for: after ten seconds, and then ever less often. */
final class Heartbeat implements AutoCloseable {
  private static final Duration FIRST = Duration.ofSeconds(10);

  /** The longest silence is so many times the first. */
  private static final int SLOWEST = 6;

  private static final int MOST_NAMED = 3;

  private final CountDownLatch ended = new CountDownLatch(1);

  Heartbeat(Duration first, Consumer<String> lines) {
    Threads.daemon("heartbeat", () -> beat(first, lines)).start();
  }

  /** Runs the command that was parsed, with a heartbeat on its standard error. */
  static int around(ParseResult parsed) {
    List<CommandLine> named = parsed.asCommandLineList();
    Object command = named.get(named.size() - 1).getCommand();
    Heartbeat heartbeat =
        new Heartbeat(
            FIRST,
            line -> {
              if (command instanceof Subcommand own && !own.waitsForInput()) {
                Progress.sayAboveAnyBar(own.err(), line);
              }
            });
    try {
      return new CommandLine.RunLast().execute(parsed);
    } finally {
      heartbeat.close();
    }
  }

  private void beat(Duration first, Consumer<String> lines) {
    long start = System.nanoTime();
    try {
      for (int count = 1;
          !ended.await(first.toMillis() * Math.min(count, SLOWEST), TimeUnit.MILLISECONDS);
          count++) {
        lines.accept(line(Duration.ofNanos(System.nanoTime() - start), Activity.all()));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  static String line(Duration elapsed, List<Activity.Wait> waits) {
    Stream<String> named =
        waits.stream()
            .limit(MOST_NAMED)
            .map(
                wait ->
                    PlainText.line(String.join(", ", wait.steps()), 200)
                        + " ("
                        + wait.taken().toSeconds()
                        + " s)");
    Stream<String> rest =
        Stream.of("and " + (waits.size() - MOST_NAMED) + " more")
            .filter(words -> waits.size() > MOST_NAMED);
    return "Still working after "
        + elapsed.toSeconds()
        + " s"
        + (waits.isEmpty() ? "" : ": ")
        + Stream.concat(named, rest).collect(Collectors.joining("; "));
  }

  @Override
  public void close() {
    ended.countDown();
  }
}
