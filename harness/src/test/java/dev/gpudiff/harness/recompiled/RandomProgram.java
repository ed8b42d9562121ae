package dev.gpudiff.harness.recompiled;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/**
 * A seeded case that is all control flow, masks and traffic between lanes: blocks joined by random
 * edges, under a fuel count. v1 to v4 and s8 to s11 hold data, s[12:15] two masks, and s16 the
 * fuel.
 */
final class RandomProgram {
  private final Random random;
  private final int wave;
  private final int lanes;
  private final boolean crossesLanes;
  private final StringBuilder code = new StringBuilder();
  private int labels;

  private RandomProgram(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    wave = random.nextBoolean() ? 32 : 64;
    lanes = List.of(wave, wave - 5, 2 * wave, wave + 9).get(random.nextInt(4));
    crossesLanes = random.nextInt(4) != 0;
  }

  /** Returns the text of a case file. */
  static String yaml(long seed) {
    return new RandomProgram(seed).write();
  }

  private String write() {
    line(lanes > wave ? "v_readfirstlane_b32 s17, v0" : "s_mov_b32 s17, 0");
    line("s_mov_B s[MASK12], exec|s_mov_B exec, -1|v_mbcnt_lo_u32_b32 v5, -1, 0");
    line(wave == 64 ? "v_mbcnt_hi_u32_b32 v5, -1, v5" : "");
    line(
        "s_mov_B exec, -1|v_add_lshl_u32 v6, s17, v5, 4|global_load_dwordx4 v[1:4], v6, s[0:1]|s_load_dwordx4 s[8:11], s[0:1], s17");
    line("ds_write_b128 v6, v[1:4]|s_mov_B s[MASK14], 0|s_mov_b32 s16, 12|s_mov_B exec, s[MASK12]");
    int blocks = 2 + random.nextInt(5);
    for (int block = 0; block < blocks; block++) {
      line("block" + block + ":");
      statements(2);
      line("s_sub_u32 s16, s16, 1|s_cbranch_scc1 end");
      String target = " block" + random.nextInt(blocks);
      line(
          pick(
              crossesLanes ? 4 : 2,
              "",
              "s_bitcmp1_b32 S, 3|s_cbranch_scc1" + target,
              "v_cmp_lt_u32 vcc, V, S|s_cbranch_vccz" + target,
              "v_cmp_lt_u32 vcc, V, V|s_and_B exec, exec, vcc|s_cbranch_execnz"
                  + target
                  + "|s_mov_B exec, s[MASK12]"));
    }
    line(
        "end:|s_mov_B exec, -1|v_xor3_b32 v1, v1, s8, s9|v_xor3_b32 v2, v2, s10, s11|v_cndmask_b32 v3, v3, v4, s[MASK14]");
    line("global_store_dwordx4 v6, v[1:4], s[2:3]|s_endpgm");
    return """
        wave: %d
        workgroup: [%d, 1, 1]
        lds: 2048
        memory: {in: {size: 2048, random: %d}, out: {size: 2048, random: 1}}
        user-data: [{address: in}, {address: out}]
        code: |
        %s"""
        .formatted(wave, lanes, random.nextInt(1000), code);
  }

  private void statements(int depth) {
    for (int count = 1 + random.nextInt(4); count > 0; count--) {
      if (depth > 0 && random.nextInt(4) == 0) {
        String saved = "s[MASK" + (20 + 2 * depth) + "]";
        String label = "skip" + labels++;
        line(
            "v_cmp_gt_u32 vcc, V, "
                + pick(2, "V", "-2")
                + "|s_and_saveexec_B "
                + saved
                + ", vcc|s_cbranch_execz "
                + label);
        statements(depth - 1);
        line(label + ":|s_or_B exec, exec, " + saved);
      } else {
        line(crossesLanes && random.nextInt(3) == 0 ? acrossLanes() : withinLane());
      }
    }
  }

  private String withinLane() {
    return pick(
        11,
        "v_add_nc_u32 V, S, V",
        "v_mul_lo_u32 V, V, V",
        "v_mul_lo_u16 V, V, V",
        "v_swap_b32 v1, v2",
        "v_mov_b32 V, V",
        "s_add_u32 S, S, 0x9e3779b9",
        "s_mov_b32 s18, s8|s_mov_b32 s8, s9|s_mov_b32 s9, s18",
        "v_cmp_lt_i32 vcc, V, V|s_xor_B s[MASK14], s[MASK14], vcc",
        "v_cndmask_b32 V, V, V, s[MASK14]",
        "ds_write_b32 v6, V|v_xor_b32 v7, 0x1f0, v6|ds_read_b32 V, v7",
        "global_store_dword v6, V, s[2:3]|v_xor_b32 v7, 0x90, v6|global_load_dword V, v7, s[2:3]");
  }

  private String acrossLanes() {
    return pick(
        8,
        "v_readfirstlane_b32 S, V",
        "v_readlane_b32 S, V, S",
        "v_writelane_b32 V, S, 17",
        "s_bcnt1_i32_B S, s[MASK14]",
        "v_add_nc_u32 V, V, V row_shr:3",
        "ds_bpermute_b32 V, V, V",
        "v_permlanex16_b32 V, V, S, S",
        "s_barrier");
  }

  private String pick(int count, String... choices) {
    return choices[random.nextInt(count)];
  }

  /**
   * Appends instructions split by bars. V and S are any data register; B and MASK follow the wave
   * size.
   */
  private void line(String template) {
    String text =
        Pattern.compile("\\bV\\b|\\bS\\b|_B\\b|s\\[MASK(\\d+)]|\\b(exec|vcc)\\b")
            .matcher(template)
            .replaceAll(
                found ->
                    switch (found.group()) {
                      case "V" -> "v" + (1 + random.nextInt(4));
                      case "S" -> "s" + (8 + random.nextInt(4));
                      case "_B" -> "_b" + wave;
                      case "exec", "vcc" -> found.group() + (wave == 32 ? "_lo" : "");
                      default ->
                          wave == 32
                              ? "s" + found.group(1)
                              : "s["
                                  + found.group(1)
                                  + ":"
                                  + (Integer.parseInt(found.group(1)) + 1)
                                  + "]";
                    });
    code.append(text.replace('|', '\n').indent(2));
  }
}
