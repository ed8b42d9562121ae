package dev.gpudiff.isa;

/**
 * The guest memory behind lanes' private segments. Waves are numbered through the dispatch, x
 * fastest, and wave n owns {@code bytesPerLane * waveSize} bytes from n times that size. On entry
 * FLAT_SCRATCH points at the wave's part.
 *
 * @param bytesPerLane a multiple of 4
 */
public record Scratch(long address, int bytesPerLane) {
  public static final Scratch NONE = new Scratch(0, 0);
}
