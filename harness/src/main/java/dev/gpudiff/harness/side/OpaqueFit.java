package dev.gpudiff.harness.side;

import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/** What a module's declaration of an image, a sampler or a texel buffer asks of what is bound. */
public final class OpaqueFit {
  /** By SPIR-V's {@code Image Format}, from 1. */
  private static final List<ImageFormat> FORMATS =
      Stream.of(
              """
              R32G32B32A32_SFLOAT R16G16B16A16_SFLOAT R32_SFLOAT R8G8B8A8_UNORM R8G8B8A8_SNORM
              R32G32_SFLOAT R16G16_SFLOAT B10G11R11_UFLOAT_PACK32 R16_SFLOAT R16G16B16A16_UNORM
              A2B10G10R10_UNORM_PACK32 R16G16_UNORM R8G8_UNORM R16_UNORM R8_UNORM
              R16G16B16A16_SNORM R16G16_SNORM R8G8_SNORM R16_SNORM R8_SNORM
              R32G32B32A32_SINT R16G16B16A16_SINT R8G8B8A8_SINT R32_SINT R32G32_SINT
              R16G16_SINT R8G8_SINT R16_SINT R8_SINT R32G32B32A32_UINT
              R16G16B16A16_UINT R8G8B8A8_UINT R32_UINT A2B10G10R10_UINT_PACK32 R32G32_UINT
              R16G16_UINT R8G8_UINT R16_UINT R8_UINT
              """
                  .split("\\s+"))
          .map(ImageFormat::valueOf)
          .toList();

  private OpaqueFit() {}

  /** Returns the kind of descriptor that a variable takes. */
  public static Resource.Kind kindOf(ShaderInterface.Opaque variable) {
    if (variable.image().isEmpty()) {
      return Resource.Kind.SAMPLER;
    }
    ShaderInterface.Texture texture = variable.image().get();
    if (texture.isBuffer()) {
      return texture.storage() ? Resource.Kind.STORAGE_TEXELS : Resource.Kind.UNIFORM_TEXELS;
    } else if (texture.storage()) {
      return Resource.Kind.STORAGE_IMAGE;
    }
    return variable.hasSampler() ? Resource.Kind.COMBINED : Resource.Kind.SAMPLED_IMAGE;
  }

  /** Returns the format that a declaration names, if it names one. */
  public static Optional<ImageFormat> formatOf(ShaderInterface.Texture texture) {
    return texture.format() < 1 || texture.format() > FORMATS.size()
        ? Optional.empty()
        : Optional.of(FORMATS.get(texture.format() - 1));
  }

  /** Returns the view that an image, and no texel buffer, must have. */
  public static ImageView.Type viewOf(ShaderInterface.Texture texture) {
    return switch (texture.dim()) {
      case Spv.SpvDim1D -> texture.arrayed() ? ImageView.Type.LINE_ARRAY : ImageView.Type.LINE;
      case Spv.SpvDim3D -> ImageView.Type.VOLUME;
      case Spv.SpvDimCube -> texture.arrayed() ? ImageView.Type.CUBE_ARRAY : ImageView.Type.CUBE;
      default -> texture.arrayed() ? ImageView.Type.PLANE_ARRAY : ImageView.Type.PLANE;
    };
  }

  /** Returns why a declaration cannot take a format, as the rest of a sentence about the module. */
  public static Optional<String> misfit(ShaderInterface.Texture texture, ImageFormat format) {
    if (format.kind().isInteger() == (texture.texel() == DataType.Kind.FLOAT)) {
      return Optional.of(format.kind().isInteger() ? "takes floats" : "takes integers");
    }
    return formatOf(texture)
        .filter(declared -> declared != format)
        .map(declared -> "declares " + declared);
  }
}
