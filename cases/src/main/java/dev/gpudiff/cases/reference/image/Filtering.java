package dev.gpudiff.cases.reference.image;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.SamplerDescriptor.Address;
import dev.gpudiff.isa.image.SamplerDescriptor.Filter;
import dev.gpudiff.isa.image.SamplerDescriptor.MipFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One lane's sample or gather. A filter is linear between texel centres, so its extremes over all
 * the places and levels that a device may take lie at the ends of their ranges, or at a centre
 * between.
 */
public final class Filtering {
  /** A step of eight {@code subTexelPrecisionBits}, in texels. */
  private static final double SUB_TEXEL = 1.0 / 256;

  /** The relative error of a few f32 operations on a coordinate. */
  private static final double ROUNDING = 0x1p-21;

  /** So many texels away from the image, a device's fixed-point coordinates may overflow. */
  private static final double FAR = 0x1p20;

  private final Taps taps;
  private final double[] coordinates;
  private final int[] offsets;
  private final boolean integer;

  /** Takes a normalized coordinate and an offset in texels for each of the image's axes. */
  public Filtering(Taps taps, double[] coordinates, int[] offsets) {
    this.taps = taps;
    this.coordinates = coordinates;
    this.offsets = offsets;
    integer = taps.format.kind().isInteger();
  }

  /** Returns the filtered channels. */
  public Estimate[] sample(LevelOfDetail lod) {
    return either(
        lod.choices(taps.view, taps.sampler, taps.sampler.mipFilter()),
        choice -> {
          Estimate[] near = onLevel(choice.level(), choice.filter());
          return choice.fraction() == 0
              ? near
              : blend(near, onLevel(choice.level() + 1, choice.filter()), choice.fraction());
        });
  }

  /**
   * Returns a channel of the four texels of a linear filter, counterclockwise from the lower left.
   */
  public Estimate[] gather(LevelOfDetail lod, int place) {
    MipFilter mipFilter =
        taps.sampler.mipFilter() == MipFilter.NONE ? MipFilter.NONE : MipFilter.NEAREST;
    int[][] corners = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    return either(
        lod.choices(taps.view, taps.sampler, mipFilter),
        choice ->
            either(
                places(choice.level(), 0.5, true),
                at ->
                    Arrays.stream(corners)
                        .map(corner -> new int[] {(int) at[0] + corner[0], (int) at[1] + corner[1]})
                        .map(texel -> unfiltered(taps.at(choice.level(), texel, true)[place]))
                        .toArray(Estimate[]::new)));
  }

  /** Returns whether every device can be held to these coordinates. */
  public boolean isInReach() {
    return IntStream.range(0, coordinates.length)
        .allMatch(axis -> Math.abs(coordinates[axis]) * side(0, axis) < FAR);
  }

  private Estimate[] onLevel(int level, Filter filter) {
    if (filter == Filter.LINEAR) {
      return either(
          places(level, 0.5, false), at -> linear(level, at, new int[at.length], at.length));
    }
    return either(
        places(level, 0, true),
        at ->
            Arrays.stream(
                    taps.at(level, Arrays.stream(at).mapToInt(each -> (int) each).toArray(), false))
                .map(this::unfiltered)
                .toArray(Estimate[]::new));
  }

  /** Blends along the first so many axes, with the others fixed in {@code texel}. */
  private Estimate[] linear(int level, double[] at, int[] texel, int axes) {
    if (axes == 0) {
      return taps.at(level, texel, true);
    }
    int axis = axes - 1;
    double first = Math.floor(at[axis]);
    texel[axis] = (int) first;
    Estimate[] near = linear(level, at, texel, axis);
    texel[axis]++;
    return blend(near, linear(level, at, texel, axis), at[axis] - first);
  }

  /** A device may round the weight once more, and works in about the format's precision. */
  private Estimate[] blend(Estimate[] near, Estimate[] far, double weight) {
    Estimate[] blended = new Estimate[near.length];
    for (int place = 0; place < blended.length; place++) {
      Estimate a = near[place];
      Estimate b = far[place];
      double magnitude = Math.max(Math.max(-a.low(), a.high()), Math.max(-b.low(), b.high()));
      double error =
          Math.abs(b.value() - a.value()) * SUB_TEXEL / 2
              + (taps.compares()
                  ? magnitude * SUB_TEXEL / 2
                  : Channels.blendError(taps.format, place, magnitude));
      blended[place] =
          Estimate.between(
                  a.value() + (b.value() - a.value()) * weight,
                  a.low() + (b.low() - a.low()) * weight - error,
                  a.high() + (b.high() - a.high()) * weight + error)
              .opened(
                  a.causes()
                      | b.causes()
                      | (magnitude == 0 && (a.bits() | b.bits()) != 0 ? Causes.APPROXIMATE : 0));
    }
    return blended;
  }

  /** A sampler may flush a denormal, and change a NaN's bits. */
  private Estimate unfiltered(Estimate texel) {
    boolean special =
        FloatFormat.F32.isNan(texel.bits()) || FloatFormat.F32.isDenormal(texel.bits());
    return texel.opened(special && !integer ? Causes.APPROXIMATE : 0);
  }

  /**
   * Returns the reference's own place in texels, less a shift, then the others that matter.
   *
   * @param whole whether only the texel that a place lies in matters
   */
  private List<double[]> places(int level, double shift, boolean whole) {
    List<double[]> places = List.of(new double[coordinates.length]);
    for (int axis = 0; axis < coordinates.length; axis++) {
      int side = side(level, axis);
      double own = coordinates[axis] * side + offsets[axis];
      double error = SUB_TEXEL + (Math.abs(own) + side) * ROUNDING;
      Address mode = taps.sampler.address().get(axis);
      if (mode.hasHalfBorder() && !taps.isSeamless()) {
        own = Math.max(mode.mirrorsOnce() ? -side : 0, Math.min(side, own));
      }
      own -= shift;
      double centre = Math.abs(Math.rint(own) - own) < error ? Math.rint(own) : own;
      List<double[]> extended = new ArrayList<>();
      for (double each :
          DoubleStream.of(own, own - error, own + error, centre)
              .map(at -> whole ? Math.floor(at) : at)
              .distinct()
              .toArray()) {
        for (double[] place : places) {
          double[] moved = place.clone();
          moved[axis] = each;
          extended.add(moved);
        }
      }
      places = extended;
    }
    return places;
  }

  /** Returns the first way's result, widened to allow for the others'. */
  private <T> Estimate[] either(List<T> ways, Function<T, Estimate[]> result) {
    Estimate[] all = result.apply(ways.get(0)).clone();
    for (T way : ways.subList(1, ways.size())) {
      Estimate[] other = result.apply(way);
      Arrays.setAll(all, place -> all[place].or(other[place], integer));
    }
    return all;
  }

  private int side(int level, int axis) {
    Dim3 size = taps.view.size(level);
    return axis == 0 ? size.x() : axis == 1 ? size.y() : size.z();
  }
}
