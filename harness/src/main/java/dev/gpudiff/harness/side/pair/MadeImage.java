package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.format.Values;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.harness.side.OpaqueFit;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.NumericKind;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * An image for a module's variable. A texel buffer is one too, whose texels lie in a line.
 *
 * @param shape its address means nothing
 * @param texels not to be changed
 */
record MadeImage(Image shape, byte[] texels) {
  private static final int LEAST_SIDE = 16;
  private static final int LARGEST_DEFAULT_SIDE = 1024;
  private static final int DEFAULT_LAYERS = 4;
  private static final int DEFAULT_LEVELS = 3;

  /** Of the three small floats in a dword. */
  private static final long TOP_EXPONENT_BITS = 1L << 10 | 1L << 21 | 1L << 31;

  /** Returns the keys of a side file that say what a variable's image is. */
  static List<String> keys(ShaderInterface.Texture texture) {
    List<String> keys = new ArrayList<>(Values.KEYS);
    keys.addAll(List.of("format", "size", "fill"));
    if (!texture.isBuffer() && !texture.storage()) {
      keys.add("levels");
    }
    return keys;
  }

  /** Returns an image that suits a variable, with a texel for each invocation if that is modest. */
  static Image shape(
      ShaderInterface.Texture texture, boolean isDepth, long[] invocations, Fields given) {
    ImageView.Type view = texture.isBuffer() ? ImageView.Type.LINE : OpaqueFit.viewOf(texture);
    ImageType type = view.shown();
    int[] size = {1, 1, 1};
    for (int axis = 0; axis < type.axes(); axis++) {
      size[axis] = cover(invocations[axis], axis == 2 ? DEFAULT_LAYERS : LEAST_SIDE);
    }
    int layers = texture.arrayed() ? cover(invocations[type.axes()], DEFAULT_LAYERS) : 1;
    if (texture.isBuffer()) {
      size[0] = LARGEST_DEFAULT_SIDE;
    } else if (type == ImageType.CUBE) {
      size[0] = Math.max(size[0], size[1]);
      size[1] = size[0];
      layers = ImageType.CUBE_FACES * (texture.arrayed() ? 2 : 1);
    }
    if (given.has("size")) {
      List<Node> entries = given.get("size").oneOrMore();
      if (entries.size() != type.axes() + (texture.arrayed() ? 1 : 0)) {
        throw given
            .get("size")
            .mustBe(
                type.axes()
                    + " sizes in texels"
                    + (texture.arrayed() ? ", and then the layers" : ""));
      }
      for (int axis = 0; axis < type.axes(); axis++) {
        size[axis] = entries.get(axis).integer(1, Image.LARGEST_SIDE);
      }
      layers = texture.arrayed() ? entries.get(type.axes()).integer(1, Image.MOST_LAYERS) : layers;
    }
    int mostLevels = Integer.SIZE - Integer.numberOfLeadingZeros(size[0] | size[1] | size[2]);
    int levels =
        texture.storage() || texture.isBuffer()
            ? 1
            : given.integer("levels", 1, mostLevels, Math.min(DEFAULT_LEVELS, mostLevels));
    try {
      return new Image(
          0,
          format(texture, isDepth, given),
          type,
          new Dim3(size[0], size[1], size[2]),
          layers,
          levels);
    } catch (IllegalArgumentException e) {
      throw given.error(String.valueOf(e.getMessage()));
    }
  }

  private static int cover(long invocations, int least) {
    return (int) Math.max(least, Math.min(LARGEST_DEFAULT_SIDE, invocations));
  }

  private static ImageFormat format(
      ShaderInterface.Texture texture, boolean isDepth, Fields given) {
    if (given.has("format")) {
      Node name = given.get("format");
      ImageFormat format =
          name.oneOf(Stream.of(ImageFormat.values()).filter(ImageFormat::isInVulkan).toList());
      OpaqueFit.misfit(texture, format)
          .ifPresent(
              why -> {
                throw name.error("the module " + why + " here");
              });
      if (texture.isBuffer() && format.isCompressed()) {
        throw name.error("a texel buffer is not compressed");
      }
      return format;
    }
    return OpaqueFit.formatOf(texture)
        .orElse(
            switch (texture.texel()) {
              case FLOAT ->
                  isDepth
                      ? ImageFormat.D32_SFLOAT
                      : texture.storage() || texture.isBuffer()
                          ? ImageFormat.R32G32B32A32_SFLOAT
                          : ImageFormat.R8G8B8A8_UNORM;
              case SIGNED -> ImageFormat.R32G32B32A32_SINT;
              case UNSIGNED, BOOL -> ImageFormat.R32G32B32A32_UINT;
            });
  }

