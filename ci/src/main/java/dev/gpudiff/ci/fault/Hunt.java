package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.RecompilerSide;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs faults against cases. It leaves out only dispatches, so a whole run catches no fewer. */
final class Hunt {
  /**
   * What became of one fault.
   *
   * @param where the case that caught it, if one did
   */
  record Ending(Fault fault, Fate fate, String where) {
    @Override
    public String toString() {
      return fault + " | " + fate + (where.isEmpty() ? "" : " | " + where);
    }
  }

  /** Most faults fall to the first few cases. One that does not gets every core. */
  private static final int TRIED_IN_TURN = 12;

  private final FaultyRecompiler recompiler;

  /**
   * With native floats or without: for each case, its trap on each device, the devices being in
   * order of preference.
   */
  private final Map<Boolean, List<List<Trap>>> traps = new HashMap<>();

  /** Sets the traps for some faults. */
  Hunt(
      FaultyRecompiler recompiler,
      List<Fault> faults,
      List<CaseSource> cases,
      List<Bench> benches) {
    this.recompiler = recompiler;
    List<Oracle> oracles = Threads.map(cases, Threads.cores(), source -> Oracle.of(source.load()));
    faults.stream()
        .collect(Collectors.groupingBy(Fault::needsNativeFloats))
        .forEach(
            (nativeFloats, own) -> {
              Map<Integer, List<Fault>> bySite = FaultyRecompiler.bySite(own.stream());
              traps.put(
                  nativeFloats,
                  Threads.map(
                      oracles,
                      Threads.cores(),
                      oracle ->
                          benches.stream()
                              .map(
                                  bench ->
                                      Trap.set(
                                          oracle,
                                          bench,
                                          recompiler,
                                          nativeFloats,
                                          new Reach(bySite)))
                              .flatMap(Optional::stream)
                              .toList()));
            });
  }

  /** Tries each case on the first device on which it reaches the fault, small modules first. */
  Ending after(Fault fault) {
    Predicate<Trap> reaches = trap -> recompiler.actsAtStart(fault) || trap.reaches(fault);
    List<Trap> reaching =
        traps.getOrDefault(fault.needsNativeFloats(), List.of()).stream()
            .flatMap(onDevices -> onDevices.stream().filter(reaches).limit(1))
            .sorted(Comparator.comparingInt(Trap::words))
            .toList();
    RecompilerSide faulty = recompiler.with(fault);
    AtomicBoolean isCaught = new AtomicBoolean();
    Function<Trap, Ending> spring =
        trap -> {
          Fate fate = isCaught.get() ? Fate.UNREACHED : trap.spring(faulty);
          isCaught.compareAndSet(false, fate.isCaught());
          return new Ending(fault, fate, fate.isCaught() ? trap.name() : "");
        };
    int first = Math.min(TRIED_IN_TURN, reaching.size());
    List<Ending> endings = new ArrayList<>(Threads.map(reaching.subList(0, first), 1, spring));
    endings.addAll(Threads.map(reaching.subList(first, reaching.size()), Threads.cores(), spring));
    return endings.stream()
        .max(Comparator.comparing(Ending::fate))
        .orElse(new Ending(fault, Fate.UNREACHED, ""));
  }
}
