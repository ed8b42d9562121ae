package dev.gpudiff.protocol.json;

import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;

/** A bound image or a sampler as one line of the protocol's JSON, for files that hold them. */
public final class ImageText {
  private ImageText() {}

  /** Returns an image without its slot. */
  public static String of(Layout.BoundImage image) {
    return ImageJson.write(image, new Json()).line();
  }

  /** Returns a sampler. */
  public static String of(SamplerState sampler) {
    return ImageJson.write(sampler).line();
  }

  /** Reads an image for a slot, or throws {@link ProtocolException}. */
  public static Layout.BoundImage image(String line, Layout.Slot slot) {
    return ImageJson.image(Json.parse(line), slot);
  }

  /** Reads a sampler, or throws {@link ProtocolException}. */
  public static SamplerState sampler(String line) {
    return ImageJson.sampler(Json.parse(line));
  }
}
