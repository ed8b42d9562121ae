package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.cases.sweep.Sweep.Launch;
import dev.gpudiff.cases.sweep.Sweep.PartWriter;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * The sweeps of scalar results that steer something. Recompilers fold, hoist or evaluate these on
 * the host, in code apart from that which translates the instruction.
 */
final class FeedSweeps {
  /**
   * Code that leaves a value in {@code s24}, or uses one. {@code {a}} and {@code {b}} are random
   * scalars, and {@code {v}} is a random vector.
   */
  private record Snippet(String name, String code) {}

  private static final List<Snippet> RESULTS =
      List.of(
          new Snippet("s_add_u32", "s_add_u32 s24, {a}, {b}"),
          new Snippet("s_addc_u32 of a carry", "s_add_u32 s24, {a}, {b}\ns_addc_u32 s24, 2, 0"),
          new Snippet("s_bfe_u32", "s_bfe_u32 s24, {a}, 0x80005"),
          new Snippet(
              "s_lshr_b64",
              "s_mov_b32 s24, {a}\ns_mov_b32 s25, {b}\ns_lshr_b64 s[24:25], s[24:25], 30"),
          new Snippet("s_cselect_b32", "s_cmp_lt_u32 {a}, {b}\ns_cselect_b32 s24, {a}, 2"),
          new Snippet("s_mul_i32 of known values", "s_mov_b32 s24, 7\ns_mul_i32 s24, s24, 5"),
          new Snippet("s_xor_b32 of a value with itself", "s_xor_b32 s24, {a}, {a}"),
          new Snippet(
              "s_buffer_load_dword",
              "s_and_b32 s24, {a}, 0xfc\ns_buffer_load_dword s24, s[4:7], s24\ns_waitcnt 0"));

  private static final List<Snippet> FROM_LANES =
      List.of(
          new Snippet("v_readfirstlane_b32", "v_readfirstlane_b32 s24, {v}"),
          new Snippet("v_readlane_b32 of a spilled value", spilled("{a}")),
          new Snippet("v_readlane_b32 of a spilled constant", spilled("3")),
          new Snippet(
              "s_bcnt1_i32_b32 of a mask",
              "v_cmp_gt_i32 vcc_lo, 0, {v}\ns_bcnt1_i32_b32 s24, vcc_lo"));

  /** Each leaves what shows its effect in {@code v24}. */
  private static final List<Snippet> USES =
      List.of(
          new Snippet(
              "a branch",
              """
              v_mov_b32 v24, 1
              s_and_b32 s24, s24, 1
              s_cbranch_scc1 odd
              v_mov_b32 v24, 2
              odd:
              """),
          new Snippet(
              "a loop's bound",
              """
              v_mov_b32 v24, v0
              s_and_b32 s24, s24, 3
              s_mov_b32 s25, 0
              again:
              v_add_nc_u32 v24, 16, v24
              s_add_u32 s25, s25, 1
              s_cmp_le_u32 s25, s24
              s_cbranch_scc1 again
              """),
          new Snippet(
              "an address",
              """
              s_and_b32 s24, s24, 63
              s_lshl_b32 s24, s24, 2
              buffer_load_dword v24, off, s[4:7], s24
              s_waitcnt 0
              """),
          new Snippet("a descriptor", "s_and_b32 s24, s24, 3\n" + boundedLoad()));

  private static final Launch FEW_LANES = new Launch(4, 16, 32);

  /** Recompilers that bind each descriptor apart limit their number. */
  private static final Launch DESCRIPTORS = new Launch(32, 1, 24);

  private FeedSweeps() {}

  static List<Sweep> all(Families families) {
    return List.of(
        Sweep.of("feeds/scalar", "Scalar results steer something.", FEW_LANES, feeds(RESULTS)),
        Sweep.of(
            "feeds/lanes",
            "Scalars from lanes steer something.",
            FEW_LANES.acrossLanes(),
            feeds(FROM_LANES)),
        Sweep.of(
            "feeds/descriptors",
            "Each scalar opcode computes a buffer's size from user data.",
            DESCRIPTORS,
            families.of(Family.SCALAR).stream()
                .filter(opcode -> opcode.has(Role.DST) && opcode.format() != Format.SOPK)
                .<PartWriter>map(opcode -> text -> size(text, opcode))
                .toList()));
  }

  private static List<PartWriter> feeds(List<Snippet> results) {
    List<PartWriter> parts = new ArrayList<>();
    for (Snippet result : results) {
      USES.forEach(use -> parts.add(text -> feed(text, result, use)));
    }
    return parts;
  }

  private static void feed(SweepText text, Snippet result, Snippet use) {
    String vector = text.noise('v', 0);
    text.add(
        result
            .code
            .replace("{a}", text.noise('s', 0))
            .replace("{b}", text.noise('s', 1))
            .replace("{v}", vector));
    text.add(use.code);
    text.store('v', 24, 1);
    text.endPart(result.name + " feeding " + use.name);
  }

  private static void size(SweepText text, Opcode opcode) {
    // Their signs differ, and the second is also a count that wraps and a bit field.
    int first = text.userData("{u32: [0x9e3779b8, 0xc2b2ae35, 0x000d0027, 0x27d4eb2f]}", 4);
    int dwords = opcode.type(Role.DST).dwords(32);
    List<String> operands = new ArrayList<>(List.of(SweepText.registers('s', 24, dwords)));
    for (Role source : opcode.sources()) {
      int register = first + 2 * (operands.size() - 1);
      operands.add(SweepText.registers('s', register, opcode.type(source).dwords(32)));
    }
    text.input('v', Pool.NOISE, 0); // Fills the buffer.
    text.add("s_mov_b32 s24, 0x1234\ns_mov_b32 s25, 0");
    text.add("s_cmp_lg_u32 s" + first + ", 0");
    text.add(opcode + " " + String.join(", ", operands));
    // Every bit of the result has a say in the five that are kept.
    text.add("s_add_u32 s24, s24, s25\ns_mul_i32 s24, s24, 0x2c1b3c6d\ns_lshr_b32 s24, s24, 27");
    text.add(boundedLoad());
    text.store('v', 24, 1);
    text.endPart(opcode + " feeding a descriptor");
  }

  /** Returns code in which the lanes up to {@code s24} load a dword, and the others get 0. */
  private static String boundedLoad() {
    return """
        s_lshl_b32 s24, s24, 2
        s_mov_b32 s44, s4
        s_mov_b32 s45, s5
        s_add_u32 s46, s24, 4
        s_mov_b32 s47, s7
        v_lshlrev_b32 v24, 2, v0
        buffer_load_dword v24, v24, s[44:47], 0 offen
        s_waitcnt 0
        """;
  }

  private static String spilled(String value) {
    return "v_mov_b32 v25, 0\nv_writelane_b32 v25, " + value + ", 1\nv_readlane_b32 s24, v25, 1";
  }
}
