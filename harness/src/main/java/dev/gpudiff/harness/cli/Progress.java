package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.host.Activity;
import dev.gpudiff.harness.host.Libc;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/**
 * A count of work done, for the {@link Heartbeat} and for a bar on standard error, when that is a
 * terminal. The bar leaves no trace.
 */
final class Progress implements AutoCloseable {
  private static final int WIDTH = 76;

  private final PrintWriter err;
  private final Optional<ProgressBar> bar;
  private final AtomicInteger done = new AtomicInteger();
  private final Activity activity;
  private volatile int total;

  Progress(String things, int total, PrintWriter err) {
    this.err = err;
    this.total = total;
    activity = new Activity(() -> done + " of " + this.total + " " + things + " done");
    bar = Libc.standardErrorIsTerminal() ? Optional.of(start(things, total)) : Optional.empty();
  }

  private ProgressBar start(String things, int total) {
    return new ProgressBarBuilder()
        .setTaskName(things)
        .setInitialMax(total)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(200)
        .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
        .build();
  }

  void step() {
    done.incrementAndGet();
    bar.ifPresent(ProgressBar::step);
  }

  void stepTo(int done, int total) {
    this.done.set(done);
    this.total = total;
    bar.ifPresent(shown -> shown.maxHint(total).stepTo(done));
  }

  /** Prints a line that stays, above the bar. It does so with no terminal too. */
  void say(String line) {
    sayAboveAnyBar(err, line);
  }

  static void sayAboveAnyBar(PrintWriter err, String line) {
    err.println(Libc.standardErrorIsTerminal() ? " ".repeat(WIDTH) + "\r" + line : line);
    err.flush();
  }

  private void draw(String line) {
    err.print(line + "\r");
    err.flush();
  }

  @Override
  public void close() {
    activity.close();
    if (bar.isPresent()) {
      bar.get().close();
      draw(" ".repeat(WIDTH));
    }
  }
}
