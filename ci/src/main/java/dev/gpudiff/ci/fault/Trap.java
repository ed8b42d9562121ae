package dev.gpudiff.ci.fault;

import dev.gpudiff.harness.engine.Judge;
import dev.gpudiff.harness.engine.Observation;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.Side;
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
  private static final Side CLEAN = BuiltinSide.parse("builtin");

  private final Oracle oracle;
  private final Judge judge;
  private final Build.Ready clean;
  private final BitSet reached = new BitSet();
  private @Nullable SideResult cleanResult;

  private Trap(Oracle oracle, Judge judge, Build.Ready clean) {
    this.oracle = oracle;
    this.judge = judge;
    this.clean = clean;
  }

  /** Returns nothing where the device cannot run the case. */
  static Optional<Trap> set(Oracle oracle, Judge judge, FaultyRecompiler recompiler) {
    DeviceProfile profile = judge.device().profile();
    if (!(judge.builder().build(CLEAN, oracle.subject(), profile) instanceof Build.Ready clean)) {
      return Optional.empty();
    }
    Trap trap = new Trap(oracle, judge, clean);
    Recompilation copy =
        recompiler.recompile(Side.request(oracle.subject(), profile), null, trap.reached);
    if (!(copy instanceof Recompilation.Compiled compiled)
        || !Arrays.equals(compiled.spirv(), clean.binding().spirv())) {
      throw new IllegalStateException("with no fault, the copy differs on " + trap.name());
    }
    return Optional.of(trap);
  }

  String name() {
    return oracle.subject().name();
  }

  int words() {
    return clean.info().words();
  }

  boolean reaches(Fault fault) {
    return reached.get(fault.call().id());
  }

  /** Says what a run makes of this case when head has the fault and base has not. */
  Fate spring(Side faulty) {
    Builder builder = judge.builder();
    Build build = builder.build(faulty, oracle.subject(), judge.device().profile());
    if (build.isIdenticalTo(clean)) {
      return Fate.ALTERED_NO_MODULE;
    }
    SideResult base = cleanResult();
    SideResult head = Observation.of(oracle, build, judge.device(), 1).result();
    if (head.state() == base.state() && Objects.equals(head.outputSha256(), base.outputSha256())) {
      return Fate.ALTERED_NO_BYTE;
    }
    CaseResult verdict = judge.judge(oracle, new Sides(CLEAN, faulty)).result();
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
      cleanResult = Observation.of(oracle, clean, judge.device(), 1).result();
    }
    if (!Set.of(SideResult.State.RIGHT, SideResult.State.UNSUPPORTED)
        .contains(cleanResult.state())) {
      throw new IllegalStateException(name() + " is " + cleanResult.state() + " with no fault");
    }
    return cleanResult;
  }
}
