package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.SideInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** A side of this build that answers as a test wants. */
record PlantedSide(BiFunction<Case, DeviceProfile, Recompilation> answer)
    implements RecompilerSide {
  /** Returns a module with all of a case's memory at binding 0, and a tag as its push constant. */
  static Recompilation module(int[] spirv, Case subject, int tag) {
    Layout.Content memory =
        new Layout.Guest(RecompilerSide.request(subject, StandardProfiles.ALL.get(0)).memory());
    List<Layout.Buffer> buffers =
        List.of(
            new Layout.Buffer(Optional.of(new Layout.Slot(0, 0, 0)), memory),
            new Layout.Buffer(Optional.of(new Layout.Slot(0, 1, 0)), new Layout.Status()));
    return new Recompilation.Compiled(
        spirv, new Layout(buffers, List.of(tag), Map.of(), Dim3.ONE, 0), List.of());
  }

  @Override
  public SideInfo info() {
    return new SideInfo("planted", true);
  }

  @Override
  public Recompilation recompile(Case subject, DeviceProfile device) {
    return answer.apply(subject, device);
  }
}
