package dev.gpudiff.recompiler.ir;

import dev.gpudiff.protocol.Layout;
import java.util.Comparator;
import java.util.List;

/**
 * One of the host's image instructions. Its inputs are whether it is enabled, the image's index in
 * the binding, a coordinate for each axis of the view and for its layer, and then what its action
 * lists. Floats are passed as their bits.
 */
public record ImageCall(Action action, ImageBinding binding, Index index) {
  /** How the index may vary, which decides what the device must be able to do. */
  public enum Index {
    CONSTANT,
    /** The same for the whole workgroup. */
    UNIFORM,
    NON_UNIFORM
  }

  /** What is done with the image. */
  public sealed interface Action {}

  /** Reads a texel. A sampled image takes a level. */
  public record Load() implements Action {}

  /** Takes red, green, blue and alpha. */
  public record Store() implements Action {}

  /** Takes the update's operands, and yields the old dword. */
  public record Atomic(Update update) implements Action {}

  /**
   * Takes the reference value if the sampler compares, then a level of detail or both gradients.
   *
   * @param offsets one for each axis, or none
   */
  public record Sample(boolean hasGradients, List<Integer> offsets) implements Action {}

  /**
   * Takes the reference value if the sampler compares; {@code colour} is 0 to 3 for red to alpha.
   */
  public record Gather(int colour) implements Action {}

  /** Returns the images that a graph uses, by binding. */
  public static List<Layout.BoundImage> imagesOf(Graph graph) {
    return graph.nodes().stream()
        .filter(node -> node.op() == Op.IMAGE_READ || node.op() == Op.IMAGE_WRITE)
        .map(node -> node.detail(ImageCall.class).binding())
        .distinct()
        .flatMap(binding -> binding.images().stream())
        .sorted(Comparator.comparingInt(image -> image.slot().binding()))
        .toList();
  }

  @Override
  public String toString() {
    return action + " binding " + binding.first().slot().binding() + " " + index;
  }
}
