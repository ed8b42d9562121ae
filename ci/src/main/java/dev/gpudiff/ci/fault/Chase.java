package dev.gpudiff.ci.fault;

import dev.gpudiff.harness.side.RecompilerSide;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One fault on its way through the traps that reach it. Several may be sprung at once. */
final class Chase {
  static final Comparator<Chase> NEEDIEST_FIRST =
      Comparator.comparingInt(Chase::underWay).thenComparingLong(Chase::nanos);

  private final Fault fault;
  private final RecompilerSide faulty;
  private final List<Trap> traps;
  private final Consumer<Outcome> listener;
  private int started;
  private int finished;
  private long nanos;
  private Fate fate = Fate.UNREACHED;
  private @Nullable Outcome outcome;

  /** The listener hears of its outcome once. */
  Chase(Fault fault, RecompilerSide faulty, List<Trap> traps, Consumer<Outcome> listener) {
    this.fault = fault;
    this.faulty = faulty;
    this.traps = traps;
    this.listener = listener;
  }

  synchronized boolean hasUntried() {
    return started < traps.size() && !fate.isCaught();
  }

  /** Takes the next trap, and returns the work of springing it. */
  synchronized Runnable nextTurn() {
    Trap trap = traps.get(started++);
    return () -> {
      long start = System.nanoTime();
      Fate met = trap.spring(faulty);
      note(trap, met, System.nanoTime() - start);
    };
  }

  /** Ends it with what is known so far, unless it has ended. */
  Outcome end() {
    return endAt("");
  }

  private synchronized void note(Trap trap, Fate met, long spent) {
    finished++;
    nanos += spent;
    fate = met.compareTo(fate) > 0 ? met : fate;
    if (met.isCaught() || finished == traps.size()) {
      endAt(met.isCaught() ? trap.name() : "");
    }
  }

  private synchronized Outcome endAt(String where) {
    if (outcome == null) {
      outcome = new Outcome(fault, fate, where, fate.isCaught() ? 0 : traps.size() - finished);
      listener.accept(outcome);
    }
    return outcome;
  }

  private synchronized int underWay() {
    return started - finished;
  }

  private synchronized long nanos() {
    return nanos;
  }
}
