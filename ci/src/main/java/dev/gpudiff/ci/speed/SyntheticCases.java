package dev.gpudiff.ci.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Cases of a chosen size, each with a module of its own.
 *
 * @param instructions about how many each has
 * @param memoryBytes how much guest memory each has, at least 128
 */
record SyntheticCases(int count, Work work, int instructions, int memoryBytes) {
  /** Four instructions to repeat, with a place for a constant. Each kind loads other passes. */
  enum Work {
    INTEGERS(
        "v_mad_u32_u24 v2, v2, %s, v0",
        "v_cmp_lt_u32 vcc_lo, v3, v2",
        "v_cndmask_b32 v3, v2, v0, vcc_lo",
        "v_alignbit_b32 v2, v2, v3, 7"),
    FLOATS(
        "v_fma_f32 v2, v2, v3, %s",
        "v_add_f32 v3, v3, v2", "v_xor_b32 v2, v2, v0", "v_mul_f32 v2, v2, v3"),
    ACCESSES(
        "v_mad_u32_u24 v2, v2, %s, v0",
        "buffer_store_dword v2, v1, s[0:3], 0 offen",
        "buffer_load_dword v2, v1, s[0:3], 0 offen",
        "s_waitcnt vmcnt(0)"),
    BRANCHES(
        "v_cmp_lt_u32 vcc_lo, v3, v2",
        "s_cbranch_vccz 3",
        "v_mad_u32_u24 v3, v3, %s, v2",
        "v_alignbit_b32 v2, v2, v3, 7"),
    LANES(
        "v_mad_u32_u24 v2, v2, %s, v3",
        "buffer_load_dword v3, v1, s[0:3], 0 offen",
        "s_waitcnt vmcnt(0)",
        "v_xor_b32_dpp v2, v2, v3 row_ror:1");

    private final String lines;

    Work(String... instructions) {
      lines = String.join("\n", instructions).indent(2);
    }
  }

  /** Makes short cases of integer work. */
  SyntheticCases(int count, int memoryBytes) {
    this(count, Work.INTEGERS, 8, memoryBytes);
  }

  /** Writes them into a folder, and returns its path. */
  String writeTo(Path folder) throws IOException {
    for (int index = 0; index < count; index++) {
      Files.writeString(folder.resolve(index + ".case.yaml"), text(index));
    }
    return folder.toString();
  }

  private String text(int index) {
    return """
        wave: %s
        workgroup: [%<s, 1, 1]
        memory:
          data: {size: %s, random: %s}
        user-data:
          - {buffer: data}
        code: |
          v_lshlrev_b32 v1, 2, v0
          buffer_load_dword v2, v1, s[0:3], 0 offen
          s_waitcnt vmcnt(0)
          v_mov_b32 v3, v0
        %s\
          buffer_store_dword v2, v1, s[0:3], 0 offen
          s_endpgm
        """
        .formatted(
            work == Work.LANES ? 64 : 32,
            memoryBytes,
            index,
            work.lines.formatted(1001 + 2 * index).repeat(instructions / 4));
  }
}
