package dev.gpudiff.isa;

/**
 * A guest compute program with all that the hardware is told about it.
 *
 * @param waveSize 32 or 64
 * @param vgprs how many vector registers a lane has, which bounds relative indexing
 */
public record Program(
    Code code,
    int waveSize,
    Dim3 workgroup,
    int vgprs,
    int ldsBytes,
    Scratch scratch,
    EntryState entry) {
  /** The high dword of the flat addresses that reach LDS. */
  public static final int SHARED_APERTURE = 0x1000_0000;

  /** The high dword of the flat addresses that reach scratch. */
  public static final int PRIVATE_APERTURE = 0x2000_0000;

  /** Returns how many waves a workgroup has; the last may be partial. */
  public int wavesPerGroup() {
    return (workgroup.volume() + waveSize - 1) / waveSize;
  }
}
