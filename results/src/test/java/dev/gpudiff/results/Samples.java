package dev.gpudiff.results;

import java.util.List;
import java.util.Map;

/** Results to test with. */
public final class Samples {
  public static final DeviceInfo RADV = device(DeviceInfo.Kind.REAL);

  private Samples() {}

  public static DeviceInfo device(DeviceInfo.Kind kind) {
    return new DeviceInfo(
        "radv", "RX 6700", kind, "radv", "25.1.9", "Mesa", "1.4.0", 0x1002, 1, "00");
  }

  public static CaseResult result(String name, Verdict verdict, boolean modulesDiffer) {
    Mismatch.Store store =
        new Mismatch.Store(
            new Mismatch.Line(0x18, "global_store_dword v1, v3, s[0:1]"),
            new Mismatch.Line(0x10, "v_mul_lo_u16 v3, v2, v2"),
            List.of(1, 0, 0),
            0,
            5,
            "the plain opcodes: from the ISA's text");
    List<Mismatch> mismatches =
        List.of(
            new Mismatch(
                Mismatch.Source.REFERENCE, "out", 20, false, "0x00000001", "0xfffe0001", "", store),
            new Mismatch(
                Mismatch.Source.REFERENCE, "out", -4, true, "0x00000000", "0x00000007", "", null));
    ModuleInfo module = new ModuleInfo(300, "ab", Map.of("known-bits/shift-pair", 2), 0.5, false);
    return new CaseResult(
        name,
        "hash of " + name,
        RADV.id(),
        verdict,
        verdict.standing(true),
        "the reason",
        List.of(),
        modulesDiffer,
        ReferenceInfo.finished(128, 32),
        SideResult.undispatched(SideResult.State.UNSUPPORTED, "needs f64", null),
        new SideResult(SideResult.State.WRONG, "", module, 2, 2, "cd", false, 3, mismatches),
        mismatches,
        0.25);
  }

  public static RunResults run(
      DeviceInfo device, List<RunResults.Problem> problems, CaseResult... results) {
    return new RunResults(
        RunResults.FORMAT,
        new SideInfo("builtin:none", true),
        new SideInfo("builtin", true),
        new RunResults.Selection(results.length, "ef", 1, 1),
        new RunResults.Settings(1, 10, false),
        List.of(device),
        List.of(),
        problems,
        List.of(results),
        List.of());
  }

  public static RunResults run(CaseResult... results) {
    return run(RADV, List.of(), results);
  }
}
