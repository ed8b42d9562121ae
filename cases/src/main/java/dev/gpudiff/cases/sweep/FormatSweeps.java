package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Sweep.Launch;
import dev.gpudiff.cases.sweep.Sweep.PartWriter;
import java.util.List;
import java.util.stream.IntStream;

/** The sweep of buffer formats in descriptors that a recompiler can read before the dispatch. */
final class FormatSweeps {
  private static final int FORMATS = 77;

  /** The last number of each run of formats, and how many components those have. */
  private static final int[][] COMPONENTS = {
    {13, 1}, {19, 2}, {22, 1}, {29, 2}, {43, 3}, {61, 4}, {64, 2}, {71, 4}, {74, 3}, {FORMATS, 4}
  };

  /** A descriptor's last dword for raw bounds and the selects xyzw. */
  private static final int PLAIN = 0x31000fac;

  private FormatSweeps() {}

  static List<Sweep> all() {
    return List.of(
        Sweep.of(
            "descriptors/formats",
            "A load of random bytes in each buffer format.",
            new Launch(64, 1, 26),
            IntStream.rangeClosed(1, FORMATS)
                .<PartWriter>mapToObj(format -> text -> load(text, format))
                .toList()));
  }

  private static void load(SweepText text, int format) {
    int run = 0;
    while (COMPONENTS[run][0] < format) {
      run++;
    }
    int components = COMPONENTS[run][1];
    String mnemonic = "buffer_load_format_" + "xyzw".substring(0, components);
    text.input('v', Pool.NOISE, 0); // Fills the buffer.
    text.add(
        """
        s_mov_b32 s44, s4
        s_mov_b32 s45, s5
        s_mov_b32 s46, s6
        s_mov_b32 s47, %s
        v_lshlrev_b32 v28, 4, v0
        %s %s, v28, s[44:47], 0 offen
        s_waitcnt 0
        """
            .formatted(
                "0x" + Integer.toHexString(PLAIN | format << 12),
                mnemonic,
                SweepText.registers('v', 24, components)));
    text.store('v', 24, components);
    text.endPart(mnemonic + " in format " + format);
  }
}
