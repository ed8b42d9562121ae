package dev.gpudiff.harness.side;

import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.Optional;
import org.lwjgl.util.spvc.Spv;

/** What a module's declaration of an image, a sampler or a texel buffer asks of what is bound. */
public final class OpaqueFit {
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
    return ImageFormat.ofSpirv(texture.format());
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
