package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.isa.Dim3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The case file of one sweep, as it is put together.
 *
 * <p>Each lane has a tuple of inputs in vector registers, and each workgroup one in scalar
 * registers. The shared code loads them. All that surrounds the instruction under test keeps to the
 * commonest opcodes, and to two buffer descriptors in user data. Every store goes through one
 * address register at an offset of its own, so a recompiler can see that no lane touches another's
 * memory.
 *
 * <p>A part may write the registers of either file from 24 to 47, {@code v4}, {@code v5} and VCC.
 */
final class SweepText {
  /** Describes the region {@code inputs}. */
  static final String INPUTS = "s[4:7]";

  /** Holds the workgroup's number. */
  static final String GROUP = "s20";

  private static final int FIRST_INPUT = 48;
  private static final int STORED_VGPR = 4;

  private record Piece(List<String> code, int firstByte) {}

  private final Sweep sweep;
  private final List<Pool> pools = new ArrayList<>();
  private final Map<Pool, Integer> vgprs = new LinkedHashMap<>();
  private final Map<Pool, Integer> sgprs = new LinkedHashMap<>();
  private final Map<String, Integer> userData = new LinkedHashMap<>();
  private final Map<String, String> regions = new LinkedHashMap<>();
  private final Map<String, Piece> parts = new LinkedHashMap<>();
  private List<String> code = new ArrayList<>();
  private int userSgprs;
  private int partStart;
  private int storedBytes;

  SweepText(Sweep sweep) {
    this.sweep = sweep;
    userData("{buffer: results}", 4);
    userData("{buffer: inputs}", 4);
  }

  static String registers(char file, int first, int count) {
    return count == 1 ? "" + file + first : file + "[" + first + ":" + (first + count - 1) + "]";
  }

  int waveSize() {
    return sweep.waveSize();
  }

  /** Returns whether a workgroup has more than one lane. */
  boolean hasLanes() {
    return sweep.launch().lanes() > 1;
  }

  /** Returns how many parts have been ended. */
  int parts() {
    return parts.size();
  }

  /** Returns the first register of a place in a pool's tuple, which will then be loaded. */
  int input(char file, Pool pool, int place) {
    if (!pools.contains(pool)) {
      pools.add(pool);
    }
    Map<Pool, Integer> loaded = file == 'v' ? vgprs : sgprs;
    int next = FIRST_INPUT + loaded.keySet().stream().mapToInt(SweepText::tupleDwords).sum();
    return loaded.computeIfAbsent(pool, absent -> next) + place * pool.dwords();
  }

  /** Returns a register of random bits; there are four in each file. */
  String noise(char file, int place) {
    return registers(file, input(file, Pool.NOISE, place), 1);
  }

  /** Returns the first SGPR of an item of user data. Ask for pairs of registers or more. */
  int userData(String item, int dwords) {
    if (!userData.containsKey(item)) {
      userData.put(item, userSgprs);
      userSgprs += dwords;
    }
    return userData.getOrDefault(item, 0);
  }

  void region(String name, String content) {
    regions.put(name, content);
  }

  /** Adds lines to the part that is being written. */
  void add(String lines) {
    lines.lines().forEach(code::add);
  }

  /** Stores registers at the next free offset. */
  void store(char file, int first, int count) {
    for (int dword = 0; file == 's' && dword < count; dword++) {
      add("v_mov_b32 v" + (STORED_VGPR + dword) + ", s" + (first + dword));
    }
    add(nextStore(file == 's' ? STORED_VGPR : first, count));
  }

  /** Returns a store to the next free offset, for a part that puts it in several places. */
  String nextStore(int firstVgpr, int count) {
    storedBytes += 4 * count;
    return "buffer_store_dword%s %s, v1, s[0:3], 0 offen offset:%s"
        .formatted(
            count == 1 ? "" : "x" + count,
            registers('v', firstVgpr, count),
            storedBytes - 4 * count);
  }

  /** Stores each lane's own bit of a mask. */
  void storeLaneBit(String mask) {
    add("v_cndmask_b32 v" + STORED_VGPR + ", 0, 1, " + mask);
    store('v', STORED_VGPR, 1);
  }

  /** Makes a part of the lines and the stores since the last. */
  void endPart(String name) {
    String unique = name;
    for (int count = 2; parts.containsKey(unique); count++) {
      unique = name + " (" + count + ")";
    }
    parts.put(unique, new Piece(code, partStart));
    code = new ArrayList<>();
    partStart = storedBytes;
  }

