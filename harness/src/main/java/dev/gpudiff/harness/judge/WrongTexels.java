package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.results.Excerpt;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Verdict;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells of the mismatches that lie in images by their texels, and draws the first. */
final class WrongTexels {
  private static final int PICTURE_SIDE = 32;
  private static final String COLOURS = "RGB";
  private static final int BRIGHTEST = 255;

  /** A wrong bit of an image. */
  private record Spot(Image image, Image.Texel texel, int bit) {}

  private final Judgement judgement;
  private final GuestMemory memory;
  private final List<Image> images;

  /** Takes the storage images that the sides bound. */
  WrongTexels(Judgement judgement, List<Image> images) {
    this.judgement = judgement;
    this.images = images;
    memory = judgement.oracle().subject().memory();
  }

  /** Returns a mismatch whose note starts with its texel, if it is in an image. */
  Mismatch named(Mismatch mismatch) {
    return spotOf(mismatch)
        .map(
            spot ->
                new Mismatch(
                    mismatch.source(),
                    mismatch.region(),
                    mismatch.offset(),
                    mismatch.guard(),
                    mismatch.wanted(),
                    mismatch.actual(),
                    describe(spot) + (mismatch.note().isEmpty() ? "" : ", " + mismatch.note()),
                    mismatch.store()))
        .orElse(mismatch);
  }

  private static String describe(Spot spot) {
    Image.Texel texel = spot.texel();
    int bit = texel.offset() * Byte.SIZE + spot.bit();
    return "texel (%s), level %s, layer %s%s"
        .formatted(
            Stream.of(texel.x(), texel.y(), texel.z())
                .limit(spot.image().type().axes())
                .map(String::valueOf)
                .collect(Collectors.joining(", ")),
            texel.level(),
            texel.layer(),
            spot.image().format().channels().stream()
                .filter(channel -> bit >= channel.shift() && bit < channel.shift() + channel.bits())
                .map(channel -> ", channel " + channel.name())
                .collect(Collectors.joining()));
  }

  /** An element may span texels, so its first byte that is part of the finding counts. */
  private Optional<Spot> spotOf(Mismatch mismatch) {
    Optional<Region> region =
        memory.regions().stream().filter(each -> each.name().equals(mismatch.region())).findFirst();
    if (images.isEmpty() || region.isEmpty() || !mismatch.wanted().startsWith("0x")) {
      return Optional.empty();
    }
    long start = region.get().address() + mismatch.offset();
    long flipped =
        HexFormat.fromHexDigitsToLong(mismatch.wanted().substring(2))
            ^ HexFormat.fromHexDigitsToLong(mismatch.actual().substring(2));
    int bit =
        IntStream.range(0, Long.SIZE)
            .filter(each -> (flipped >>> each & 1) != 0)
            .filter(
                each -> judgement.finding().bytes().get(memory.indexOf(start) + each / Byte.SIZE))
            .findFirst()
            .orElse(Long.numberOfTrailingZeros(flipped) % Long.SIZE);
    long address = start + bit / Byte.SIZE;
    return images.stream()
        .filter(image -> image.contains(address))
        .findFirst()
        .map(image -> new Spot(image, image.texelAt(address), bit % Byte.SIZE));
  }

  /** Returns an excerpt with a picture: of head beside base or, if they agree, the reference. */
  Excerpt illustrated(Excerpt excerpt, List<Mismatch> mismatches) {
    Optional<Output> head =
        judgement.verdict() == Verdict.FIXED ? judgement.head().output() : judgement.actual();
    return mismatches.stream()
        .flatMap(mismatch -> spotOf(mismatch).stream())
        .findFirst()
        .filter(spot -> head.isPresent() && !spot.image().format().isCompressed())
        .flatMap(
            spot ->
                judgement
                    .base()
                    .flatMap(Observation::output)
                    .flatMap(base -> draw(spot, Mismatch.Source.BASE, base, head.orElseThrow()))
                    .or(
                        () ->
                            judgement
                                .oracle()
                                .wanted()
                                .flatMap(
                                    right ->
                                        draw(
                                            spot,
                                            Mismatch.Source.REFERENCE,
                                            right,
                                            head.orElseThrow()))))
        .map(picture -> new Excerpt(excerpt.listing(), excerpt.windows(), picture))
        .orElse(excerpt);
  }

