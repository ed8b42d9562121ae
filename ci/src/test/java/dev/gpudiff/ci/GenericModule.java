package dev.gpudiff.ci;

import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.spirv.specialize.Specializer;
import java.util.Map;
import java.util.Set;

/** A real module as it is just before its specialization constants are folded. */
record GenericModule(int[] spirv, Map<Integer, Integer> values) {
  private static final DeviceProfile DEVICE =
      new DeviceProfile(32, 1024, 32768, Set.of(DeviceProfile.Feature.SUBGROUP_EXCHANGE));

  /** Returns a program that makes so many formatted loads, and stores each. */
  static Request copies(int count) {
    return request(
        """
        memory:
          in: {size: 4096}
          out: {size: 4096}
        user-data: [{buffer: in, stride: 8, format: 69}, {buffer: out}]
        code: |
          .rept %d
          buffer_load_format_x v1, v0, s[0:3], 0 idxen
          buffer_store_dword v1, v0, s[4:7], 0 offen
          v_add_nc_u32 v0, v0, v1
          .endr
          s_endpgm
        """
            .formatted(count));
  }

  static Request request(String caseFile) {
    return RecompilerSide.request(CaseFiles.parse("generic", caseFile), DEVICE);
  }

  static Recompilation.Compiled compile(Recompiler recompiler, Request request) {
    return (Recompilation.Compiled) recompiler.recompile(request);
  }

  /** Folding is the last rewrite, so this stops one short. */
  static GenericModule of(Request request) {
    Switches asCode = Switches.defaults().with("shared-routines", false);
    int rewrites = compile(new Recompiler(asCode), request).rewrites().size();
    Recompilation.Compiled generic = compile(new Recompiler(asCode, rewrites - 1), request);
    return new GenericModule(generic.spirv(), generic.layout().specialization());
  }

  int[] specialize() {
    return Specializer.specialize(spirv, values);
  }

  /** Returns the bytes of the two arrays that specializing takes: the arena and the result. */
  long arrayBytes() {
    return Specializer.arenaBytes(spirv) + (long) Integer.BYTES * specialize().length;
  }
}
