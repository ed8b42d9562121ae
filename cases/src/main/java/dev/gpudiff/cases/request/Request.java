package dev.gpudiff.cases.request;

import dev.gpudiff.cases.Digest;
import dev.gpudiff.cases.synthesis.Block;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import java.util.List;

/** What AnyPS5 asked of its recompiler. */
public sealed interface Request {
  /** A shader of a graphics stage, which is not read any further. */
  record Graphics(String stage) implements Request {}

  /**
   * A compute shader.
   *
   * @param memory what the dump holds of guest memory
   * @param lastWorkgroup the extents of the last workgroups, where the game's dispatch ended within
   *     them
   */
  record Compute(
      long address,
      List<Integer> code,
      int waveSize,
      Dim3 workgroup,
      int ldsBytes,
      int scratchBytesPerLane,
      EntryState entry,
      List<Block> memory,
      Dim3 lastWorkgroup)
      implements Request {
    /** Returns a hash of all that it holds but where its code was loaded. */
    public String hash() {
      Digest digest = new Digest().add(code.toString()).add(entry.userData().toString());
      digest.add(entry.systemSgprs().toString()).add(entry.localIds(), entry.floatMode().bits());
      digest.add(waveSize, workgroup.x(), workgroup.y(), workgroup.z());
      digest.add(ldsBytes, scratchBytesPerLane);
      memory.forEach(block -> digest.add(block.address()).add(block.bytes()));
      return digest.hex();
    }
  }
}
