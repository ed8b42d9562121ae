package dev.gpudiff.harness.quirk;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.json.ImageText;
import java.util.List;
import java.util.Optional;

/**
 * The image of a probe, whose code declares the variable {@code %Image} for it.
 *
 * @param texels its bytes as dwords, the rest being zero
 */
public record ProbeImage(Layout.BoundImage bound, List<Integer> texels) {
  static final Layout.Slot SLOT = new Layout.Slot(0, 1, 0);

  /** Returns what follows the probe's one buffer among a job's resources. */
  List<Resource> resources() {
    int size = (int) (bound.image().bytes() + 3) & ~3;
    return List.of(
        new Resource.Buffer(Optional.empty(), size, Dwords.toBytes(texels), List.of(), false),
        new Resource.Image(bound, 1));
  }

  @Override
  public String toString() {
    return ImageText.of(bound) + texels;
  }
}
