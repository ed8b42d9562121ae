package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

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

  private final FaultyRecompiler recompiler;

  /** For each case, its trap on each device, the devices being in order of preference. */
  private final List<List<Trap>> traps;

  Hunt(FaultyRecompiler recompiler, List<CaseSource> cases, List<Device> devices, Builder builder) {
    this.recompiler = recompiler;
    List<Bench> benches =
        devices.stream().map(device -> new Bench(device, builder, Survey.NONE, 1)).toList();
    traps =
        Threads.map(
            cases,
            Threads.cores(),
            source -> {
              Oracle oracle = Oracle.of(source.load());
              return benches.stream()
                  .flatMap(bench -> Trap.set(oracle, bench, recompiler).stream())
                  .toList();
            });
  }

  /** Tries each case on the first device on which it reaches the fault, small modules first. */
  Ending after(Fault fault) {
    List<Trap> reaching =
        traps.stream()
            .flatMap(onDevices -> onDevices.stream().filter(trap -> trap.reaches(fault)).limit(1))
            .sorted(Comparator.comparingInt(Trap::words))
            .toList();
    RecompilerSide faulty = recompiler.with(fault);
    Fate most = Fate.UNREACHED;
    for (Trap trap : reaching) {
      Fate fate = trap.spring(faulty);
      if (fate.isCaught()) {
        return new Ending(fault, fate, trap.name());
      }
      most = Collections.max(List.of(most, fate));
    }
    return new Ending(fault, most, "");
  }
}
