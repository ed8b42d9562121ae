package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Sweep.Launch;
import dev.gpudiff.cases.sweep.Sweep.PartWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * The sweeps of the ways by which a descriptor or a pointer reaches its use. A recompiler that
 * binds resources on the host has to trace each back to user data.
 *
 * <p>{@code s[8:11]} describes the region {@code table}. It holds two descriptors of different
 * bytes of {@code data}, and then its own. The first two dwords of each are a pointer as well.
 */
final class DescriptorSweeps {
  /** Code that sets {@code s[44:47]}, and runs {@code {use}} on them. */
  private record Route(String name, String code) {}

  /** Code that loads {@code v25} through {@code s[44:47]}. */
  private record Use(String mnemonic, String code) {}

  private static final String FIRST = "s_load_dwordx4 s[44:47], s[8:9], 0\ns_waitcnt 0\n";
  private static final String SECOND = "s_load_dwordx4 s[44:47], s[8:9], 16\ns_waitcnt 0\n";
  private static final String REPEAT =
      "s_add_u32 s27, s27, 16\ns_cmp_lt_u32 s27, 32\ns_cbranch_scc1 again\n";

  private static final List<Route> ROUTES =
      List.of(
          new Route(
              "in user data", "s_mov_b64 s[44:45], s[12:13]\ns_mov_b64 s[46:47], s[14:15]\n{use}"),
          new Route(
              "with an offset added",
              "s_add_u32 s44, s12, 20\ns_addc_u32 s45, s13, 0\ns_mov_b32 s46, 64\ns_mov_b32 s47, s15\n{use}"),
          new Route("in a table", SECOND + "{use}"),
          new Route(
              "in a buffer", "s_buffer_load_dwordx4 s[44:47], s[8:11], 16\ns_waitcnt 0\n{use}"),
          new Route(
              "in a table within a table",
              """
              s_load_dwordx2 s[44:45], s[8:9], 32
              s_waitcnt 0
              s_load_dwordx4 s[44:47], s[44:45], 16
              s_waitcnt 0
              {use}"""),
          new Route(
              "in a table, by the workgroup's number",
              """
              s_and_b32 s27, s20, 1
              s_lshl_b32 s27, s27, 4
              s_load_dwordx4 s[44:47], s[8:9], s27
              s_waitcnt 0
              {use}"""),
          new Route("selected by user data", selected("s_cmp_eq_u32 s10, 0")),
          new Route("selected by the workgroup's number", selected("s_cmp_eq_u32 s20, 1")),
          new Route("loaded alike on two paths", joined(FIRST)),
          new Route("that differs between two paths", joined(SECOND)),
          new Route("kept through a loop", FIRST + "s_mov_b32 s27, 0\nagain:\n{use}" + REPEAT),
          new Route(
              "loaded again in a loop", FIRST + "s_mov_b32 s27, 0\nagain:\n{use}" + FIRST + REPEAT),
          new Route(
              "that changes in a loop",
              FIRST + "s_mov_b32 s27, 0\nagain:\n{use}" + SECOND + REPEAT),
          new Route(
              "that a loop computes",
              FIRST + "s_mov_b32 s27, 0\nagain:\ns_add_u32 s44, s44, 4\n{use}" + REPEAT),
          new Route(
              "used under a partial EXEC",
              SECOND
                  + """
                  v_cmp_ne_u32 vcc_lo, 0, v0
                  s_and_saveexec_b32 s36, vcc_lo
                  {use}s_mov_b32 exec_lo, s36
                  """));

  private static final Route SPILLED =
      new Route(
          "spilled to lanes",
          SECOND
              + """
                  v_mov_b32 v28, 0
                  v_writelane_b32 v28, s44, 0
                  v_writelane_b32 v28, s45, 1
                  s_mov_b64 s[44:45], 0
                  v_readlane_b32 s44, v28, 0
                  v_readlane_b32 s45, v28, 1
                  {use}""");

  private static final String FROM_SCALAR = "\ns_waitcnt 0\nv_mov_b32 v25, s26";

