package dev.gpudiff.ci.fault;

import dev.gpudiff.harness.side.RecompilerSide;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One fault on its way through the traps that reach it. Several may be sprung at once. */
final class Chase {
  static final Comparator<Chase> NEEDIEST_FIRST =
      Comparator.comparingInt(Chase::underWay).thenComparingLong(Chase::nanos);

  private final Fault fault;
  private final RecompilerSide faulty;
  private final Map<String, Trap> untried = new LinkedHashMap<>();
  private final Consumer<Outcome> listener;
  private int underWay;
  private long nanos;
  private Fate fate;
  private @Nullable Outcome outcome;

  /** The listener hears of its outcome once. */
  Chase(Fault fault, RecompilerSide faulty, List<Trap> traps, Consumer<Outcome> listener) {
    this.fault = fault;
    this.faulty = faulty;
    traps.forEach(trap -> untried.put(trap.name(), trap));
    this.listener = listener;
    fate = traps.isEmpty() ? Fate.UNREACHED : Fate.UNTRIED;
  }

  synchronized boolean hasUntried() {
    return !untried.isEmpty() && !fate.isCaught();
  }

  /** Takes a trap that has a lead, or else the first, and returns the work of springing it. */
  synchronized Runnable nextTurn(Leads leads) {
    Trap trap =
        Stream.concat(leads.near(fault.site()).stream(), untried.keySet().stream())
            .map(untried::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    untried.remove(trap.name());
    underWay++;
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
    underWay--;
    nanos += spent;
    fate = met.compareTo(fate) > 0 ? met : fate;
    if (met.isCaught() || unfinished() == 0) {
      endAt(met.isCaught() ? trap.name() : "");
    }
  }

  private synchronized Outcome endAt(String where) {
    if (outcome == null) {
      outcome = new Outcome(fault, fate, where, fate.isCaught() ? 0 : unfinished());
      listener.accept(outcome);
    }
    return outcome;
  }

  private int unfinished() {
    return untried.size() + underWay;
  }

  private synchronized int underWay() {
    return underWay;
  }

  private synchronized long nanos() {
    return nanos;
  }
}
