package dev.gpudiff.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The modifiers of each encoding. */
final class Modifiers {
  /** The order in which LLVM prints them. */
  private static final List<Field> ORDER =
      List.of(
          Field.HIGH,
          Field.OP_SEL,
          Field.OP_SEL_HI,
          Field.NEG,
          Field.NEG_HI,
          Field.CLAMP,
          Field.OMOD,
          Field.DST_SEL,
          Field.DST_UNUSED,
          Field.SRC0_SEL,
          Field.SRC1_SEL,
          Field.DPP_CTRL,
          Field.LANE_SELECTS,
          Field.ROW_MASK,
          Field.BANK_MASK,
          Field.BOUND_CTRL,
          Field.FETCH_INACTIVE,
          Field.FORMAT,
          Field.IDXEN,
          Field.OFFEN,
          Field.OFFSET,
          Field.DMASK,
          Field.DIM,
          Field.UNORM,
          Field.GDS,
          Field.GLC,
          Field.SLC,
          Field.DLC,
          Field.R128,
          Field.A16,
          Field.LDS,
          Field.TFE,
          Field.LWE,
          Field.D16,
          Field.DONE,
          Field.COMPR,
          Field.VM);

  private static final String DIM_PREFIX = "SQ_RSRC_IMG_";
  private static final Pattern DIM = Pattern.compile("(?i)(?:" + DIM_PREFIX + ")?(\\w+)");
  private static final List<String> DIMENSIONS =
      ImageSizes.DIMENSIONS.stream().map(ImageSizes.Dimension::name).toList();

  private Modifiers() {}

  static List<Modifier> of(Encoding encoding) {
    List<Modifier> modifiers = new ArrayList<>();
    for (Field field : ORDER) {
      if (encoding.fields().containsKey(field)
          || (field == Field.FETCH_INACTIVE && encoding.variant() == Variant.DPP8)) {
        modifiers.addAll(of(encoding.opcode(), field));
      }
    }
    return modifiers;
  }

  private static List<Modifier> of(Opcode opcode, Field field) {
    String name = field.name().toLowerCase(Locale.ROOT);
    return switch (field) {
      case OP_SEL, OP_SEL_HI, NEG, NEG_HI -> VectorModifiers.halves(opcode, field);
      case OMOD -> List.of(VectorModifiers.OMOD);
      case DST_SEL, SRC0_SEL, SRC1_SEL -> List.of(VectorModifiers.selector(name, field));
      case DST_UNUSED -> List.of(VectorModifiers.DST_UNUSED);
      case DPP_CTRL -> List.of(VectorModifiers.DPP16);
      case LANE_SELECTS -> List.of(VectorModifiers.DPP8);
      case ROW_MASK, BANK_MASK -> List.of(Modifier.mask(name, field, 15));
      case BOUND_CTRL -> List.of(VectorModifiers.BOUND_CTRL);
      case FETCH_INACTIVE -> List.of(VectorModifiers.FETCH_INACTIVE);
      case FORMAT -> List.of(BufferFormatSyntax.MODIFIER);
      case OFFSET -> offsets(opcode);
      case DMASK -> List.of(Modifier.mask(name, field, 0).optional());
      case DIM ->
          List.of(
              Modifier.valued(
                  name,
                  field,
                  Modifier.REQUIRED,
                  value -> DIM_PREFIX + DIMENSIONS.get(value),
                  Modifiers::readDimension));

      default -> List.of(Modifier.flag(name, field));
    };
  }

  private static List<Modifier> offsets(Opcode opcode) {
    if (opcode.has(Trait.TWO_OFFSETS)) {
      return List.of(offsetByte(0), offsetByte(1));
    }
    Modifier offset =
        opcode.has(Trait.SWIZZLE)
            ? Modifier.valued("offset", Field.OFFSET, 0, SwizzleSyntax::print, SwizzleSyntax::read)
            : Modifier.valued(
                "offset",
                Field.OFFSET,
                0,
                opcode.format() == Format.SMEM ? Modifiers::signedHex : Integer::toString,
                cursor -> readOffset(opcode, cursor));
    return List.of(offset.optional());
  }

  static String signedHex(int value) {
    return (value < 0 ? "-" : "") + ConstantSyntax.hex(Math.abs(value));
  }

  static int readOffset(Opcode opcode, Cursor cursor) {
    String what = "the offset of " + opcode;
    return switch (opcode.format()) {
      case SMEM -> {
        boolean buffer = opcode.type(Role.BASE) == OperandType.B128;
        yield cursor.integer(what, buffer ? 0 : -0x100000, 0xfffff);
      }
      case DS -> cursor.integer(what, 0, 0xffff);
      case FLAT -> cursor.integer(what, 0, 2047);
      case GLOBAL, SCRATCH -> cursor.integer(what, -2048, 2047);
      default -> cursor.integer(what, 0, 4095);
    };
  }

  private static Modifier offsetByte(int index) {
    String name = "offset" + index;
    int shift = 8 * index;
    return new Modifier(
        List.of(name),
        Field.OFFSET,
        0,
        value -> (value >> shift & 0xff) == 0 ? "" : name + ":" + (value >> shift & 0xff),
        (written, cursor, old) -> {
          cursor.expect(":");
          return old | cursor.integer(name, 0, 255) << shift;
        });
  }

  private static int readDimension(Cursor cursor) {
    Matcher name = cursor.match(DIM);
    int index = name == null ? -1 : DIMENSIONS.indexOf(name.group(1).toUpperCase(Locale.ROOT));
    if (index < 0) {
      throw cursor.error("dim must be one of " + String.join(", ", DIMENSIONS));
    }
    return index;
  }
}