  /** Makes up texels, none of them a NaN or an infinity, and lays a side file's over them. */
  static MadeImage fill(Image shape, SyntheticValues values, Fields given, Path folder) {
    ImageFormat format = shape.format();
    byte[] texels = new byte[(int) shape.bytes()];
    int bits = format.channels().get(0).bits();
    boolean isNumber =
        (format.kind().isInteger() || format.kind() == NumericKind.SFLOAT)
            && Integer.bitCount(bits) == 1;
    ElementType type =
        isNumber
            ? Filler.elementType(
                new DataType.Scalar(
                    format.kind() == NumericKind.SFLOAT
                        ? DataType.Kind.FLOAT
                        : format.kind() == NumericKind.SINT
                            ? DataType.Kind.SIGNED
                            : DataType.Kind.UNSIGNED,
                    bits / Byte.SIZE))
            : ElementType.U8;
    for (int at = 0; at < texels.length; at += type.size()) {
      long value = isNumber ? values.datum(type) : values.noise();
      // A depth lies from 0 to 1, and made-up floats reach 4.
      type.store(
          texels,
          at,
          isNumber && format.isDepth()
              ? type.fromDouble(Math.abs(type.toDouble(value)) / 4)
              : value);
    }
    if (format == ImageFormat.B10G11R11_UFLOAT_PACK32) {
      for (int at = 0; at < texels.length; at += Integer.BYTES) {
        ElementType.U32.store(texels, at, ElementType.U32.load(texels, at) & ~TOP_EXPONENT_BITS);
      }
    }
    given
        .find("fill")
        .ifPresent(
            dword -> {
              long word = dword.bits(Integer.SIZE);
              for (int at = 0; at < texels.length; at++) {
                texels[at] = (byte) (word >> at % Integer.BYTES * Byte.SIZE);
              }
            });
    given.atMostOneOf(Values.KEYS).ifPresent(key -> Filler.overlay(texels, given, key, folder));
    return new MadeImage(shape, texels);
  }

  /** Returns its first level, as nearly as a shader sees it as the search for inputs needs. */
  Launch.Buffer decoded(Layout.Slot slot, boolean writable) {
    Dim3 size = shape.size();
    int inALayer = size.x() * size.y() * size.z();
    ImageFormat format = shape.format();
    byte[] seen = new byte[inALayer * shape.layers() * Launch.Extent.TEXEL];
    for (int texel = 0; texel < inALayer * shape.layers(); texel++) {
      int at =
          (int) shape.offsetOf(texel / inALayer, 0)
              + texel % inALayer / format.blockSide() / format.blockSide() * format.bytes();
      BitSet bits = BitSet.valueOf(Arrays.copyOfRange(texels, at, at + format.bytes()));
      for (ImageFormat.Channel channel : format.channels()) {
        long[] words = bits.get(channel.shift(), channel.shift() + channel.bits()).toLongArray();
        int place = Math.max(0, "RGBA".indexOf(channel.name()));
        ElementType.U32.store(
            seen,
            texel * Launch.Extent.TEXEL + place * Integer.BYTES,
            asSeen(words.length == 0 ? 0 : words[0], channel.bits()));
      }
    }

    return new Launch.Buffer(
        slot.set(),
        slot.binding(),
        seen,
        writable,
        new Launch.Extent(size(true), shape.type().axes(), shape.levels()));
  }

  /** Returns the texels along each of its axes, and then its layers if they are wanted. */
  List<Integer> size(boolean withLayers) {
    Dim3 size = shape.size();
    return Stream.concat(
            Stream.of(size.x(), size.y(), size.z()).limit(shape.type().axes()),
            Stream.of(shape.layers()).filter(layers -> withLayers))
        .toList();
  }

  private long asSeen(long bits, int width) {
    NumericKind kind = shape.format().kind();
    if (kind.isInteger() || width == Integer.SIZE) {
      return kind == NumericKind.SINT ? bits << -width >> -width : bits;
    }
    return ElementType.F32.fromDouble(
        kind == NumericKind.SFLOAT && width == Short.SIZE
            ? ElementType.F16.toDouble(bits)
            : bits / (Math.scalb(1.0, width) - 1));
  }

  Image at(long address) {
    return new Image(
        address, shape.format(), shape.type(), shape.size(), shape.layers(), shape.levels());
  }
}