  private Optional<Excerpt.Picture> draw(
      Spot spot, Mismatch.Source against, Output wanted, Output actual) {
    Image image = spot.image();
    Image.Texel at = spot.texel();
    Dim3 size = image.size(at.level());
    int left = at.x() / PICTURE_SIDE * PICTURE_SIDE;
    int top = at.y() / PICTURE_SIDE * PICTURE_SIDE;
    int width = Math.min(PICTURE_SIDE, size.x() - left);
    int[] texels =
        IntStream.range(0, width * Math.min(PICTURE_SIDE, size.y() - top))
            .map(
                each ->
                    memory.indexOf(
                        image.address()
                            + image.offsetOf(
                                at.layer(),
                                at.level(),
                                left + each % width,
                                top + each / width,
                                at.z())))
            .toArray();
    ImageFormat format = image.format();
    String differing =
        Arrays.stream(texels)
            .mapToObj(
                index ->
                    Arrays.equals(
                            wanted.bytes(),
                            index,
                            index + format.bytes(),
                            actual.bytes(),
                            index,
                            index + format.bytes())
                        ? "0"
                        : "1")
            .collect(Collectors.joining());
    double[] before = colours(format, wanted, texels);
    double[] after = colours(format, actual, texels);
    DoubleSummaryStatistics range =
        DoubleStream.concat(DoubleStream.of(0, 1), Arrays.stream(before))
            .filter(Double::isFinite)
            .summaryStatistics();
    String title =
        "%s texels from (%s, %s, %s), level %s, layer %s"
            .formatted(format, left, top, at.z(), at.level(), at.layer());
    return Optional.of(
            new Excerpt.Picture(
                title, against, width, shades(before, range), shades(after, range), differing))
        .filter(picture -> differing.contains("1"));
  }

  private static double[] colours(ImageFormat format, Output output, int[] texels) {
    return Arrays.stream(texels)
        .boxed()
        .flatMapToDouble(
            index ->
                IntStream.range(0, COLOURS.length())
                    .map(colour -> format.channels().size() == 1 ? 0 : format.placeOf(colour))
                    .mapToDouble(
                        place ->
                            place < 0
                                ? 0
                                : value(
                                    format, format.channels().get(place), output.bytes(), index)))
        .toArray();
  }

  /** Returns a channel's value, near enough to draw. */
  private static double value(
      ImageFormat format, ImageFormat.Channel channel, byte[] bytes, int texel) {
    int skipped = channel.shift() % Byte.SIZE;
    long most = (1L << channel.bits()) - 1;
    long bits =
        Elements.read(
                    bytes,
                    texel + channel.shift() / Byte.SIZE,
                    (skipped + channel.bits() + Byte.SIZE - 1) / Byte.SIZE)
                >>> skipped
            & most;
    long signed = bits > most / 2 ? bits - most - 1 : bits;
    return switch (format.kind()) {
      case UNORM, SRGB, UFLOAT -> (double) bits / most;
      case SNORM -> 2.0 * signed / most;
      case UINT, USCALED -> (double) bits;
      case SINT, SSCALED -> (double) signed;
      case SFLOAT ->
          (channel.bits() == Short.SIZE ? ElementType.F16 : ElementType.F32).toDouble(bits);
    };
  }

  private static String shades(double[] values, DoubleSummaryStatistics range) {
    byte[] shades = new byte[values.length];
    for (int at = 0; at < values.length; at++) {
      double share = (values[at] - range.getMin()) / (range.getMax() - range.getMin());
      shades[at] = (byte) Math.round(BRIGHTEST * Math.max(0, Math.min(1, share)));
    }
    return HexFormat.of().formatHex(shades);
  }
}
