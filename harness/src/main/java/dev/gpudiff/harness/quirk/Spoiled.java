package dev.gpudiff.harness.quirk;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.results.Labels;
import dev.gpudiff.spirv.reflect.ImageUses;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Jobs to which a driver with some quirk gives unpredictable results, so that none can be judged.
 */
public enum Spoiled {
  COMPRESSED_IMAGES,
  CUBE_FILTERING;

  /** Returns those that a job is among. */
  public static List<Spoiled> in(Job job) {
    List<Layout.BoundImage> images =
        job.all(Resource.Image.class).stream().map(Resource.Image::bound).toList();
    return Arrays.stream(values())
        .filter(each -> images.stream().anyMatch(image -> each.meets(image, job)))
        .toList();
  }

  private boolean meets(Layout.BoundImage image, Job job) {
    return switch (this) {
      case COMPRESSED_IMAGES -> image.image().format().isCompressed();
      case CUBE_FILTERING ->
          !image.storage()
              && image.view().type().shown() == ImageType.CUBE
              && takesNeighbours(image, job);
    };
  }

  private static boolean takesNeighbours(Layout.BoundImage image, Job job) {
    ImageUses.Place place = new ImageUses.Place(image.slot().set(), image.slot().binding());
    Stream<SamplerState> samplers =
        image.sampler().isPresent() ? image.sampler().stream() : job.samplers().values().stream();
    return samplers.anyMatch(
            sampler ->
                sampler.magFilter() == SamplerState.Filter.LINEAR
                    || sampler.minFilter() == SamplerState.Filter.LINEAR)
        || new ImageUses(job.shader().spirv())
            .samplings().stream().anyMatch(each -> each.gathers() && each.image().equals(place));
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
