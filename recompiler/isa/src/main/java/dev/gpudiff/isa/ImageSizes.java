package dev.gpudiff.isa;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How many registers an image instruction's address and data take. */
final class ImageSizes {
  /** A value of the DIM field. */
  record Dimension(String name, int coordinates, int gradients) {}

  static final List<Dimension> DIMENSIONS =
      List.of(
          new Dimension("1D", 1, 2),
          new Dimension("2D", 2, 4),
          new Dimension("3D", 3, 6),
          new Dimension("CUBE", 3, 4),
          new Dimension("1D_ARRAY", 2, 2),
          new Dimension("2D_ARRAY", 3, 4),
          new Dimension("2D_MSAA", 3, 4),
          new Dimension("2D_MSAA_ARRAY", 4, 4));

  private ImageSizes() {}

  static boolean tracesRay(Opcode opcode) {
    return opcode.has(Trait.RAY) || opcode.has(Trait.RAY64);
  }

  static int address(Opcode opcode, Map<Field, Integer> fields) {
    boolean halves = Widths.isSet(fields, Field.A16);
    if (tracesRay(opcode)) {
      return (halves ? 8 : 11) + (opcode.has(Trait.RAY64) ? 1 : 0);
    }
    Dimension dimension = DIMENSIONS.get(fields.getOrDefault(Field.DIM, 0));
    int components =
        opcode.has(Trait.LOD_ONLY) ? 1 : dimension.coordinates + (opcode.has(Trait.LOD) ? 1 : 0);
    int dwords = halves ? pairs(components) : components;
    dwords +=
        (int) Stream.of(Trait.TEXEL_OFFSET, Trait.BIAS, Trait.COMPARE).filter(opcode::has).count();
    if (opcode.has(Trait.GRADIENTS)) {
      dwords += opcode.has(Trait.G16) ? 2 * pairs(dimension.gradients / 2) : dimension.gradients;
    }
    return dwords;
  }

  static int data(Opcode opcode, Map<Field, Integer> fields) {
    if (tracesRay(opcode)) {
      return 4;
    }
    int components =
        opcode.has(Trait.GATHER)
            ? 4
            : Math.max(1, Integer.bitCount(fields.getOrDefault(Field.DMASK, 0)));
    int dwords = Widths.isSet(fields, Field.D16) ? pairs(components) : components;
    return Widths.isSet(fields, Field.TFE) ? dwords + 1 : dwords;
  }

  private static int pairs(int halves) {
    return (halves + 1) / 2;
  }
}
