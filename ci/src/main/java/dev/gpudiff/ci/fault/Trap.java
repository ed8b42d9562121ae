package dev.gpudiff.ci.fault;

import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One case on one device, and what the recompiler makes of it with no fault. */
final class Trap {
  private final Oracle oracle;
  private final Bench bench;
  private final Build.Ready clean;
  private final RecompilerSide base;
  private final boolean nativeFloats;
  private final Reach reach;
  private @Nullable SideResult cleanResult;

  private Trap(Oracle oracle, Bench bench, Build.Ready clean, boolean nativeFloats, Reach reach) {
    this.nativeFloats = nativeFloats;
    this.reach = reach;
    base = cleanSide(nativeFloats);
    this.oracle = oracle;
    this.bench = bench;
    this.clean = clean;
  }

  /** Returns nothing where the device cannot run the case. */
  static Optional<Trap> set(
      Oracle oracle, Bench bench, FaultyRecompiler recompiler, boolean nativeFloats, Reach reach) {
    DeviceProfile profile = bench.device().profile();
    if (!(bench.builder().build(cleanSide(nativeFloats), oracle.guest(), profile)
        instanceof Build.Ready clean)) {
      return Optional.empty();
    }
    Trap trap = new Trap(oracle, bench, clean, nativeFloats, reach);
    Recompilation copy =
        recompiler.watch(RecompilerSide.request(oracle.guest(), profile), nativeFloats, reach);
    if (!(copy instanceof Recompilation.Compiled compiled)
        || !Arrays.equals(compiled.spirv(), clean.binding().spirv())) {
      throw new IllegalStateException("with no fault, the copy differs on " + trap.name());
    }
    return Optional.of(trap);
  }

  private static RecompilerSide cleanSide(boolean nativeFloats) {
    return BuiltinSide.parse(nativeFloats ? "builtin:+native-floats" : "builtin");
  }

  String name() {
    return oracle.guest().name();
  }

  int words() {
    return clean.info().words();
  }

  boolean reaches(Fault fault) {
    return reach.has(fault);
  }

  /** Says what a run makes of this case when head has the fault and base has not. */
  Fate spring(RecompilerSide faulty) {
    Builder builder = bench.builder();
    Build build = builder.build(faulty, oracle.guest(), bench.device().profile());
    if (build.isIdenticalTo(clean)) {
      return Fate.ALTERED_NO_MODULE;
    }
    SideResult before = cleanResult();
    // A case that fails with no fault would catch them all. Host floats are wrong on purpose.
    if (before.state() != State.RIGHT && !(nativeFloats && before.state() == State.WRONG)) {
      return Fate.ALTERED_NO_BYTE;
    }
    SideResult head = Bench.observe(oracle, build, bench.device(), 1).result();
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

  private synchronized SideResult cleanResult() {
    if (cleanResult == null) {
      cleanResult = Bench.observe(oracle, clean, bench.device(), 1).result();
    }
    return cleanResult;
  }
}