  private static final List<Use> USES =
      List.of(
          new Use("buffer_load_dword", "buffer_load_dword v25, v29, s[44:47], 0 offen"),
          new Use("s_buffer_load_dword", "s_buffer_load_dword s26, s[44:47], 8" + FROM_SCALAR),
          new Use("s_load_dword", "s_load_dword s26, s[44:45], 8" + FROM_SCALAR),
          new Use("global_load_dword", "global_load_dword v25, v29, s[44:45]"),
          new Use(
              "flat_load_dword",
              """
              v_add_co_u32 v26, vcc_lo, s44, v29
              v_mov_b32 v27, s45
              v_add_co_ci_u32 v27, vcc_lo, 0, v27, vcc_lo
              flat_load_dword v25, v[26:27]"""));

  private static final Launch LAUNCH = new Launch(4, 4, ROUTES.size());

  private DescriptorSweeps() {}

  static List<Sweep> all() {
    List<Sweep> sweeps = new ArrayList<>();
    for (Use use : USES) {
      sweeps.add(
          Sweep.of(
              "descriptors/" + use.mnemonic.replace("_dword", "").replace('_', '-'),
              "Each way to a descriptor or a pointer for " + use.mnemonic + ".",
              LAUNCH,
              ROUTES.stream().<PartWriter>map(route -> text -> write(text, route, use)).toList()));
    }
    sweeps.add(
        Sweep.of(
            "descriptors/spilled",
            "A descriptor or a pointer comes back from the lanes of a vector register.",
            LAUNCH.acrossLanes(),
            USES.stream().<PartWriter>map(use -> text -> write(text, SPILLED, use)).toList()));
    List<PartWriter> overwriting = new ArrayList<>();
    for (int dwords = 2; dwords <= 16; dwords *= 2) {
      int count = dwords;
      overwriting.add(text -> overwrite(text, "s_load_dwordx", count, "s[24:25], 4"));
      overwriting.add(text -> overwrite(text, "s_buffer_load_dwordx", count, "s[24:27], 4"));
      overwriting.add(text -> overwrite(text, "s_buffer_load_dwordx", count, "s[12:15], s24"));
    }
    sweeps.add(
        Sweep.of(
            "descriptors/overwritten",
            "A wide scalar load overwrites the registers that give its address.",
            LAUNCH,
            overwriting));
    return sweeps;
  }

  private static void declare(SweepText text) {
    text.userData("{buffer: table}", 4);
    text.userData("{buffer: data}", 4);
    text.region("data", "{u32: [{value: 0x10203, count: 64, step: 0x1010101}]}");
    text.region(
        "table",
        "{table: [{buffer: data, offset: 64}, {buffer: data, offset: 132}, {buffer: table}]}");
  }

  private static void write(SweepText text, Route route, Use use) {
    declare(text);
    text.add("v_mov_b32 v24, 0\nv_lshlrev_b32 v29, 2, v0");
    text.add(route.code.replace("{use}", use.code + "\ns_waitcnt 0\nv_add_nc_u32 v24, v25, v24\n"));
    text.store('v', 24, 1);
    String what = use.mnemonic.contains("buffer") ? "descriptor" : "pointer";
    text.endPart(use.mnemonic + " through a " + what + " " + route.name);
  }

  private static void overwrite(SweepText text, String stem, int dwords, String address) {
    declare(text);
    boolean isOffset = address.endsWith("s24");
    text.add(
        isOffset
            ? "s_lshl_b32 s24, s20, 2"
            : "s_mov_b64 s[24:25], s[12:13]\ns_mov_b64 s[26:27], s[14:15]");
    text.add(stem + dwords + " " + SweepText.registers('s', 24, dwords) + ", " + address);
    text.add("s_waitcnt 0");
    text.store('s', 24, 1);
    text.store('s', 23 + dwords, 1);
    text.endPart(stem + dwords + " over its own " + (isOffset ? "offset" : "base"));
  }

  private static String selected(String compare) {
    return SECOND
        + compare
        + "\ns_cselect_b64 s[44:45], s[12:13], s[44:45]"
        + "\ns_cselect_b64 s[46:47], s[14:15], s[46:47]\n{use}";
  }

  private static String joined(String otherPath) {
    return "s_cmp_eq_u32 s20, 1\ns_cbranch_scc1 other\n"
        + FIRST
        + "s_branch join\nother:\n"
        + otherPath
        + "join:\n{use}";
  }
}
