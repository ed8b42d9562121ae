package dev.gpudiff.recompiler.ir;

import dev.gpudiff.protocol.Layout;
import java.util.Comparator;
import java.util.List;

/**
 * One of the host's image instructions. Its inputs are whether it is enabled, a coordinate for each
 * axis of the view and for its layer, and then what its kind lists. Floats are passed as their
 * bits.
 */
public sealed interface ImageCall {
  Layout.BoundImage image();

  /** Reads a texel. A sampled image takes a level. */
  record Load(Layout.BoundImage image) implements ImageCall {
    @Override
    public String toString() {
      return "load " + describe(image);
    }
  }

  /** Takes red, green, blue and alpha. */
  record Store(Layout.BoundImage image) implements ImageCall {
    @Override
    public String toString() {
      return "store " + describe(image);
    }
  }

  /** Takes the update's operands, and yields the old dword. */
  record Atomic(Layout.BoundImage image, Update update) implements ImageCall {
    @Override
    public String toString() {
      return update + " " + describe(image);
    }
  }

  /**
   * Takes the reference value if the sampler compares, then a level of detail or both gradients.
   *
   * @param offsets one for each axis, or none
   */
  record Sample(Layout.BoundImage image, boolean hasGradients, List<Integer> offsets)
      implements ImageCall {
    @Override
    public String toString() {
      return "sample " + describe(image) + (offsets.isEmpty() ? "" : " " + offsets);
    }
  }

  /**
   * Takes the reference value if the sampler compares; {@code colour} is 0 to 3 for red to alpha.
   */
  record Gather(Layout.BoundImage image, int colour) implements ImageCall {
    @Override
    public String toString() {
      return "gather." + colour + " " + describe(image);
    }
  }

  /** Returns the images that a graph uses, by binding. */
  static List<Layout.BoundImage> imagesOf(Graph graph) {
    return graph.nodes().stream()
        .filter(node -> node.op() == Op.IMAGE_READ || node.op() == Op.IMAGE_WRITE)
        .map(node -> node.detail(ImageCall.class).image())
        .distinct()
        .sorted(Comparator.comparingInt(image -> image.slot().binding()))
        .toList();
  }

  private static String describe(Layout.BoundImage image) {
    return "binding " + image.slot().binding() + " " + image.image().format();
  }
}
