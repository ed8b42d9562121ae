package dev.gpudiff.cases.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Waterfall loops, which give each lane its own image, one key at a time. A recompiler may collapse
 * such a loop to one round. So there is each way in which compilers write one, and each way in
 * which a loop can look the same while its rounds leave a trace.
 *
 * <p>The keys are v5 to v7, and v6 picks the image. Lanes that are switched off hold a key far past
 * the table. In the code, {@code {s14}} is a lane mask and {@code bW} its type.
 */
final class WaterfallCases {
  private static final Pattern MASK = Pattern.compile("\\{(\\w+)}");

  private static final String BODY =
      """
      s_lshl_b32 s24, s20, 5
      s_load_dwordx8 s[32:39], s[4:5], s24
      s_waitcnt lgkmcnt(0)
      image_load v4, [v1, v1], s[32:39] dmask:1 dim:SQ_RSRC_IMG_2D
      """;

  private static final String PICK = "v_readfirstlane_b32 s20, v6\n";
  private static final String TWO_PICKS = PICK + "v_readfirstlane_b32 s21, v7\n";
  private static final String THREE_PICKS = TWO_PICKS + "v_readfirstlane_b32 s19, v5\n";
  private static final String COMPARE = "v_cmp_eq_u32 {vcc}, s20, v6\n";
  private static final String WIDE_COMPARE = "v_cmp_eq_u64 {vcc}, s[20:21], v[6:7]\n";
  private static final String ALSO_V7 =
      "v_cmp_eq_u32 {s16}, v7, s21\ns_and_bW {vcc}, {vcc}, {s16}\n";

  /** Code, and how a part's name tells of it. */
  private record Piece(String name, String code) {}

  /** Each leaves the lanes of the round in VCC. */
  private static final List<Piece> KEYS =
      List.of(
          new Piece("one key", PICK + COMPARE),
          new Piece("two keys", TWO_PICKS + COMPARE + ALSO_V7),
          new Piece("a key of 64 bits", TWO_PICKS + WIDE_COMPARE));

  /** Each takes the keys and the body. */
  private static final List<Piece> LOOPS =
      List.of(
          new Piece(
              "s_xor",
              """
              %ss_and_saveexec_bW {s14}, {vcc}
              %ss_xor_bW {exec}, {exec}, {s14}
              s_cbranch_execnz again
              """),
          new Piece(
              "SCC",
              """
              %ss_and_saveexec_bW {s14}, {vcc}
              s_cbranch_execz done
              %ss_andn2_bW {exec}, {s14}, {vcc}
              s_cbranch_scc1 again
              """),
          new Piece(
              "a branch out",
              """
              s_mov_bW {s14}, {exec}
              %sv_cmpx_eq_u32 s20, v6
              s_and_bW {exec}, {exec}, {vcc}
              %ss_andn2_bW {s14}, {s14}, {exec}
              s_cbranch_scc0 done
              s_mov_bW {exec}, {s14}
              s_branch again
              """));

  private final int waveSize;
  private final PartsCase parts;

  private WaterfallCases(int waveSize) {
    this.waveSize = waveSize;
    parts = new PartsCase(waveSize, waveSize == 64 ? 40 : 16);
  }

  /** Returns each case's YAML by its name. */
  static Map<String, String> all() {
    return Map.of(
        "images/waterfalls-wave32", new WaterfallCases(32).waterfalls(),
        "images/waterfalls-wave64", new WaterfallCases(64).waterfalls(),
        "images/waterfalls-counted", new WaterfallCases(32).counted(),
        "images/waterfalls-traced", new WaterfallCases(32).traced());
  }

  /** In wave64, each loop has only one kind of key. */
  private String waterfalls() {
    for (Piece loop : LOOPS) {
      int index = LOOPS.indexOf(loop);
      for (Piece keys : waveSize == 64 ? KEYS.subList(index, index + 1) : KEYS) {
        add(
            "with %s that goes on by %s".formatted(keys.name, loop.name),
            loop.code.formatted(keys.code, BODY),
            "");
      }
    }
    return text("Each way to write a waterfall loop, while some lanes are off and hold no key.");
  }

