package dev.gpudiff.isa;

/**
 * A guest compute program with all that the hardware is told about it.
 *
 * @param waveSize 32 or 64
 * @param vgprs how many vector registers a lane has, which bounds relative indexing
 * @param lastWorkgroup along each axis, the extent of the workgroups that come last on that axis
 */
public record Program(
    Code code,
    int waveSize,
    Dim3 workgroup,
    int vgprs,
    int ldsBytes,
    Scratch scratch,
    EntryState entry,
    Dim3 lastWorkgroup) {
  /** Makes a program whose workgroups are all whole. */
  public Program(
      Code code,
      int waveSize,
      Dim3 workgroup,
      int vgprs,
      int ldsBytes,
      Scratch scratch,
      EntryState entry) {
    this(code, waveSize, workgroup, vgprs, ldsBytes, scratch, entry, workgroup);
  }

  public boolean hasPartialWorkgroups() {
    return !lastWorkgroup.equals(workgroup);
  }

  /** Returns the same program, starting in another float mode. */
  public Program under(FloatMode mode) {
    EntryState other =
        new EntryState(entry.userData(), entry.systemSgprs(), entry.localIds(), mode);
    return new Program(code, waveSize, workgroup, vgprs, ldsBytes, scratch, other, lastWorkgroup);
  }

  /** Returns how many waves a whole workgroup has; the last may be partial. */
  public int wavesPerGroup() {
    return (workgroup.volume() + waveSize - 1) / waveSize;
  }
}
