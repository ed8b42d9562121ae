package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.isa.image.SamplerDescriptor.Address;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.protocol.SamplerState.AddressMode;
import dev.gpudiff.protocol.SamplerState.Filter;
import java.util.List;
import java.util.Optional;

/** The host's sampler for a guest's. The module adds the bias, and normalizes coordinates. */
final class HostSampler {
  private HostSampler() {}

  /**
   * Returns it.
   *
   * @param modes those of the image's axes
   * @param choosesLevels whether it clamps the level of detail and blends levels, or the module
   *     does
   */
  static SamplerState of(
      ImageInstruction form,
      SamplerDescriptor sampler,
      List<Address> modes,
      ImageFormat format,
      boolean choosesLevels,
      boolean hasLevels) {
    boolean gathers = form.kind() == ImageInstruction.Kind.GATHER;
    boolean blendsLevels =
        choosesLevels && hasLevels && sampler.mipFilter() == SamplerDescriptor.MipFilter.LINEAR;
    int border = modes.stream().anyMatch(Address::hasBorder) ? sampler.border().ordinal() : 0;
    return new SamplerState(
        gathers ? Filter.NEAREST : Filter.valueOf(sampler.magFilter().name()),
        gathers ? Filter.NEAREST : Filter.valueOf(sampler.minFilter().name()),
        blendsLevels ? Filter.LINEAR : Filter.NEAREST,
        mode(modes, 0),
        mode(modes, 1),
        mode(modes, 2),
        0,
        choosesLevels ? sampler.minLod() : 0,
        choosesLevels ? sampler.maxLod() : SamplerState.ANY_LOD,
        1,
        Optional.of(SamplerState.Compare.valueOf(sampler.compare().name()))
            .filter(compare -> format.isDepth()),
        SamplerState.Border.values()[2 * border + (format.kind().isInteger() ? 1 : 0)],
        false,
        SamplerState.Reduction.WEIGHTED_AVERAGE);
  }

  private static AddressMode mode(List<Address> modes, int axis) {
    Address mode = axis < modes.size() ? modes.get(axis) : Address.CLAMP_TO_EDGE;
    return switch (mode) {
      case REPEAT -> AddressMode.REPEAT;
      case MIRRORED_REPEAT -> AddressMode.MIRRORED_REPEAT;
      default -> mode.hasBorder() ? AddressMode.CLAMP_TO_BORDER : AddressMode.CLAMP_TO_EDGE;
    };
  }
}
