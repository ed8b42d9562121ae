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
import dev.gpudiff.results.Standing;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One case on one device, and what the recompiler makes of it with no fault. */
final class Trap {
  private static final RecompilerSide CLEAN = BuiltinSide.parse("builtin");

  private final Oracle oracle;
  private final Bench bench;
  private final Build.Ready clean;
  private final BitSet reached = new BitSet();
  private @Nullable SideResult cleanResult;

  private Trap(Oracle oracle, Bench bench, Build.Ready clean) {
    this.oracle = oracle;
    this.bench = bench;
    this.clean = clean;
  }

  /** Returns nothing where the device cannot run the case. */
  static Optional<Trap> set(Oracle oracle, Bench bench, FaultyRecompiler recompiler) {
    DeviceProfile profile = bench.device().profile();
    if (!(bench.builder().build(CLEAN, oracle.guest(), profile) instanceof Build.Ready clean)) {
      return Optional.empty();
    }
    Trap trap = new Trap(oracle, bench, clean);
    Recompilation copy =
        recompiler.recompile(RecompilerSide.request(oracle.guest(), profile), null, trap.reached);
    if (!(copy instanceof Recompilation.Compiled compiled)
        || !Arrays.equals(compiled.spirv(), clean.binding().spirv())) {
      throw new IllegalStateException("with no fault, the copy differs on " + trap.name());
    }
    return Optional.of(trap);
  }

  String name() {
    return oracle.guest().name();
  }

  int words() {
    return clean.info().words();
  }

  boolean reaches(Fault fault) {
    return reached.get(fault.call().id());
  }

  /** Says what a run makes of this case when head has the fault and base has not. */
  Fate spring(RecompilerSide faulty) {
    Builder builder = bench.builder();
    Build build = builder.build(faulty, oracle.guest(), bench.device().profile());
    if (build.isIdenticalTo(clean)) {
      return Fate.ALTERED_NO_MODULE;
    }
    SideResult base = cleanResult();
    SideResult head = Bench.observe(oracle, build, bench.device(), 1).result();
    if (head.state() == base.state() && Objects.equals(head.outputSha256(), base.outputSha256())) {
      return Fate.ALTERED_NO_BYTE;
    }
    CaseResult verdict = bench.judge(oracle, new Sides(CLEAN, faulty)).result();
    if (verdict.standing() != Standing.FAILED) {
      return Fate.ALTERED_NO_BYTE;
    }
    return switch (verdict.head().state()) {
      case WRONG -> Fate.WRONG_BYTES;
      case RIGHT -> Fate.CHANGED_OPEN_BYTES;
      default -> Fate.DID_NOT_RUN;
    };
  }

  /** A case that fails with no fault would catch them all. */
  private synchronized SideResult cleanResult() {
    if (cleanResult == null) {
      cleanResult = Bench.observe(oracle, clean, bench.device(), 1).result();
    }
    if (!Set.of(SideResult.State.RIGHT, SideResult.State.UNSUPPORTED)
        .contains(cleanResult.state())) {
      throw new IllegalStateException(name() + " is " + cleanResult.state() + " with no fault");
    }
    return cleanResult;
  }
}
