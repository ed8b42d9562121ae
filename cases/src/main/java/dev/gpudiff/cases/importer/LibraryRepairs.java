package dev.gpudiff.cases.importer;

/**
 * Sound definitions of the OpenCL functions that ROCm's library gets wrong. Without them the
 * compiled code itself would contradict piglit, on any machine.
 */
final class LibraryRepairs {
  /** The library's signed subtraction overflows, and clang 19 turns it into {@code abs(a - b)}. */
  private static final String ABS_DIFF =
      """
      uint repaired_int(int a, int b) __asm__("_Z8abs_diffii");
      uint repaired_int(int a, int b) { return (uint) max(a, b) - (uint) min(a, b); }
      ulong repaired_long(long a, long b) __asm__("_Z8abs_diffll");
      ulong repaired_long(long a, long b) { return (ulong) max(a, b) - (ulong) min(a, b); }
      """;

  /** The library touches a fourth half, and clang 19 drops an access that passes an array's end. */
  private static final String ALIGNED_HALF3 =
      """
      #define vloada_half3(offset, p) vload_half3(0, (p) + 4 * (offset))
      #define vstorea_half3(data, offset, p) vstore_half3(data, 0, (p) + 4 * (offset))
      """;

  private LibraryRepairs() {}

  /** Returns a source with the repairs that it needs, and its line numbers as they were. */
  static String applyTo(String source) {
    String repairs =
        (source.contains("abs_diff") ? ABS_DIFF : "")
            + (source.contains("a_half3") ? ALIGNED_HALF3 : "");
    return repairs.isEmpty() ? source : repairs + "#line 1\n" + source;
  }
}