  private String counted() {
    List<String> lines = plain(PICK + COMPARE, BODY).lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      if (!lines.get(at).matches("s_load.*|s_waitcnt.*")) {
        List<String> counting = new ArrayList<>(lines);
        counting.add(at, "v_add_nc_u32 v9, 1, v9");
        add(
            "that counts its rounds before " + lines.get(at).replaceFirst("(_bW)? .*", ""),
            String.join("\n", counting) + "\n",
            "");
      }
    }
    for (String write : List.of("s_mov_b32 s51, 0", "s_mov_b64 s[50:51], 0")) {
      add(
          "that tells its next round by " + write.replaceFirst(" .*", ""),
          plain(PICK + COMPARE, BODY + "v_mov_b32 v9, s51\n" + write + "\n"),
          "");
    }
    return text(
        "Loops that are waterfalls but for an instruction that tells one round from another.");
  }

  private String traced() {
    String second = BODY + "v_mov_b32 v9, s21\n";
    String third = BODY + "v_mov_b32 v9, s19\n";
    add("that does not compare its second key", plain(TWO_PICKS + COMPARE, second), "");
    add("that does not compare its third key", plain(THREE_PICKS + COMPARE + ALSO_V7, third), "");
    add(
        "that compares one key twice and another never",
        plain(THREE_PICKS + WIDE_COMPARE + ALSO_V7, third),
        "");
    add(
        "that takes the keys from its own upward",
        plain(PICK + COMPARE.replace("_eq_", "_le_"), BODY),
        "");
    add(
        "that loses the other lanes in null",
        plain(PICK + COMPARE, BODY)
            .replace(
                "s_xor_bW {exec}, {exec}, {s14}",
                "s_xor_bW null, {exec}, {s14}\ns_mov_bW {exec}, null"),
        "");
    for (String register : List.of("s14", "s24", "s32", "vcc_lo")) {
      add(
          "whose " + register + " is read after it",
          plain(PICK + COMPARE, BODY),
          "v_mov_b32 v9, " + register + "\n");
    }
    return text("Loops that are waterfalls but for what they compare, or what they leave behind.");
  }

  private static String plain(String keys, String body) {
    return LOOPS.get(0).code.formatted(keys, body);
  }

  private void add(String name, String loop, String after) {
    String code =
        """
        v_mov_b32 v4, 0
        v_mov_b32 v9, 0
        s_mov_b32 s51, 5
        s_and_saveexec_bW {s12}, {s10}
        again:
        %sdone:
        s_mov_bW {exec}, {s12}
        %ss_waitcnt vmcnt(0)
        v_add_nc_u32 v4, v9, v4
        """
            .formatted(loop, after);
    parts.add("image_load in a loop " + name, sized(code));
  }

  private String text(String about) {
    String entry =
        """
        v_mov_b32 v1, 0
        v_bfe_u32 v5, v0, 3, 1
        v_bfe_u32 v6, v0, 0, 1
        v_bfe_u32 v7, v0, 1, 1
        v_bfe_u32 v2, v0, 0, 3
        v_cmp_ne_u32 {s10}, 0, v2
        v_cndmask_b32 v6, 0x1234567, v6, {s10}
        """;
    String memory =
        """
        a: {u32: [0x100]}
        b: {u32: [0x200]}
        images:
          table:
            - {image: a, format: R32_UINT, size: [1, 1]}
            - {image: b, format: R32_UINT, size: [1, 1]}
        """;
    return parts.text(about, "", memory, ", {address: images}", sized(entry));
  }

  /** Spells the lane masks for the wave's size. */
  private String sized(String code) {
    boolean wide = waveSize == 64;
    return MASK.matcher(code.replace("_bW", "_b" + waveSize))
        .replaceAll(
            mask -> {
              String name = mask.group(1);
              if (!name.startsWith("s")) {
                return wide ? name : name + "_lo";
              }
              int first = Integer.parseInt(name.substring(1));
              return wide ? "s[%d:%d]".formatted(first, first + 1) : name;
            });
  }
}
