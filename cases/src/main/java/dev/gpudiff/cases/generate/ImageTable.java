package dev.gpudiff.cases.generate;

import dev.gpudiff.cases.format.ImageItem;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import java.util.ArrayList;
import java.util.List;

/**
 * A program's images: some of one type that it only reads, each with a sampler, and then one in
 * which each lane owns a texel. They hold integers, which every device must convert exactly.
 *
 * @param regions the lines that a case's {@code memory} needs
 */
record ImageTable(ImageType type, boolean allowsAtomics, List<String> regions) {
  static final String REGION = "images";

  /** How many are only read; a power of two. */
  static final int READ = 4;

  static final int ENTRY_BYTES = 48;

  /** No side is longer, and each is a power of two. */
  static final int LONGEST_SIDE = 8;

  private static final List<String> CHANNELS =
      List.of("R8", "R8G8", "R8G8B8A8", "R16", "R16G16", "R16G16B16A16", "R32", "R32G32");

  static ImageTable draw(Dice dice, Shape shape) {
    ImageType type =
        dice.percent(50)
            ? ImageType.PLANE
            : dice.pick(
                List.of(
                    ImageType.LINE, ImageType.LINE_ARRAY, ImageType.PLANE_ARRAY, ImageType.VOLUME));
    List<String> regions = new ArrayList<>();
    List<String> items = new ArrayList<>();
    for (int entry = 0; entry < READ; entry++) {
      Dim3 size =
          new Dim3(
              LONGEST_SIDE,
              type.axes() > 1 ? LONGEST_SIDE >> dice.below(2) : 1,
              type.axes() > 2 ? LONGEST_SIDE >> dice.between(1, 2) : 1);
      Image image =
          new Image(
              0,
              format(dice),
              type,
              size,
              type.isLayered() ? dice.between(2, 3) : 1,
              dice.between(1, 3));
      items.add(add(regions, "texture" + entry, image, dice));
      items.add(
          "{sampler: {address: %s, border: %s}}"
              .formatted(
                  dice.pick("repeat", "mirrored-repeat", "clamp-to-edge", "clamp-to-border"),
                  dice.pick("transparent-black", "opaque-white")));
    }
    boolean allowsAtomics = dice.percent(50);
    ImageFormat written = allowsAtomics ? ImageFormat.R32_UINT : format(dice);
    Dim3 lanes = new Dim3(shape.groups() * shape.slots(), 1, 1);
    items.add(add(regions, "target", new Image(0, written, ImageType.PLANE, lanes, 1, 1), dice));
    regions.addAll(List.of(REGION + ":", "  table:"));
    items.forEach(item -> regions.add("    - " + item));
    return new ImageTable(type, allowsAtomics, List.copyOf(regions));
  }

  private static ImageFormat format(Dice dice) {
    return ImageFormat.valueOf(dice.pick(CHANNELS) + dice.pick("_UINT", "_SINT"));
  }

  /** Adds an image's region, and returns its item. */
  private static String add(List<String> regions, String name, Image image, Dice dice) {
    regions.add("%s: {size: %s, random: %s}".formatted(name, image.bytes(), dice.below(1 << 30)));
    return ImageItem.text(ImageDescriptor.of(image), name, 0);
  }
}
