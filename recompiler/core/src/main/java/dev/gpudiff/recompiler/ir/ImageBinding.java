package dev.gpudiff.recompiler.ir;

import dev.gpudiff.protocol.Layout;
import java.util.ArrayList;
import java.util.List;

/** The host's images at one binding. They have one SPIR-V type, and several make an array. */
public final class ImageBinding {
  private final List<Layout.BoundImage> images = new ArrayList<>();

  /** Appends an element. Only the translation does this. */
  public void add(Layout.BoundImage image) {
    images.add(image);
  }

  public Layout.BoundImage first() {
    return images.get(0);
  }

  public List<Layout.BoundImage> images() {
    return List.copyOf(images);
  }
}
