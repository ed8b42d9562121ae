package dev.gpudiff.cases.suite;

import java.util.List;
import java.util.Map;

/**
 * One lane stores, and another loads the same bytes in the next instruction. A host keeps that
 * order only within an invocation, so a recompiler must see that the two may meet. Here they only
 * just do: by one byte, at the greatest distance, or through descriptors that seem to lie apart.
 *
 * <p>v1 holds the lane's number with its bits reversed, so that neighbours in memory are far apart
 * in the wave, both ways round. A barrier keeps each part from ordering the next.
 */
final class OrderCases {
  private static final int LANES = 32;

  /** The bytes of a part: two rows of 8 for each lane. */
  private static final int AREA = 512;

  private static final String ENTRY =
      """
      v_bfrev_b32 v1, v0
      v_lshrrev_b32 v1, 27, v1
      v_lshlrev_b32 v2, 3, v1
      v_mul_u32_u24 v3, 0x010101, v0
      v_add_nc_u32 v3, 0x41424344, v3
      """;

  /** A store of so many bytes at one offset from a lane's 8, and a load at another. */
  private record Pair(int stored, int storedAt, int loaded, int loadedAt) {
    @Override
    public String toString() {
      return "of %d at %d after a store of %d at %d".formatted(loaded, loadedAt, stored, storedAt);
    }
  }

  private static final List<Pair> PAIRS =
      List.of(
          new Pair(4, 0, 1, 11),
          new Pair(4, 8, 1, 3),
          new Pair(1, 0, 4, 5),
          new Pair(1, 11, 4, 0),
          new Pair(1, 0, 1, 8),
          new Pair(4, 0, 4, 248));

  private final PartsCase parts = new PartsCase(32, LANES);
  private int count;

  private OrderCases() {}

  /** Returns each case's YAML by its name. */
  static Map<String, String> all() {
    return Map.of(
        "memory/order/offsets", new OrderCases().offsets(),
        "memory/order/descriptors", new OrderCases().descriptors());
  }

  private String offsets() {
    PAIRS.forEach(pair -> inBuffer(pair, "", "", "v2"));
    Pair next = new Pair(4, 0, 4, 8);
    inBuffer(next, ", past a scalar", "v_add_nc_u32 v5, s10, v2", "v5");
    inBuffer(next, ", before a scalar", "v_add_nc_u32_e64 v5, v2, s10", "v5");
    String halves = "v_and_b32 v5, 0xf0, v2\nv_and_b32 v6, 8, v2\n";
    inBuffer(next, ", by a sum", halves + "v_add_nc_u32 v5, v5, v6", "v5");
    inBuffer(next, ", by the sum turned round", halves + "v_add_nc_u32 v5, v6, v5", "v5");
    for (Pair pair : PAIRS.subList(1, 3)) {
      int area = AREA * count++;
      add(
          "global_load_%s %s".formatted(type(pair.loaded, "u"), pair),
          "s_add_u32 s12, s8, %d\ns_addc_u32 s13, s9, 0".formatted(area),
          "global_store_%s v2, v3, s[12:13] offset:%d"
              .formatted(type(pair.stored, ""), pair.storedAt),
          "global_load_%s v4, v2, s[12:13] offset:%d glc"
              .formatted(type(pair.loaded, "u"), pair.loadedAt),
          ", data: {at: %d, size: %d}".formatted(area, AREA));
    }
    return parts.text(
        "Two lanes' accesses by one register meet in one byte, or at the greatest distance.",
        "system-sgprs: [group-id-x]",
        "data: {size: %d, random: 1}".formatted(AREA * count),
        ", {buffer: data}, {address: data}",
        ENTRY);
  }

  private void inBuffer(Pair pair, String how, String before, String offset) {
    int area = AREA * count++;
    String form = "%s, s[4:7], s12 offen offset:%d glc";
    add(
        "buffer_load_%s %s%s".formatted(type(pair.loaded, "u"), pair, how),
        before + "\ns_mov_b32 s12, " + area,
        "buffer_store_%s v3, %s"
            .formatted(type(pair.stored, ""), form.formatted(offset, pair.storedAt)),
        "buffer_load_%s v4, %s"
            .formatted(type(pair.loaded, "u"), form.formatted(offset, pair.loadedAt)),
        ", data: {at: %d, size: %d}".formatted(area, AREA));
  }

  /** s[4:7] is all of the data. The others are named from s8 on, in the order of their parts. */
  private String descriptors() {
    String whole = "v2, s[4:7], s32 offen";
    through(
        "that ends in the first's first dword",
        0,
        "off, s[12:15], 0",
        "off, s[8:11], 0 offset:256");
    through(
        "that checks no offset", 1, "v2, s[20:23], 0 offen", "v2, s[16:19], 0 offen offset:256");
    through(
        "that adds the lane, by one register", 2, "off, s[24:27], 0", "off, s[24:27], 0 offset:4");
    through("that swizzles", 3, "v1, s[28:31], 0 idxen", "v[6:7], s[28:31], 0 idxen offen");
    through("with an index", 4, whole, "v[6:7], s[4:7], s32 idxen offen");
    return parts.text(
        "A lane loads what another stored through a descriptor that hides it.",
        "",
        "data: {size: %d, random: 2}".formatted(AREA * 5),
        ", {buffer: data}"
            + ", {buffer: data, records: 260}, {buffer: data, offset: 256, records: 256}"
            + ", {buffer: data, offset: 512, records: 1, bounds: 2}, {buffer: data, offset: 776, records: 248}"
            + ", {buffer: data, offset: 1024, stride: 4, records: 64, add-tid: true, format: 0, select: '0000'}"
            + ", {buffer: data, offset: 1536, stride: 4, records: 32, swizzle: true}",
        ENTRY + "v_mov_b32 v6, 0\nv_xor_b32 v7, 0xf8, v2\n");
  }

  private void through(String how, int area, String store, String load) {
    // Where all lanes name one dword, only the last stores to it.
    boolean isOneDword = store.equals("off, s[12:15], 0");
    add(
        "buffer_load_dword through a descriptor " + how,
        "s_mov_b32 s32, " + AREA * area + (isOneDword ? "\ns_mov_b32 exec_lo, 0x80000000" : ""),
        "buffer_store_dword v3, %s glc\ns_mov_b32 exec_lo, -1".formatted(store),
        "buffer_load_dword v4, %s glc".formatted(load),
        ", data: {at: %d, size: %d}".formatted(AREA * area, AREA));
  }

  private void add(String name, String before, String store, String load, String writes) {
    parts.add(
        name,
        String.join("\n", "s_barrier", before, store, "s_waitcnt_vscnt null, 0", load),
        writes);
  }

  private static String type(int bytes, String sign) {
    return bytes == 1 ? sign + "byte" : "dword";
  }
}
