package dev.gpudiff.harness.recompiled;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.recompiler.ir.Verifier;
import dev.gpudiff.results.SideInfo;

/**
 * The recompiler with its IR verified after every pass; a broken invariant is this side's crash.
 */
record VerifiedSide(Switches switches, int rewriteLimit) implements RecompilerSide {
  VerifiedSide(Switches switches) {
    this(switches, Integer.MAX_VALUE);
  }

  @Override
  public SideInfo info() {
    return new SideInfo(switches + " up to " + rewriteLimit, true);
  }

  @Override
  public Recompilation recompile(Case subject, DeviceProfile device) {
    return new Recompiler(switches, rewriteLimit)
        .recompile(
            RecompilerSide.request(subject, device), (pass, graph) -> Verifier.verify(graph));
  }
}
