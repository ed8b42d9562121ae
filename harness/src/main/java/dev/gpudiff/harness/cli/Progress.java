package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.host.Libc;
import java.io.PrintWriter;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar on standard error, when that is a terminal. It leaves no trace. */
final class Progress implements AutoCloseable {
  private static final int WIDTH = 76;

  private final PrintWriter err;
  private final Optional<ProgressBar> bar;

  Progress(String things, int total, PrintWriter err) {
    this.err = err;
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
    bar.ifPresent(ProgressBar::step);
  }

  void stepTo(int done, int total) {
    bar.ifPresent(shown -> shown.maxHint(total).stepTo(done));
  }

  /** Prints a line that stays, above the bar. It does so with no terminal too. */
  void say(String line) {
    err.println(bar.isPresent() ? " ".repeat(WIDTH) + "\r" + line : line);
    err.flush();
  }

  private void draw(String line) {
    err.print(line + "\r");
    err.flush();
  }

  @Override
  public void close() {
    if (bar.isPresent()) {
      bar.get().close();
      draw(" ".repeat(WIDTH));
    }
  }
}
