package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.SpirvTools;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A copy of a module that any data is safe with. Out of range, a load gives 0 and a store vanishes,
 * loops give up in the end, and shared memory that nothing wrote holds 3. Each such event sets a
 * dword in one more storage buffer, in set 0. That starts with the address of each {@linkplain
 * ShaderInterface#addressed addressed} buffer.
 *
 * @param spirv not to be changed
 * @param limits the dwords that must follow the addresses
 * @param events what each later dword of that buffer stands for
 */
public record GuardedModule(int[] spirv, int binding, List<Integer> limits, List<Event> events) {
  /** The loop rounds that an invocation has. Some lavapipes leave loops silently at 65,535. */
  public static final int ROUNDS = 60_000;

  /** What can happen. */
  public enum Kind {
    OUT_OF_ROUNDS,
    /** A store or an atomic missed its buffer. */
    LOST_STORE,
    /** Any other access was out of range. */
    STRAY_ACCESS,
    /** Shared memory was read before it was written. */
    UNWRITTEN_LOAD
  }

  /** Something that may happen, and to which variable. */
  public record Event(Kind kind, String place) {}

  /** Tells how a binding is backed. */
  public interface Bindings {
    /**
     * Returns the size in bytes of each buffer there, and 0 for each image or sampler. All
     * addressed buffers are at {@link ShaderInterface#BY_ADDRESS} and 0.
     */
    List<Integer> sizes(int set, int binding);
  }

  /**
   * Guards a module whose {@link ShaderInterface} has no obstacles, for one specialization.
   *
   * @throws IllegalArgumentException if its control flow leaves no place for the guards
   */
  public static GuardedModule of(
      int[] module, Map<Integer, Integer> specialization, Bindings bindings) {
    GuardedModule guarded =
        new GuardWriter(FrozenModule.of(new ModuleIndex(module), specialization), bindings).write();
    Optional<String> complaint = SpirvTools.validate(guarded.spirv());
    if (complaint.isPresent()) {
      throw new IllegalArgumentException(complaint.get());
    }
    return guarded;
  }
}
