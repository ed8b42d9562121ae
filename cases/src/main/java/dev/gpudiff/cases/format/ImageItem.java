package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the descriptor that an {@code image} item asks for. */
public final class ImageItem {
  /** The keys that may stand beside {@code image}. */
  static final List<String> OPTIONS =
      List.of(
          "format",
          "size",
          "type",
          "levels",
          "offset",
          "select",
          "base-level",
          "last-level",
          "base-layer");

  private static final List<String> FORMATS =
      Arrays.stream(ImageFormat.values()).filter(ImageFormat::isForImages).map(Enum::name).toList();

  private ImageItem() {}

  /** Returns the descriptor's dwords, and notes the image with its region. */
  static int[] read(Fields fields, AddressSpace space) {
    Region region = space.region(fields.get("image"));
    int offset = fields.integer("offset", 0, region.size(), 0);
    long address = region.address() + offset;
    if (address % ImageDescriptor.ALIGNMENT != 0 || address >>> 48 != 0) {
      throw fields.errorAt(
          "offset",
          "an image's address must be a multiple of 256 below 2^48; change its 'offset', or the 'base' of '"
              + region.name()
              + "'");
    }
    Image image = image(fields, address);
    if (image.bytes() > region.size() - offset) {
      throw fields.errorAt(
          "size",
          "this image takes %d bytes, but '%s' has %d%s; make the region larger"
              .formatted(
                  image.bytes(),
                  region.name(),
                  region.size() - offset,
                  offset == 0 ? "" : " from the offset"));
    }
    space.hold(region.name(), image);
    int baseLevel = fields.integer("base-level", 0, image.levels() - 1, 0);
    List<Integer> selects =
        fields
            .find("select")
            .map(Descriptors::selects)
            .map(bits -> IntStream.range(0, 4).mapToObj(slot -> bits >> 3 * slot & 7).toList())
            .orElse(ImageDescriptor.selectsOf(image.format()));
    return new ImageDescriptor(
            image,
            baseLevel,
            fields.integer("last-level", baseLevel, image.levels() - 1, image.levels() - 1),
            fields.integer("base-layer", 0, image.layers() - 1, 0),
            selects,
            image.format().placeOf(3) != 0)
        .encode();
  }

  /** Returns the item for a descriptor whose texels start so far into a region. */
  public static String text(ImageDescriptor view, String region, long offset) {
    Image image = view.image();
    List<Integer> size =
        new ArrayList<>(
            List.of(image.size().x(), image.size().y(), image.size().z())
                .subList(0, image.type().axes()));
    if (image.type().isLayered()) {
      size.add(image.layers());
    }
    String select =
        view.selects().stream()
            .map(each -> "01??xyzw".substring(each, each + 1))
            .collect(Collectors.joining("", "\"", "\""));
    return "{image: %s, format: %s, size: %s".formatted(region, image.format(), size)
        + (image.type() == ImageType.PLANE ? "" : ", type: " + image.type())
        + (image.levels() == 1 ? "" : ", levels: " + image.levels())
        + (offset == 0 ? "" : ", offset: " + offset)
        + (view.baseLevel() == 0 ? "" : ", base-level: " + view.baseLevel())
        + (view.lastLevel() == image.levels() - 1 ? "" : ", last-level: " + view.lastLevel())
        + (view.baseLayer() == 0 ? "" : ", base-layer: " + view.baseLayer())
        + (view.selects().equals(ImageDescriptor.selectsOf(image.format()))
            ? ""
            : ", select: " + select)
        + "}";
  }

  /** Returns, by region, the shape of the first image that a case's items place there. */
  static Map<String, Image> shapes(Fields root) {
    Map<String, Image> shapes = new HashMap<>();
    root.find("memory").map(Node::names).stream()
        .flatMap(memory -> memory.keys().stream().map(memory::get))
        .filter(Node::isMapping)
        .flatMap(region -> region.names().find("table").stream())
        .forEach(table -> collect(table, shapes));
    Stream.of("user-data", "args")
        .flatMap(key -> root.find(key).stream())
        .forEach(items -> collect(items, shapes));
    return shapes;
  }

  private static void collect(Node items, Map<String, Image> shapes) {
    for (Node item : items.oneOrMore().stream().filter(Node::isMapping).toList()) {
      item.names().find("table").ifPresent(table -> collect(table, shapes));
      if (item.names().has("image")) {
        Fields fields = item.fields(Datum.KEYS);
        shapes.putIfAbsent(fields.get("image").text(), image(fields, 0));
      }
    }
  }

  private static Image image(Fields fields, long address) {
    Node name = fields.get("format");
    if (!FORMATS.contains(name.text())) {
      throw name.unknown("image format", FORMATS);
    }
    ImageType type =
        fields
            .find("type")
            .map(node -> node.oneOf(List.of(ImageType.values())))
            .orElse(ImageType.PLANE);
    List<Node> size = fields.get("size").oneOrMore();
    boolean layered = type.isLayered() && (type != ImageType.CUBE || size.size() > type.axes());
    if (size.size() != type.axes() + (layered ? 1 : 0)) {
      List<String> axes = List.of("width", "height", "depth").subList(0, type.axes());
      throw fields.errorAt(
          "size",
          "the 'size' of a %s image is [%s%s]"
              .formatted(type, String.join(", ", axes), layered ? ", layers" : ""));
    }
    IntUnaryOperator side =
        axis -> axis < type.axes() ? size.get(axis).integer(1, Image.LARGEST_SIDE) : 1;
    int usualLayers = type == ImageType.CUBE ? ImageType.CUBE_FACES : 1;
    try {
      return new Image(
          address,
          ImageFormat.valueOf(name.text()),
          type,
          new Dim3(side.applyAsInt(0), side.applyAsInt(1), side.applyAsInt(2)),
          layered ? size.get(type.axes()).integer(1, Image.MOST_LAYERS) : usualLayers,
          fields.integer("levels", 1, Integer.MAX_VALUE, 1));
    } catch (IllegalArgumentException e) {
      throw fields.error(String.valueOf(e.getMessage()));
    }
  }
}
