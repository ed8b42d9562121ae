package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One case on one device, and what the recompiler makes of it with no fault. */
final class Trap {
  private final Case guest;
  private final Bench bench;
  private final int[] watched;
  private final RecompilerSide base;
  private final boolean nativeFloats;
  private final Reach reach;
  private @Nullable Build clean;
  private @Nullable Baseline baseline;

  /** What is right, and what the device does with no fault. */
  private record Baseline(Oracle oracle, SideResult result) {}

  private Trap(Case guest, Bench bench, int[] watched, boolean nativeFloats, Reach reach) {
    this.nativeFloats = nativeFloats;
    this.reach = reach;
    base = cleanSide(nativeFloats);
    this.guest = guest;
    this.bench = bench;
    this.watched = watched;
  }

  /** Returns nothing where the device cannot run the case. */
  static Optional<Trap> set(
      Case guest, Bench bench, FaultyRecompiler recompiler, boolean nativeFloats, Reach reach) {
    Request request = RecompilerSide.request(guest, bench.device().profile());
    return recompiler.watch(request, nativeFloats, reach) instanceof Recompilation.Compiled compiled
        ? Optional.of(new Trap(guest, bench, compiled.spirv(), nativeFloats, reach))
        : Optional.empty();
  }

  private static RecompilerSide cleanSide(boolean nativeFloats) {
    return BuiltinSide.parse(nativeFloats ? "builtin:+native-floats" : "builtin");
  }

  String name() {
    return guest.name();
  }

  /**
   * Returns a number that is low if the module is small and much of it comes from a fault's site.
   */
  double price(Fault fault) {
    return watched.length / Math.sqrt(1 + reach.visits(fault.site()));
  }

  boolean reaches(Fault fault) {
    return reach.has(fault);
  }

  /** Says what a run makes of this case when head has the fault and base has not. */
  Fate spring(RecompilerSide faulty) {
    Build build = bench.builder().build(faulty, guest, bench.device().profile());
    if (build.isIdenticalTo(clean())) {
      return Fate.ALTERED_NO_MODULE;
    }
    Oracle oracle = baseline().oracle();
    SideResult before = baseline().result();
    if (defect().isPresent()) {
      return Fate.ALTERED_NO_BYTE;
    }
    SideResult head = Bench.observe(oracle, build, screen(), 1).result();
    if (head.state() == before.state()
        && Objects.equals(head.outputSha256(), before.outputSha256())) {
      return Fate.ALTERED_NO_BYTE;
    }
    CaseResult verdict = bench.judge(oracle, new Sides(base, faulty)).result();
    if (verdict.verdict() != Verdict.REGRESSION && verdict.verdict() != Verdict.CHANGED) {
      return Fate.ALTERED_NO_BYTE;
    }
    return switch (verdict.head().state()) {
      case WRONG -> Fate.WRONG_BYTES;
      // Head is right on the parts that are left when it breaks on others.
      case RIGHT ->
          verdict.verdict() == Verdict.CHANGED ? Fate.CHANGED_OPEN_BYTES : Fate.DID_NOT_RUN;
      default -> Fate.DID_NOT_RUN;
    };
  }

  /**
   * Says how the case failed with no fault, if it did; it would then catch them all. Host floats
   * are wrong on purpose.
   */
  synchronized Optional<String> defect() {
    return Optional.ofNullable(baseline)
        .map(known -> known.result().state())
        .filter(state -> state != State.RIGHT && !(nativeFloats && state == State.WRONG))
        .map(state -> name() + " is " + Labels.of(state) + " on " + bench.device().info().id());
  }

  /** Returns the device for a first look, which makes no verdict. */
  private Device screen() {
    return bench.device() instanceof GuardedGpu guarded ? guarded.copiesOnly() : bench.device();
  }

  private synchronized Build clean() {
    if (clean == null) {
      clean = bench.builder().build(base, guest, bench.device().profile());
      if (clean instanceof Build.Ready ready && !Arrays.equals(ready.binding().spirv(), watched)) {
        throw new IllegalStateException("with no fault, the copy differs on " + name());
      }
    }
    return clean;
  }

  private synchronized Baseline baseline() {
    if (baseline == null) {
      Oracle oracle = Oracle.of(guest);
      baseline = new Baseline(oracle, Bench.observe(oracle, clean(), screen(), 1).result());
    }
    return baseline;
  }
}
