package dev.gpudiff.cases.sweep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The case file of one sweep, as it is put together.
 *
 * <p>A vector sweep gives each lane a tuple, and a scalar sweep each workgroup of one lane. All
 * loads come first, and every store goes through one address register at an offset of its own, so a
 * recompiler can see that no lane touches another's memory.
 */
final class CaseText {
  private static final int VECTOR_WORKGROUP = 64;
  private static final int FIRST_INPUT_VGPR = 32;
  private static final int FIRST_INPUT_SGPR = 48;

  /** Walks a vector sweep's few workgroups through edge tuples and random ones. */
  private static final int SCALAR_TUPLE_STEP = 65;

  private final Sweep sweep;
  private final List<Pool> pools = new ArrayList<>();
  private final Map<Pool, Integer> vgprs = new LinkedHashMap<>();
  private final Map<Pool, Integer> sgprs = new LinkedHashMap<>();
  private final List<String> body = new ArrayList<>();
  private int storedBytes;

  CaseText(Sweep sweep) {
    this.sweep = sweep;
  }

  static String registers(char file, int first, int count) {
    return count == 1 ? "" + file + first : file + "[" + first + ":" + (first + count - 1) + "]";
  }

  /** Returns the first register of a place in a pool's tuple, which will then be loaded. */
  int input(char file, Pool pool, int place) {
    if (!pools.contains(pool)) {
      pools.add(pool);
    }
    Map<Pool, Integer> loaded = file == 'v' ? vgprs : sgprs;
    int next =
        (file == 'v' ? FIRST_INPUT_VGPR : FIRST_INPUT_SGPR) + 2 * Pool.PLACES * loaded.size();
    return loaded.computeIfAbsent(pool, absent -> next) + place * pool.dwords();
  }

  void add(String instruction) {
    body.add(instruction);
  }

  /** Stores vector registers at the next free offset. */
  void store(int first, int count) {
    add(
        "global_store_dword%s v1, %s, s[0:1] offset:%s"
            .formatted(count == 1 ? "" : "x" + count, registers('v', first, count), storedBytes));
    storedBytes += 4 * count;
  }

  String yaml(Function<Pool, String> hex) {
    int shift = Integer.SIZE - Integer.numberOfLeadingZeros(storedBytes - 1);
    int workgroup = sweep.isScalar() ? 1 : VECTOR_WORKGROUP;
    List<String> lines = new ArrayList<>();
    lines.add("format: 1");
    lines.add("about: " + sweep.about());
    lines.add("arch: " + sweep.arch());
    lines.add("wave: " + sweep.waveSize());
    lines.add("workgroup: [" + workgroup + ", 1, 1]");
    lines.add("groups: [" + sweep.tuples() / workgroup + ", 1, 1]");
    if (!sweep.floatMode().isEmpty()) {
      lines.add("float-mode: {" + sweep.floatMode() + "}");
    }
    lines.add("user-data:");
    lines.add("  - {address: results}");
    pools.forEach(pool -> lines.add("  - {address: " + pool.region() + "}"));
    lines.add("code: |");
    loads(workgroup, shift).forEach(line -> lines.add("  " + line));
    body.forEach(line -> lines.add("  " + line));
    lines.add("  s_endpgm");
    lines.add("memory:");
    lines.add("  results: {size: " + (sweep.tuples() << shift) + ", fill: 0xdeadbeef}");
    pools.forEach(pool -> lines.add("  " + pool.region() + ": {hex: \"" + hex.apply(pool) + "\"}"));
    return String.join("\n", lines) + "\n";
  }

  private List<String> loads(int workgroup, int shift) {
    String group = "s" + (2 + 2 * pools.size());
    List<String> code = new ArrayList<>();
    code.add(
        "v_lshl_add_u32 v0, %s, %s, v0".formatted(group, Integer.numberOfTrailingZeros(workgroup)));
    code.add("v_lshlrev_b32 v1, " + shift + ", v0");
    vgprs.forEach(
        (pool, first) -> {
          code.add("v_lshlrev_b32 v2, " + (3 + pool.dwords()) + ", v0");
          for (int quad = 0; quad < pool.dwords(); quad++) {
            code.add(
                "global_load_dwordx4 %s, v2, %s offset:%s"
                    .formatted(registers('v', first + 4 * quad, 4), address(pool), 16 * quad));
          }
        });
    sgprs.forEach(
        (pool, first) -> {
          int dwords = Pool.PLACES * pool.dwords();
          int step = 4 * dwords * (sweep.isScalar() ? 1 : SCALAR_TUPLE_STEP);
          code.add("s_mul_i32 m0, " + group + ", " + step);
          code.add(
              "s_load_dwordx%s %s, %s, m0"
                  .formatted(dwords, registers('s', first, dwords), address(pool)));
        });
    code.add("s_waitcnt 0");
    return code;
  }

  private String address(Pool pool) {
    return registers('s', 2 + 2 * pools.indexOf(pool), 2);
  }
}
