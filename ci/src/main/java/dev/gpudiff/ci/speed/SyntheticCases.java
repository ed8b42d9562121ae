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
record SyntheticCases(int count, int instructions, int memoryBytes) {
  private static final String ROUND =
      """
        v_mad_u32_u24 v2, v2, %s, v0
        v_cmp_lt_u32 vcc_lo, v3, v2
        v_cndmask_b32 v3, v2, v0, vcc_lo
        v_alignbit_b32 v2, v2, v3, 7
      """;

  /** Writes them into a folder, and returns its path. */
  String writeTo(Path folder) throws IOException {
    for (int index = 0; index < count; index++) {
      Files.writeString(folder.resolve(index + ".case.yaml"), text(index));
    }
    return folder.toString();
  }

  private String text(int index) {
    return """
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
        .formatted(memoryBytes, index, ROUND.formatted(1001 + 2 * index).repeat(instructions / 4));
  }
}