  String mask(int sgpr) {
    return registers('s', sgpr, waveSize() / 32);
  }

  String vcc() {
    return waveSize() == 32 ? "vcc_lo" : "vcc";
  }

  String exec() {
    return waveSize() == 32 ? "exec_lo" : "exec";
  }

  void moveMask(String destination, String source) {
    add("s_mov_b" + waveSize() + " " + destination + ", " + source);
  }

  /** Sets the bits of a random half of the lanes. */
  void randomMask(String destination, int place) {
    add("v_cmp_gt_i32 " + destination + ", 0, " + noise('v', place));
  }

  /** Sets no bit in most waves, and some or all in the others. */
  void sparseMask(String destination) {
    add("v_cmp_gt_i32 " + destination + ", 0, v" + input('v', Pool.INTEGERS, 1));
  }

  String yaml(Function<Pool, String> hex) {
    Sweep.Launch launch = sweep.launch();
    int stride = Integer.highestOneBit(2 * storedBytes - 1);
    CaseText text =
        new CaseText(sweep.about())
            .set("arch", sweep.arch())
            .set("wave", waveSize())
            .size("workgroup", new Dim3(launch.lanes(), 1, 1))
            .size("groups", new Dim3(launch.groups(), 1, 1))
            .set("float-mode", "{" + sweep.floatMode() + "}")
            .set("user-data", userData.keySet())
            .code("code", loads(stride));
    List<String> entries = new ArrayList<>();
    List<Piece> pieces = List.copyOf(parts.values());
    for (String name : parts.keySet()) {
      Piece piece = pieces.get(entries.size());
      boolean isLast = entries.size() + 1 == pieces.size();
      int end = isLast ? storedBytes : pieces.get(entries.size() + 1).firstByte;
      entries.add(
          CaseText.part(
              name,
              String.join("\n", piece.code),
              "writes: {results: {at: %s, size: %s, stride: %s}}"
                  .formatted(piece.firstByte, end - piece.firstByte, stride)));
    }
    List<String> memory = new ArrayList<>();
    memory.add(
        "results: {size: " + launch.lanes() * launch.groups() * stride + ", fill: 0xdeadbeef}");
    memory.add(
        pools.isEmpty()
            ? "inputs: {size: 4}"
            : pools.stream().map(hex).collect(Collectors.joining("", "inputs: {hex: \"", "\"}")));
    regions.forEach((name, content) -> memory.add(name + ": " + content));
    return text.block("parts", entries).block("memory", memory).toString();
  }

  private String loads(int stride) {
    int lanes = sweep.launch().lanes();
    List<String> lines = new ArrayList<>();
    lines.add("s_mov_b32 " + GROUP + ", s" + userSgprs);
    lines.add("s_lshl_b32 s21, " + GROUP + ", " + Integer.numberOfTrailingZeros(lanes));
    lines.add("v_add_nc_u32 v3, s21, v0");
    lines.add("v_lshlrev_b32 v1, " + Integer.numberOfTrailingZeros(stride) + ", v3");
    vgprs.forEach(
        (pool, first) -> {
          lines.add("v_lshlrev_b32 v2, " + (3 + pool.dwords()) + ", v3");
          lines.add("v_add_nc_u32 v2, " + offset(pool) + ", v2");
          for (int quad = 0; quad < pool.dwords(); quad++) {
            lines.add(
                "buffer_load_dwordx4 %s, v2, %s, 0 offen offset:%s"
                    .formatted(registers('v', first + 4 * quad, 4), INPUTS, 16 * quad));
          }
        });
    // A few wide workgroups walk through both the edge tuples and the random ones.
    int step = hasLanes() ? lanes + 1 : 1;
    sgprs.forEach(
        (pool, first) -> {
          int dwords = tupleDwords(pool);
          lines.add("s_mul_i32 s21, " + GROUP + ", " + 4 * dwords * step);
          lines.add("s_add_u32 s21, s21, " + offset(pool));
          lines.add(
              "s_buffer_load_dwordx%s %s, %s, s21"
                  .formatted(dwords, registers('s', first, dwords), INPUTS));
        });
    lines.add("s_waitcnt 0");
    return String.join("\n", lines);
  }

  private int offset(Pool pool) {
    int before =
        pools.subList(0, pools.indexOf(pool)).stream().mapToInt(SweepText::tupleDwords).sum();
    return 4 * before * sweep.launch().tuples();
  }

  private static int tupleDwords(Pool pool) {
    return Pool.PLACES * pool.dwords();
  }
}
