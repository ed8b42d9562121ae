package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.host.Threads;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Runs faults against cases. It leaves out only dispatches, so a whole run catches no fewer.
 *
 * <p>Most faults fall to their first few cases, while a survivor takes every case that reaches it.
 * So the next turn always goes to the fault that has had the least time, and a hunt that is cut
 * short has given all its survivors about the same.
 */
final class Hunt {
  private final FaultyRecompiler recompiler;
  private final List<Fault> faults;

  /**
   * With native floats or without: for each case, its trap on each device, the devices being in
   * order of preference.
   */
  private final Map<Boolean, List<List<Trap>>> traps = new HashMap<>();

  /** Sets the traps for some faults. */
  Hunt(
      FaultyRecompiler recompiler,
      List<Fault> faults,
      List<CaseSource> sources,
      List<Bench> benches) {
    this.recompiler = recompiler;
    this.faults = faults;
    List<Case> cases = Threads.map(sources, Threads.cores(), CaseSource::load);
    faults.stream()
        .collect(Collectors.groupingBy(Fault::needsNativeFloats))
        .forEach(
            (nativeFloats, own) -> {
              Map<Integer, List<Fault>> bySite = FaultyRecompiler.bySite(own.stream());
              traps.put(
                  nativeFloats,
                  Threads.map(
                      cases,
                      Threads.cores(),
                      guest ->
                          benches.stream()
                              .map(
                                  bench ->
                                      Trap.set(
                                          guest,
                                          bench,
                                          recompiler,
                                          nativeFloats,
                                          new Reach(bySite)))
                              .flatMap(Optional::stream)
                              .toList()));
            });
  }

  /** Tells of each fault as soon as its fate is known, and of the others at the deadline. */
  List<Outcome> run(Instant deadline, Leads leads, Consumer<Outcome> told)
      throws InterruptedException, ExecutionException {
    Consumer<Outcome> listener = told.andThen(outcome -> leads.read(outcome.toString()));
    List<Chase> all = Threads.map(faults, Threads.cores(), fault -> chase(fault, listener));
    all.stream().filter(chase -> !chase.hasUntried()).forEach(Chase::end);
    List<Chase> open = new ArrayList<>(all);
    FutureTask<List<Integer>> turns =
        new FutureTask<>(
            () ->
                Threads.map(
                    Collections.nCopies(Threads.cores(), open),
                    Threads.cores(),
                    shared -> work(shared, leads, deadline)));
    Threads.daemon("faults", turns).start();
    try {
      turns.get(Duration.between(Instant.now(), deadline).toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      // A turn can take minutes, so those under way count as untried.
      turns.cancel(false);
    }
    return all.stream().map(Chase::end).toList();
  }

  /** Returns the cases that could catch nothing, since they fail with no fault. */
  List<String> brokenTraps() {
    return traps.values().stream()
        .flatMap(List::stream)
        .flatMap(List::stream)
        .flatMap(trap -> trap.defect().stream())
        .toList();
  }

  /** Takes turns until none is left or the time is up, and returns how many it took. */
  private static int work(List<Chase> open, Leads leads, Instant deadline) {
    int turns = 0;
    for (; Instant.now().isBefore(deadline); turns++) {
      Runnable turn;
      synchronized (open) {
        open.removeIf(chase -> !chase.hasUntried());
        if (open.isEmpty()) {
          break;
        }
        turn = Collections.min(open, Chase.NEEDIEST_FIRST).nextTurn(leads);
      }
      turn.run();
    }
    return turns;
  }

  /** Each case is tried on the first device on which it reaches the fault. */
  private Chase chase(Fault fault, Consumer<Outcome> listener) {
    Predicate<Trap> reaches = trap -> recompiler.actsAtStart(fault) || trap.reaches(fault);
    List<Trap> reaching =
        traps.getOrDefault(fault.needsNativeFloats(), List.of()).stream()
            .flatMap(onDevices -> onDevices.stream().filter(reaches).limit(1))
            .sorted(Comparator.comparingDouble(trap -> trap.price(fault)))
            .toList();
    return new Chase(fault, recompiler.with(fault), byTurnsOfFolders(reaching), listener);
  }

  /** The cases of a folder are much alike, so each folder's first comes before any one's second. */
  private static List<Trap> byTurnsOfFolders(List<Trap> traps) {
    Map<String, Integer> counts = new HashMap<>();
    Map<Trap, Integer> turns = new HashMap<>();
    for (Trap trap : traps) {
      turns.put(trap, counts.merge(trap.name().replaceFirst("[^/]*$", ""), 1, Integer::sum));
    }
    return traps.stream()
        .sorted(Comparator.comparingInt(trap -> turns.getOrDefault(trap, 0)))
        .toList();
  }
}
