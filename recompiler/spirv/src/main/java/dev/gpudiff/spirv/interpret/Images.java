package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * Image instructions, roughly: every level shows the first one's texels, and a sample is the
 * nearest texel. An image's value is the pointer to its memory.
 */
final class Images {
  private static final int CHANNEL = Integer.BYTES;

  private final Code code;
  private final Pointers pointers;
  private final Statement statement;

  Images(Code code, Pointers pointers, Statement statement) {
    this.code = code;
    this.pointers = pointers;
    this.statement = statement;
  }

  static boolean has(int opcode) {
    return opcode >= Spv.SpvOpSampledImage && opcode <= Spv.SpvOpImageQuerySamples
        || opcode == Spv.SpvOpImageTexelPointer;
  }

  Value translate() {
    Type type = code.type(statement.type());
    Value image = code.operand(statement, 0);
    return switch (statement.opcode()) {
      case Spv.SpvOpSampledImage, Spv.SpvOpImage -> image;
      case Spv.SpvOpImageTexelPointer -> texel(false);
      case Spv.SpvOpImageQueryLevels -> code.map(type, image, at -> extent(at).levels());
      case Spv.SpvOpImageQuerySize, Spv.SpvOpImageQuerySizeLod ->
          Algebra.build(type, type.scalars(), axis -> size(type.component(), axis));
      case Spv.SpvOpImageRead, Spv.SpvOpImageFetch -> read(type, texel(false));
      default -> read(type, texel(true));
    };
  }

  /** Its unit is not a buffer's, since a store that misses an image leaves no trace on a device. */
  void write() {
    Value texel = code.operand(statement, 2);
    pointers.access(texel(false), cells(texel), CHANNEL, texel, true);
  }

  private Value read(Type type, Value address) {
    Value out = code.fresh(type);
    pointers.access(address, cells(out), 0, out, false);
    return out;
  }

  private static List<Placement.Cell> cells(Value texel) {
    if (texel.type().width() != Integer.SIZE) {
      throw new NotInterpreted("texels that are not 32 bits wide");
    }
    return IntStream.range(0, texel.size())
        .mapToObj(i -> new Placement.Cell(i * CHANNEL, CHANNEL))
        .toList();
  }

  private Value size(Type type, int axis) {
    Value image = code.operand(statement, 0);
    boolean hasLevel = statement.is(Spv.SpvOpImageQuerySizeLod);
    return code.map(
        type,
        image,
        hasLevel ? code.operand(statement, 1) : image,
        (at, level) -> {
          Launch.Extent extent = extent(at);
          if (hasLevel && level >= extent.levels()) {
            return code.machine.garbage();
          }
          return Math.max(1, extent.along(axis) >> (hasLevel && axis < extent.axes() ? level : 0));
        });
  }

  /** Returns the pointer to the texel that the instruction's coordinate names. */
  private Value texel(boolean samples) {
    Value image = code.operand(statement, 0);
    Value coordinate = code.operand(statement, 1);
    Floats floats = new Floats(code.machine, coordinate.type().width());
    Value address = image;
    for (int i = 0; i < coordinate.size(); i++) {
      int axis = i;
      address =
          code.map(
              image.type().component(),
              address,
              coordinate.scalar(axis),
              (at, bits) -> {
                Launch.Extent extent = extent(at);
                int size = extent.along(axis);
                long index =
                    samples
                        ? Math.floorMod((long) Math.floor(floats.value(bits) * size), size)
                        : bits;
                boolean isIn = at != Pointers.STRAY && index >= 0 && index < size;
                return isIn ? at + index * extent.stride(axis) : Pointers.STRAY;
              });
    }
    return address;
  }

  private Launch.Extent extent(long image) {
    return image == Pointers.STRAY ? Launch.Extent.NONE : pointers.memory(image).extent();
  }
}
