package dev.gpudiff.cases.suite;

import dev.gpudiff.cases.format.ImageItem;
import dev.gpudiff.cases.reference.floats.NumberFormat;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.NumericKind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * An image of a generated case.
 *
 * @param keys more keys of its item, each after a comma
 */
record Texture(Image image, String keys) {
  /** Returns one whose sides are no powers of two, but for a cube's. */
  static Texture of(ImageFormat format, ImageType type, int levels) {
    Dim3 size =
        type == ImageType.CUBE
            ? new Dim3(4, 4, 1)
            : new Dim3(type.axes() == 1 ? 37 : 9, type.axes() > 1 ? 5 : 1, type.axes() > 2 ? 4 : 1);
    int layers = type == ImageType.CUBE ? ImageType.CUBE_FACES : type.isLayered() ? 3 : 1;
    return new Texture(new Image(0, format, type, size, layers, levels), "");
  }

  static Texture of(ImageFormat format) {
    return of(format, ImageType.PLANE, 1);
  }

  Texture sized(int width, int height, int layers) {
    Dim3 size = new Dim3(width, height, image.size().z());
    return new Texture(
        new Image(0, image.format(), image.type(), size, layers, image.levels()), keys);
  }

  Texture with(String more) {
    return new Texture(image, keys + ", " + more);
  }

  String item(String region) {
    return ImageItem.text(ImageDescriptor.of(image), region, 0).replaceFirst("}$", keys + "}");
  }

  List<Integer> sides(int level) {
    Dim3 size = image.size(level);
    return List.of(size.x(), size.y(), size.z()).subList(0, image.type().axes());
  }

  /** Returns texels of any bits, or if they are to be filtered, floats from 0 to 1. */
  byte[] texels(Random random, boolean filtered) {
    ImageFormat format = image.format();
    byte[] bytes = new byte[(int) image.bytes()];
    random.nextBytes(bytes);
    boolean floats =
        format.kind() == NumericKind.SFLOAT || format == ImageFormat.B10G11R11_UFLOAT_PACK32;
    if (!filtered || !floats || format.isCompressed()) {
      return bytes;
    }
    BitSet bits = new BitSet();
    for (int texel = 0; texel < bytes.length; texel += format.bytes()) {
      for (ImageFormat.Channel channel : format.channels()) {
        long value =
            NumberFormat.FLOAT.encode(Float.floatToRawIntBits(random.nextFloat()), channel.bits());
        for (int bit = 0; bit < channel.bits(); bit++) {
          bits.set(Byte.SIZE * texel + channel.shift() + bit, (value >> bit & 1) != 0);
        }
      }
    }
    return Arrays.copyOf(bits.toByteArray(), bytes.length);
  }
}
