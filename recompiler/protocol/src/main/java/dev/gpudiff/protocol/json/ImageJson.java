package dev.gpudiff.protocol.json;

import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import java.util.Arrays;
import java.util.Optional;

/** Images, their views and samplers as JSON, both ways. */
final class ImageJson {
  private ImageJson() {}

  static Layout.BoundImage image(Value bound, Layout.Slot slot) {
    bound.only(
        "set", "binding", "element", "address", "format", "type", "size", "layers", "levels",
        "storage", "view", "sampler");
    ImageType type =
        bound.find("type").map(name -> name.spelled(ImageType.class)).orElse(ImageType.PLANE);
    try {
      Image image =
          new Image(
              bound.find("address").map(Value::address).orElse(Layout.BoundImage.BLANK),
              format(bound.get("format")),
              type,
              bound.get("size").size(),
              count(bound, "layers", type == ImageType.CUBE ? ImageType.CUBE_FACES : 1),
              count(bound, "levels", 1));
      return new Layout.BoundImage(
          slot,
          bound.flag("storage"),
          image,
          bound.find("view").map(view -> view(view, image)).orElse(ImageView.of(image)),
          bound.find("sampler").map(ImageJson::sampler));
    } catch (IllegalArgumentException e) {
      throw bound.error("is malformed: " + e.getMessage());
    }
  }

  /** Takes Vulkan's name, with or without its prefix, or its number. */
  static ImageFormat format(Value format) {
    Optional<ImageFormat> known =
        format.node().isNumber()
            ? Arrays.stream(ImageFormat.values())
                .filter(each -> each.vulkanNumber() == format.count())
                .findFirst()
            : ImageFormat.named(format.text().replaceFirst("^VK_FORMAT_", ""));
    return known
        .filter(ImageFormat::isInVulkan)
        .orElseThrow(
            () ->
                format.error(
                    "is "
                        + Json.quote(format.node().toString())
                        + ", which is no Vulkan format that a guest's texels have"));
  }

  private static ImageView view(Value view, Image image) {
    view.only("type", "baseLevel", "levels", "baseLayer", "layers", "swizzle");
    int baseLevel = count(view, "baseLevel", 0);
    int baseLayer = count(view, "baseLayer", 0);
    return new ImageView(
        view.find("type")
            .map(name -> name.spelled(ImageView.Type.class))
            .orElse(ImageView.Type.of(image)),
        baseLevel,
        count(view, "levels", image.levels() - baseLevel),
        baseLayer,
        count(view, "layers", image.layers() - baseLayer),
        view.find("swizzle").map(Value::text).orElse(ImageView.IDENTITY));
  }

  static SamplerState sampler(Value sampler) {
    sampler.only(
        "magFilter",
        "minFilter",
        "mipmapMode",
        "addressU",
        "addressV",
        "addressW",
        "lodBias",
        "minLod",
        "maxLod",
        "maxAnisotropy",
        "compare",
        "border",
        "unnormalized",
        "reduction");
    boolean unnormalized = sampler.flag("unnormalized");
    try {
      return new SamplerState(
          choice(sampler, "magFilter", SamplerState.Filter.NEAREST),
          choice(sampler, "minFilter", SamplerState.Filter.NEAREST),
          choice(sampler, "mipmapMode", SamplerState.Filter.NEAREST),
          choice(sampler, "addressU", SamplerState.AddressMode.REPEAT),
          choice(sampler, "addressV", SamplerState.AddressMode.REPEAT),
          choice(sampler, "addressW", SamplerState.AddressMode.REPEAT),
          number(sampler, "lodBias", 0),
          number(sampler, "minLod", 0),
          number(sampler, "maxLod", unnormalized ? 0 : SamplerState.ANY_LOD),
          number(sampler, "maxAnisotropy", 1),
          sampler.find("compare").map(name -> name.constant(SamplerState.Compare.class)),
          choice(sampler, "border", SamplerState.Border.FLOAT_TRANSPARENT_BLACK),
          unnormalized,
          choice(sampler, "reduction", SamplerState.Reduction.WEIGHTED_AVERAGE));
    } catch (IllegalArgumentException e) {
      throw sampler.error("is malformed: " + e.getMessage());
    }
  }

  private static int count(Value object, String key, int fallback) {
    return object.find(key).map(Value::count).orElse(fallback);
  }

  private static float number(Value object, String key, float fallback) {
    return object.find(key).map(Value::number).orElse(fallback);
  }

  private static <E extends Enum<E>> E choice(Value object, String key, E fallback) {
    return object
        .find(key)
        .map(name -> name.constant(fallback.getDeclaringClass()))
        .orElse(fallback);
  }

  static Json write(Layout.BoundImage bound, Json slot) {
    Image image = bound.image();
    ImageView view = bound.view();
    if (image.address() != Layout.BoundImage.BLANK) {
      slot.with("address", Json.address(image.address()));
    }
    bound.sampler().ifPresent(sampler -> slot.with("sampler", write(sampler)));
    return slot.with("format", image.format().name())
        .with("type", image.type().toString())
        .with("size", Json.size(image.size()))
        .with("layers", image.layers())
        .with("levels", image.levels())
        .with("storage", bound.storage())
        .with(
            "view",
            new Json()
                .with("type", view.type().toString())
                .with("baseLevel", view.baseLevel())
                .with("levels", view.levels())
                .with("baseLayer", view.baseLayer())
                .with("layers", view.layers())
                .with("swizzle", view.swizzle()));
  }

  static Json write(SamplerState sampler) {
    Json written =
        new Json()
            .with("magFilter", Json.label(sampler.magFilter()))
            .with("minFilter", Json.label(sampler.minFilter()))
            .with("mipmapMode", Json.label(sampler.mipmapMode()))
            .with("addressU", Json.label(sampler.addressU()))
            .with("addressV", Json.label(sampler.addressV()))
            .with("addressW", Json.label(sampler.addressW()))
            .with("lodBias", sampler.lodBias())
            .with("minLod", sampler.minLod())
            .with("maxLod", sampler.maxLod())
            .with("maxAnisotropy", sampler.maxAnisotropy())
            .with("border", Json.label(sampler.border()))
            .with("unnormalized", sampler.unnormalized())
            .with("reduction", Json.label(sampler.reduction()));
    sampler.compare().ifPresent(compare -> written.with("compare", Json.label(compare)));
    return written;
  }
}
