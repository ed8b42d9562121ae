package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.isa.image.SamplerDescriptor.Address;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/** The words with which RADV describes a resource to gfx1030, but for tiling and compression. */
final class Descriptors {
  /** A descriptor's last dword: x, y, z and w of one f32, bounded by bytes. */
  private static final int RAW_BUFFER = 0x3101_6fac;

  /** The same with no format or selects, bounded by elements. */
  private static final int TEXEL_BUFFER = 0x0100_0000;

  private static final float GREATEST_LOD = 15;
  private static final float GREATEST_BIAS = 16;

  private Descriptors() {}

  /**
   * Describes a range, an image or a sampler.
   *
   * @param addresses where the job's buffer of each index lies
   */
  static int[] of(Resource resource, IntToLongFunction addresses) throws RadvException {
    if (resource instanceof Resource.Range range) {
      return buffer(range, addresses.applyAsLong(range.buffer()) + range.offset());
    } else if (resource instanceof Resource.Image image) {
      return image(image.bound(), addresses.applyAsLong(image.buffer()));
    }
    return sampler(((Resource.Sampler) resource).state());
  }

  private static int[] buffer(Resource.Range range, long address) {
    int[] words = {(int) address, (int) (address >>> Integer.SIZE), range.size(), RAW_BUFFER};
    if (range.format().isPresent()) {
      ImageFormat format = range.format().get();
      List<Integer> selects = ImageDescriptor.selectsOf(format);
      words[1] |= format.bytes() << 16;
      words[2] /= format.bytes();
      words[3] = TEXEL_BUFFER | format.guestNumber() << 12;
      for (int slot = 0; slot < selects.size(); slot++) {
        words[3] |= selects.get(slot) << 3 * slot;
      }
    }
    return words;
  }

  private static int[] image(Layout.BoundImage bound, long address) throws RadvException {
    Image whole = bound.image();
    if (whole.format().isCompressed()) {
      throw new RadvException("the interpreter does not decode compressed images");
    }
    ImageView view = bound.view();
    ImageType type = view.type().shown();
    // A cube is stored to as an array, and any view of an array is described as one.
    if (type == ImageType.CUBE ? bound.storage() : view.baseLayer() > 0) {
      type = type.axes() == 1 ? ImageType.LINE_ARRAY : ImageType.PLANE_ARRAY;
    }
    List<Integer> colours = new ArrayList<>(ImageDescriptor.selectsOf(whole.format()));
    colours.addAll(List.of(ImageDescriptor.ZERO, ImageDescriptor.ONE));
    int layers = view.baseLayer() + view.layers();
    return new ImageDescriptor(
            new Image(address, whole.format(), type, whole.size(), layers, whole.levels()),
            view.baseLevel(),
            view.baseLevel() + view.levels() - 1,
            view.baseLayer(),
            view.swizzle().chars().mapToObj(each -> colours.get("rgba01".indexOf(each))).toList(),
            /* borderAlphaIsLast= */ true)
        .encode();
  }

  private static int[] sampler(SamplerState state) throws RadvException {
    if (state.reduction() != SamplerState.Reduction.WEIGHTED_AVERAGE) {
      throw new RadvException("the interpreter has no min or max filter");
    }
    return new SamplerDescriptor(
            Stream.of(state.addressU(), state.addressV(), state.addressW())
                .map(mode -> Address.valueOf(mode.name()))
                .toList(),
            SamplerDescriptor.Filter.valueOf(state.magFilter().name()),
            SamplerDescriptor.Filter.valueOf(state.minFilter().name()),
            SamplerDescriptor.MipFilter.valueOf(state.mipmapMode().name()),
            /* zFilter= */ 0,
            state.maxAnisotropy() > 1,
            SamplerDescriptor.Border.valueOf(state.border().name().split("_", 2)[1]),
            SamplerDescriptor.Compare.valueOf(
                state.compare().orElse(SamplerState.Compare.NEVER).name()),
            clamp(state.lodBias(), -GREATEST_BIAS, GREATEST_BIAS),
            clamp(state.minLod(), 0, GREATEST_LOD),
            clamp(state.maxLod(), 0, GREATEST_LOD),
            state.unnormalized(),
            /* seamless= */ true,
            Optional.empty())
        .encode();
  }

  private static float clamp(float value, float least, float greatest) {
    return Math.max(least, Math.min(value, greatest));
  }
}
