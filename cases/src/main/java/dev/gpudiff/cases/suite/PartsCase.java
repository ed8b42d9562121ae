package dev.gpudiff.cases.suite;

/**
 * A generated case of one workgroup, which the reference alone judges. Each part leaves its result
 * in v4. The first user data is the buffer {@code out}, and v8 is the lane's place in it.
 */
final class PartsCase {
  private final int waveSize;
  private final int lanes;
  private final StringBuilder parts = new StringBuilder();
  private int size;

  PartsCase(int waveSize, int lanes) {
    this.waveSize = waveSize;
    this.lanes = lanes;
  }

  void add(String name, String code) {
    add(name, code, "");
  }

  /**
   * Adds a part that writes other regions too: each is an entry of {@code writes}, after a comma.
   */
  void add(String name, String code, String writes) {
    String whole =
        """
        %s
        s_waitcnt 0
        s_mov_b32 s63, %d
        buffer_store_dword v4, v8, s[0:3], s63 offen
        """
            .formatted(code.strip(), size);
    parts.append(
        "  \"%s\":\n    code: |\n%s    writes: {out: {at: %d, size: %d}%s}\n"
            .formatted(name, whole.indent(6), size, Integer.BYTES * lanes, writes));
    size += Integer.BYTES * lanes;
  }

  /**
   * Returns its YAML.
   *
   * @param memory the other regions
   * @param userData the other items, each after a comma
   * @param entry the code before the parts
   */
  String text(String about, String keys, String memory, String userData, String entry) {
    return """
        about: %s
        wave: %d
        workgroup: [%d, 1, 1]
        %s
        memory:
          out: {size: %d, fill: 0xdeadbeef}
        %suser-data: [{buffer: out}%s]
        code: |
          v_lshlrev_b32 v8, 2, v0
        %sparts:
        %s"""
        .formatted(
            about, waveSize, lanes, keys, size, memory.indent(2), userData, entry.indent(2), parts);
  }
}
