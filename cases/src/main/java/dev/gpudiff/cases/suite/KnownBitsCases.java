package dev.gpudiff.cases.suite;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cases for a recompiler that works out which bits a value can have, or what a constant comes to,
 * and drops what then seems idle. Nothing here is idle by a wide margin.
 */
final class KnownBitsCases {
  /** v1 and v2 take every pair of values to 7; v5 and v6 are those times 2 and times 4. */
  private static final String SMALL_VALUES =
      """
      v_and_b32 v1, 7, v0
      v_bfe_u32 v2, v0, 3, 3
      v_lshlrev_b32 v5, 1, v1
      v_lshlrev_b32 v6, 2, v2
      v_mul_lo_u32 v7, 0x9e3779b9, v0
      """;

  private static final List<String> OF_TWO =
      List.of(
          "v_add_nc_u32",
          "v_sub_nc_u32",
          "v_mul_lo_u32",
          "v_xor_b32",
          "v_max_u32",
          "v_min_i32",
          "v_lshlrev_b32",
          "v_lshrrev_b32");

  private static final List<String> OTHERS =
      List.of(
          "v_lshl_add_u32 v3, v2, 3, v1",
          "v_lshlrev_b32 v3, 3, v5",
          "v_lshrrev_b32 v3, 1, v6",
          "v_ashrrev_i32 v3, 20, v7",
          "v_ashrrev_i32 v3, v1, v7",
          "v_bfe_u32 v3, v7, 20, 5",
          "v_bfe_i32 v3, v5, 1, 3",
          "v_bcnt_u32_b32 v3, v7, 0");

  private KnownBitsCases() {}

  /** Returns each case's YAML by its name. */
  static Map<String, String> all() {
    return Map.of(
        "changes/known-bits/each-bit", eachBit(),
        "changes/known-bits/neighbours", neighbours());
  }

  /** Each mask clears one bit of a result, and the sum shows a mask that was dropped. */
  private static String eachBit() {
    PartsCase parts = new PartsCase(32, 64);
    String masks =
        sum(
            IntStream.concat(IntStream.range(0, 11), IntStream.of(31))
                .mapToObj(bit -> "v_and_b32 v9, 0x%x, v3".formatted(~(1 << bit))));
    Stream.concat(
            OF_TWO.stream().flatMap(name -> Stream.of(name + " v3, v1, v2", name + " v3, v5, v6")),
            OTHERS.stream())
        .forEach(line -> parts.add(line.replace(",", ""), line + "\n" + masks));
    return parts.text("Each bit that an operation can set is masked.", "", "", "", SMALL_VALUES);
  }

  private static String neighbours() {
    PartsCase parts = new PartsCase(32, 8);
    for (int count : new int[] {1, 8}) {
      for (String first :
          List.of(
              "v_lshlrev_b32 v3, %d, v7".formatted(count),
              "v_lshrrev_b32 v3, %d, v7".formatted(count),
              "v_and_b32 v3, 0x%x, v7".formatted(0xff << count),
              "v_lshl_or_b32 v3, v1, %d, v7".formatted(count))) {
        parts.add(
            first.replace(",", ""),
            first
                + "\n"
                + sum(
                    IntStream.rangeClosed(count - 1, count + 1)
                        .boxed()
                        .flatMap(KnownBitsCases::readers)));
      }
    }
    for (String relation : List.of("eq", "lg", "lt", "le", "gt", "ge")) {
      for (String type : List.of("i32", "u32")) {
        String name = "s_cmp_%s_%s".formatted(relation, type);
        parts.add(
            name + " of constants",
            Stream.of("5, 5", "5, 6", "6, 5", "-1, 0", "0, -1")
                .map(pair -> "%s %s\ns_addc_u32 s10, s10, s10\n".formatted(name, pair))
                .collect(Collectors.joining("", "s_mov_b32 s10, 0\n", "v_mov_b32 v4, s10")));
      }
    }
    return parts.text(
        "Fields are read at, and one bit beside, the place where they were put; constants are compared with their neighbours.",
        "",
        "",
        "",
        SMALL_VALUES);
  }

  /** Returns the ways to read v3 from a bit on, or up to it. */
  private static Stream<String> readers(int bit) {
    return Stream.of(
        "v_bfe_u32 v9, v3, %d, 8".formatted(bit),
        "v_bfe_i32 v9, v3, %d, 8".formatted(bit),
        "v_bfe_u32 v9, v3, 0, %d".formatted(bit + 8),
        "v_lshrrev_b32 v9, %d, v3".formatted(bit),
        "v_lshlrev_b32 v9, %d, v3".formatted(bit),
        "v_and_b32 v9, 0x%x, v3".formatted(0xff << bit));
  }

  private static String sum(Stream<String> terms) {
    return terms
        .map(term -> term + "\nv_add_nc_u32 v4, v9, v4\n")
        .collect(Collectors.joining("", "v_mov_b32 v4, 0\n", ""));
  }
}
