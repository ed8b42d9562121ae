package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.reflect.DataType.Struct;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.util.spvc.Spv;

/**
 * All that a compute entry point takes from outside. Only what it statically uses counts.
 *
 * @param workgroup invocations along x, y and z
 * @param usesGroupId whether its workgroups can tell themselves apart
 * @param addressed what the device addresses in its blocks lead to: a buffer for each such member
 * @param pushConstants has no members if it takes none
 * @param obstacles the resources and capabilities that gpudiff cannot provide, each by name
 */
public record ShaderInterface(
    String entryPoint,
    List<Integer> workgroup,
    long sharedBytes,
    boolean usesGroupId,
    List<Buffer> buffers,
    List<Buffer> addressed,
    List<Opaque> opaques,
    Struct pushConstants,
    List<Constant> constants,
    List<String> obstacles) {
  /** Stands for the set of an addressed buffer, whose binding is its index. */
  public static final int BY_ADDRESS = -1;

  /**
   * A buffer variable. Several may share a binding.
   *
   * @param count how many buffers: 1 unless it is an array of them, and 0 for one of no fixed
   *     length
   * @param names the variable's and its block's, as far as the module has them
   * @param boundsLoops whether what is read from it can decide when a loop ends
   */
  public record Buffer(
      int set,
      int binding,
      boolean uniform,
      int count,
      List<String> names,
      Struct block,
      boolean boundsLoops,
      Writes writes) {}

  /**
   * A variable that is an image, a sampler, both, or a texel buffer.
   *
   * @param count as for a buffer
   * @param name may be empty
   * @param image absent for a sampler alone
   */
  public record Opaque(
      int set,
      int binding,
      int count,
      String name,
      boolean boundsLoops,
      boolean hasSampler,
      Optional<Texture> image) {}

  /**
   * An {@code OpTypeImage}.
   *
   * @param dim a SPIR-V {@code Dim}
   * @param texel what the shader sees of a channel
   * @param format a SPIR-V {@code Image Format}, which is 0 for any
   */
  public record Texture(
      int dim, boolean arrayed, boolean storage, DataType.Kind texel, int format) {
    /** Returns whether it is a texel buffer. */
    public boolean isBuffer() {
      return dim == Spv.SpvDimBuffer;
    }
  }

  /** What a module may store in a buffer. */
  public enum Writes {
    NONE,
    EXACT,
    /** Values that come, in part, of float arithmetic, on which correct devices may differ. */
    ROUNDED
  }

  /** A specialization constant, whose name may be empty. */
  public record Constant(int id, String name, DataType.Scalar type) {}

  /**
   * Reflects a valid module with one entry point; see {@link EntryPoints}.
   *
   * @param specialization a dword for each constant id that is not to keep its default
   * @throws IllegalArgumentException if a size cannot be worked out
   */
  public static ShaderInterface of(int[] module, Map<Integer, Integer> specialization) {
    return Reflector.reflect(module, specialization);
  }

  /** Returns a valid module's specialization constants. */
  public static List<Constant> constantsOf(int[] module) {
    return Reflector.constants(new ModuleIndex(module));
  }
}
