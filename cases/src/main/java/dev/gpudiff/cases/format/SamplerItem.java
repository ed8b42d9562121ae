package dev.gpudiff.cases.format;

import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.isa.image.SamplerDescriptor.Address;
import dev.gpudiff.isa.image.SamplerDescriptor.Border;
import dev.gpudiff.isa.image.SamplerDescriptor.Compare;
import dev.gpudiff.isa.image.SamplerDescriptor.Filter;
import dev.gpudiff.isa.image.SamplerDescriptor.MipFilter;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Builds the descriptor that a {@code sampler} item asks for. */
final class SamplerItem {
  private static final List<String> KEYS =
      List.of(
          "filter",
          "min-filter",
          "mip-filter",
          "address",
          "border",
          "compare",
          "lod-bias",
          "min-lod",
          "max-lod",
          "unnormalized",
          "seamless",
          "srgb");
  private static final List<Border> BORDERS =
      List.of(Border.TRANSPARENT_BLACK, Border.OPAQUE_BLACK, Border.OPAQUE_WHITE);
  private static final int AXES = 3;

  /** A level of detail stays below this. */
  private static final int LOD_LIMIT = 16;

  private static final float GREATEST_LOD = LOD_LIMIT - 1f / SamplerDescriptor.LOD_STEPS;

  private SamplerItem() {}

  /** Returns the descriptor's dwords. */
  static int[] read(Node node) {
    Fields fields = node.fields(KEYS);
    Filter filter = choice(fields, "filter", List.of(Filter.values()), Filter.NEAREST);
    float minLod = lod(fields, "min-lod", 0, 0);
    float maxLod = lod(fields, "max-lod", 0, GREATEST_LOD);
    if (maxLod < minLod) {
      throw fields.errorAt("max-lod", "'max-lod' is below 'min-lod'");
    }
    return new SamplerDescriptor(
            fields
                .find("address")
                .map(SamplerItem::address)
                .orElse(Collections.nCopies(AXES, Address.REPEAT)),
            filter,
            choice(fields, "min-filter", List.of(Filter.values()), filter),
            choice(fields, "mip-filter", List.of(MipFilter.values()), MipFilter.NEAREST),
            0,
            false,
            choice(fields, "border", BORDERS, Border.TRANSPARENT_BLACK),
            choice(fields, "compare", List.of(Compare.values()), Compare.NEVER),
            lod(fields, "lod-bias", -LOD_LIMIT, 0),
            minLod,
            maxLod,
            fields.bool("unnormalized", false),
            fields.bool("seamless", true),
            fields.find("srgb").map(Node::bool))
        .encode();
  }

  /** The last mode that is given also holds for the axes after it. */
  private static List<Address> address(Node node) {
    List<Node> modes = node.oneOrMore();
    if (modes.isEmpty() || modes.size() > AXES) {
      throw node.mustBe("one address mode, or one for each of up to three axes");
    }
    return IntStream.range(0, AXES)
        .mapToObj(
            axis -> choice(modes.get(Math.min(axis, modes.size() - 1)), List.of(Address.values())))
        .toList();
  }

  private static float lod(Fields fields, String key, int least, float fallback) {
    if (!fields.has(key)) {
      return fallback;
    }
    float value = Float.intBitsToFloat((int) ElementType.F32.parse(fields.get(key)));
    if (!(value >= least && value <= LOD_LIMIT)) {
      throw fields.get(key).mustBe("a number from " + least + " to " + LOD_LIMIT);
    }
    return Math.min(value, GREATEST_LOD);
  }

  private static <T extends Enum<T>> T choice(
      Fields fields, String key, List<T> values, T fallback) {
    return fields.find(key).map(node -> choice(node, values)).orElse(fallback);
  }

  private static <T extends Enum<T>> T choice(Node node, List<T> values) {
    return values.get(node.choice(values.stream().map(CaseText::keyOf).toList()));
  }
}
