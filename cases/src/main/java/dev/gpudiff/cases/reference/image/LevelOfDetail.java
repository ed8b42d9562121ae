package dev.gpudiff.cases.reference.image;

import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.isa.image.SamplerDescriptor.Filter;
import dev.gpudiff.isa.image.SamplerDescriptor.MipFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A level of detail, counted from the base level, and the least and most that a device may take.
 */
public record LevelOfDetail(double own, double low, double high) {
  /** Vulkan's least {@code mipmapPrecisionBits} is 4. */
  private static final double PRECISION = 1.0 / 16;

  /** One way to read an image: a filter, a level, and how much of the next level is blended in. */
  record Choice(Filter filter, int level, double fraction) {}

  /** Returns one that is given outright. A whole number is held exactly. */
  public static LevelOfDetail of(double lod) {
    return new LevelOfDetail(lod, lod, lod);
  }

  /**
   * Returns that of two gradients, in texels of the base level. Vulkan lets a gradient's length be
   * anything from its largest component to the sum of them all, times the root of 2.
   */
  public static LevelOfDetail of(double[] dx, double[] dy) {
    double own = 0;
    double low = 0;
    double high = 0;
    for (double[] gradient : List.of(dx, dy)) {
      own = Math.max(own, Math.sqrt(Arrays.stream(gradient).map(each -> each * each).sum()));
      low = Math.max(low, Arrays.stream(gradient).map(Math::abs).max().orElseThrow());
      high = Math.max(high, Math.sqrt(2) * Arrays.stream(gradient).map(Math::abs).sum());
    }
    return new LevelOfDetail(log2(own), log2(low) - PRECISION, log2(high) + PRECISION);
  }

  public LevelOfDetail plus(double bias) {
    return map(lod -> lod + bias);
  }

  public LevelOfDetail atLeast(double least) {
    return map(lod -> Math.max(lod, least));
  }

  public boolean isNumber() {
    return !Double.isNaN(own) && !Double.isNaN(low) && !Double.isNaN(high);
  }

  /** Returns what {@code image_get_lod} gives: the level that is read, then this unclamped. */
  public Estimate[] query(ImageDescriptor view, SamplerDescriptor sampler) {
    double last = sampler.mipFilter() == MipFilter.NONE ? 0 : view.levels() - 1;
    LevelOfDetail read = clamped(sampler).map(lod -> Math.min(lod, last));
    double rounding = sampler.mipFilter() == MipFilter.NEAREST ? 0.5 : 0;
    return new Estimate[] {
      Estimate.between(
          read.own, Math.max(0, read.low - rounding), Math.min(last, read.high + rounding)),
      Estimate.between(own, low, high)
    };
  }

  /** Returns the reference's own choice, then all those between which any other lies. */
  List<Choice> choices(ImageDescriptor view, SamplerDescriptor sampler, MipFilter mipFilter) {
    LevelOfDetail lod = clamped(sampler);
    double least = Math.floor(lod.low / PRECISION) * PRECISION;
    double most = Math.ceil(lod.high / PRECISION) * PRECISION;
    List<Double> lods = new ArrayList<>(List.of(lod.own, least, most));
    for (double half = Math.ceil(2 * least); half <= 2 * most; half++) {
      lods.add(half / 2);
      // Either level may be taken half way, and the filter changes just above 0.
      if (half % 2 == 1) {
        lods.add(half / 2 - 0x1p-20);
      } else if (half == 0 && most > 0) {
        lods.add(0x1p-20);
      }
    }
    return lods.stream()
        .map(each -> choose(each, view.levels() - 1, sampler, mipFilter))
        .distinct()
        .toList();
  }

  private static Choice choose(
      double lod, int last, SamplerDescriptor sampler, MipFilter mipFilter) {
    Filter filter = lod > 0 ? sampler.minFilter() : sampler.magFilter();
    double level = Math.min(lod, last);
    return switch (mipFilter) {
      case NONE -> new Choice(filter, 0, 0);
      case NEAREST -> new Choice(filter, (int) Math.floor(level + 0.5), 0);
      case LINEAR -> new Choice(filter, (int) level, level % 1);
    };
  }

  private LevelOfDetail clamped(SamplerDescriptor sampler) {
    return map(lod -> Math.min(Math.max(lod, sampler.minLod()), sampler.maxLod()));
  }

  private LevelOfDetail map(DoubleUnaryOperator change) {
    return new LevelOfDetail(
        change.applyAsDouble(own), change.applyAsDouble(low), change.applyAsDouble(high));
  }

  private static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }
}
