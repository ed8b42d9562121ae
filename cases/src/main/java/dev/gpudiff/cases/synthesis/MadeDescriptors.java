package dev.gpudiff.cases.synthesis;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Argument;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.SamplerDescriptor;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;

/** The image and the sampler that are made up for an instruction that uses them. */
final class MadeDescriptors {
  private static final int LAYERS = 4;
  private static final int LEVELS = 3;
  private static final int LAST_LOD = 15;

  private MadeDescriptors() {}

  static int imageDwords(ImageInstruction form) {
    return form.hasShortDescriptor() ? ImageDescriptor.SHORT_DWORDS : ImageDescriptor.DWORDS;
  }

  /** Its format is one in which any bits are a fair value, unless the instruction needs another. */
  static int[] image(long address, ImageInstruction form) {
    ImageType type = form.dim();
    ImageFormat format = ImageFormat.R8G8B8A8_UNORM;
    if (form.kind() == ImageInstruction.Kind.ATOMIC) {
      format = form.atomicDwords() == 1 ? ImageFormat.R32_UINT : ImageFormat.R32G32_UINT;
    } else if (form.has(Argument.REFERENCE)) {
      format = ImageFormat.R16_UNORM;
    }
    Dim3 size =
        switch (type) {
          case LINE, LINE_ARRAY -> new Dim3(256, 1, 1);
          case PLANE -> new Dim3(64, 64, 1);
          case PLANE_ARRAY, CUBE -> new Dim3(16, 16, 1);
          case VOLUME -> new Dim3(16, 16, 8);
        };
    int layers = type == ImageType.CUBE ? ImageType.CUBE_FACES : type.isLayered() ? LAYERS : 1;
    Image image = new Image(address, format, type, size, layers, LEVELS);
    return Arrays.copyOf(ImageDescriptor.of(image).encode(), imageDwords(form));
  }

  static boolean needsFormat(ImageInstruction form) {
    return form.kind() == ImageInstruction.Kind.ATOMIC || form.has(Argument.REFERENCE);
  }

  /** It takes the nearest texel, which leaves the least open. */
  static int[] sampler(ImageInstruction form) {
    boolean inTexels = form.instruction().flag(Field.UNORM);
    return new SamplerDescriptor(
            Collections.nCopies(
                3,
                inTexels
                    ? SamplerDescriptor.Address.CLAMP_TO_EDGE
                    : SamplerDescriptor.Address.REPEAT),
            SamplerDescriptor.Filter.NEAREST,
            SamplerDescriptor.Filter.NEAREST,
            inTexels ? SamplerDescriptor.MipFilter.NONE : SamplerDescriptor.MipFilter.NEAREST,
            0,
            false,
            SamplerDescriptor.Border.TRANSPARENT_BLACK,
            SamplerDescriptor.Compare.LESS,
            0,
            0,
            LAST_LOD,
            false,
            true,
            Optional.empty())
        .encode();
  }
}
