package dev.gpudiff.harness.device.radv;

import java.util.List;

/**
 * How push constants reach a shader, by the rule of {@code allocate_inline_push_consts} in {@code
 * radv_shader_args.c}. Masks have a bit for each dword.
 *
 * @param inline the dwords that have an SGPR, lowest first
 * @param read those of them that the shader reads from it
 * @param hasAddress whether the shader is also given their address
 */
record PushConstants(long inline, long read, boolean hasAddress) {
  private static final int MOST_INLINE_WITH_ADDRESS = 8;

  /** Shares out the user SGPRs that nothing else needs. */
  static PushConstants of(List<Nir.Call> loads, int freeSgprs) {
    long inline = loads.stream().mapToLong(load -> dwords(load, -1)).reduce(0, (a, b) -> a | b);
    boolean hasAddress =
        Long.bitCount(inline) > freeSgprs || loads.stream().anyMatch(load -> dwords(load, -1) == 0);
    int most = hasAddress ? Math.min(freeSgprs - 1, MOST_INLINE_WITH_ADDRESS) : freeSgprs;
    while (Long.bitCount(inline) > most) {
      inline ^= Long.highestOneBit(inline);
    }
    long read = 0;
    for (Nir.Call load : loads) {
      if ((dwords(load, -1) & ~inline) == 0) {
        read |= dwords(load, load.readComponents());
      }
    }
    return new PushConstants(inline, read, hasAddress);
  }

  /** Returns the dwords under some of a load's components, or 0 if it cannot be inlined. */
  private static long dwords(Nir.Call load, int components) {
    int width = load.bits() / Integer.SIZE;
    int first = load.offset().orElse(-1) >>> 2;
    if (first + load.components() * width > Long.SIZE) {
      return 0;
    }
    long mask = 0;
    for (int dword = 0; dword < load.components() * width; dword++) {
      mask |= (long) (components >>> dword / width & 1) << first + dword;
    }
    return mask;
  }
}
