package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.SideInfo;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** This build's recompiler, in which the limited rules stop after so many rewrites in all. */
record Variant(Switches switches, Set<String> limited, int limit) implements RecompilerSide {
  Variant(Switches switches) {
    this(switches, Set.of(), 0);
  }

  @Override
  public SideInfo info() {
    return new SideInfo("a variant of head", true, List.copyOf(switches.names()));
  }

  @Override
  public Recompilation recompile(Case subject, DeviceProfile device) {
    return recompiler().recompile(RecompilerSide.request(subject, device));
  }

  @Override
  public Map<String, String> listings(Case subject, DeviceProfile device) {
    return recompiler().listings(RecompilerSide.request(subject, device));
  }

  private Recompiler recompiler() {
    return new Recompiler(switches, limited::contains, limit);
  }
}
