package dev.gpudiff.cases.reference.image;

import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.isa.image.SamplerDescriptor.Address;
import dev.gpudiff.isa.image.SamplerDescriptor.Border;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The texels of one layer as a filter sees them: wrapped, bordered and compared. */
public final class Taps {
  /** Reads a texel that exists, by its offset in the image. */
  @FunctionalInterface
  public interface Texels {
    Estimate[] at(long offset);
  }

  private static final int BORDER = -1;

  /** Comparisons were measured on the formats up to the sRGB ones. */
  private static final int LAST_MEASURED_FORMAT = 130;

  /** For each face of a cube: the direction of its centre, of its x and of its y. */
  private static final int[][][] FACES = {
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
    {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}
  };

  final ImageDescriptor view;
  final SamplerDescriptor sampler;
  final ImageFormat format;
  private final Texels texels;
  private final int layer;
  private final OptionalDouble reference;
  private final Map<Long, Estimate[]> read = new HashMap<>();

  /**
   * Takes the layer coordinate as the instruction has it: for a cube, the face plus 8 for each
   * cube.
   *
   * @param reference what each texel is compared with, if anything
   */
  public Taps(
      ImageDescriptor view,
      SamplerDescriptor sampler,
      Texels texels,
      double slice,
      OptionalDouble reference) {
    this.view = view;
    this.sampler = sampler;
    this.texels = texels;
    this.reference = reference;
    format = view.image().format();
    boolean cube = view.image().type() == ImageType.CUBE;
    int whole = (int) Math.max(0, cube ? slice : Math.rint(slice));
    int faces = ImageType.CUBE_FACES;
    layer =
        view.baseLayer()
            + (cube
                ? Math.min(whole / 8, view.layers() / faces - 1) * faces
                    + Math.min(whole % 8, faces - 1)
                : Math.min(whole, view.layers() - 1));
  }

  /** Returns how many texels have been read. */
  public int count() {
    return read.size();
  }

  boolean isSeamless() {
    return view.image().type() == ImageType.CUBE && sampler.seamless();
  }

  boolean compares() {
    return reference.isPresent();
  }

  /** Returns the channels at any place; only a filter that {@code blends} leaves a cube's face. */
  Estimate[] at(int level, int[] place, boolean blends) {
    Dim3 size = view.size(level);
    int[] sides = {size.x(), size.y(), size.z()};
    if (isSeamless() && blends) {
      return onCube(level, place[0], place[1], sides[0]);
    }
    int[] inside = new int[sides.length];
    for (int axis = 0; axis < place.length; axis++) {
      Address mode = isSeamless() ? Address.CLAMP_TO_EDGE : sampler.address().get(axis);
      inside[axis] = wrap(mode, place[axis], sides[axis]);
      if (inside[axis] == BORDER) {
        return compared(border());
      }
    }
    return texel(layer, level, inside[0], inside[1], inside[2]);
  }

  private Estimate[] texel(int at, int level, int x, int y, int z) {
    return read.computeIfAbsent(
        view.image().offsetOf(at, view.baseLevel() + level, x, y, z),
        offset -> compared(texels.at(offset)));
  }

  /** A corner has no fourth texel: any blend of the three that meet there may stand for it. */
  private Estimate[] onCube(int level, int x, int y, int side) {
    int insideX = wrap(Address.CLAMP_TO_EDGE, x, side);
    int insideY = wrap(Address.CLAMP_TO_EDGE, y, side);
    if (x != insideX && y != insideY) {
      Estimate[] corner = onCube(level, insideX, insideY, side).clone();
      for (Estimate[] other :
          List.of(onCube(level, x, insideY, side), onCube(level, insideX, y, side))) {
        Arrays.setAll(corner, place -> corner[place].or(other[place], format.kind().isInteger()));
      }
      return corner;
    }
    int face = layer % ImageType.CUBE_FACES;
    int[] direction = new int[3];
    Arrays.setAll(
        direction,
        axis ->
            FACES[face][0][axis] * side
                + FACES[face][1][axis] * (2 * x + 1 - side)
                + FACES[face][2][axis] * (2 * y + 1 - side));
    int next =
        IntStream.range(0, FACES.length)
            .boxed()
            .max(Comparator.comparingInt(each -> dot(FACES[each][0], direction)))
            .orElseThrow();
    IntUnaryOperator along =
        axis -> Math.min(side - 1, (dot(FACES[next][axis], direction) + side) / 2);
    return texel(layer - face + next, level, along.applyAsInt(1), along.applyAsInt(2), 0);
  }

  private Estimate[] border() {
    Estimate[] colour = new Estimate[Channels.count(format)];
    Arrays.setAll(
        colour,
        place ->
            sampler.border() == Border.OPAQUE_WHITE
                    || (sampler.border() == Border.OPAQUE_BLACK && place == 3)
                ? Estimate.exact(Channels.numberOf(format).one())
                : Estimate.ZERO);
    return colour;
  }

  /** Only the two formats of depth compare; any other that was measured gives 0. */
  private Estimate[] compared(Estimate[] texel) {
    if (reference.isEmpty()) {
      return texel;
    }
    Estimate[] results = new Estimate[texel.length];
    Arrays.fill(
        results,
        format.guestNumber() <= LAST_MEASURED_FORMAT
            ? Estimate.ZERO
            : Estimate.open(Causes.DISPUTED));
    boolean fixed = format == ImageFormat.R16_UNORM;
    if (fixed || format == ImageFormat.R32_SFLOAT) {
      double given = reference.getAsDouble();
      double against = fixed ? Math.max(0, Math.min(1, given)) : given;
      double depth = texel[0].value();
      // A device may round the reference value to the format, and holds no depth outside [0, 1].
      double error = fixed ? 0x1p-16 : Float.MIN_NORMAL;
      boolean close =
          Math.abs(against - depth) < error && (against != depth || !texel[0].isExact());
      Estimate own = Estimate.of(passes(against, depth) ? 1 : 0);
      results[0] =
          (close || !(depth >= 0 && depth <= 1) || Double.isNaN(against)
                  ? Estimate.between(own.value(), 0, 1)
                  : own)
              .opened(texel[0].causes());
    }
    return results;
  }

  private boolean passes(double against, double depth) {
    return switch (sampler.compare()) {
      case NEVER -> false;
      case LESS -> against < depth;
      case EQUAL -> against == depth;
      case LESS_OR_EQUAL -> against <= depth;
      case GREATER -> against > depth;
      case NOT_EQUAL -> against != depth;
      case GREATER_OR_EQUAL -> against >= depth;
      case ALWAYS -> true;
    };
  }

  private static int wrap(Address mode, int index, int side) {
    int at = mode.mirrorsOnce() && index < 0 ? ~index : index;
    if (mode.hasBorder()) {
      return at < 0 || at >= side ? BORDER : at;
    }
    int twice = Math.floorMod(at, 2 * side);
    return switch (mode) {
      case REPEAT -> twice % side;
      case MIRRORED_REPEAT -> Math.min(twice, 2 * side - 1 - twice);
      default -> Math.max(0, Math.min(side - 1, at));
    };
  }

  private static int dot(int[] a, int[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }
}
