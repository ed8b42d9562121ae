package dev.gpudiff.spirv.interpret;

import java.util.List;
import java.util.Map;

/**
 * All that a module is given. None of it is changed.
 *
 * @param buffers the elements of an array of buffers follow each other
 * @param groups along x, y and z
 */
public record Launch(
    List<Buffer> buffers,
    byte[] pushConstants,
    Map<Integer, Integer> specialization,
    List<Integer> groups) {
  /**
   * A buffer, or an image's first level as the four dwords that a shader sees of each texel.
   *
   * @param writable false if no module stores to it
   */
  public record Buffer(int set, int binding, byte[] content, boolean writable, Extent extent) {
    public Buffer with(byte[] other) {
      return new Buffer(set, binding, other, writable, extent);
    }
  }

  /**
   * An image's shape.
   *
   * @param size the texels along each of its axes, and then its layers
   */
  public record Extent(List<Integer> size, int axes, int levels) {
    /** That of a buffer. */
    public static final Extent NONE = new Extent(List.of(), 0, 0);

    /** The bytes of a texel. */
    public static final int TEXEL = 4 * Integer.BYTES;

    int along(int axis) {
      return axis < size.size() ? size.get(axis) : 1;
    }

    long stride(int axis) {
      return axis == 0 ? TEXEL : stride(axis - 1) * along(axis - 1);
    }
  }

  public Launch withGroups(List<Integer> others) {
    return new Launch(buffers, pushConstants, specialization, others);
  }
}
