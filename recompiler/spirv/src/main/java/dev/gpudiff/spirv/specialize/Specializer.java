package dev.gpudiff.spirv.specialize;

import java.util.Map;
import org.lwjgl.util.spvc.Spv;

/**
 * Gives specialization constants their values, folds the operations, calls and branches that follow
 * from them, and removes what that leaves unused.
 *
 * <p>It is for valid modules as {@link dev.gpudiff.spirv.ModuleWriter} lays them out: integers are
 * unsigned, a selection has one arm, and a function has one return.
 */
public final class Specializer {
  private Specializer() {}

  /**
   * Returns a new module, which depends on the arguments alone.
   *
   * @param values a dword for each {@code SpecId}; a constant that has none stays as it is
   * @throws IllegalArgumentException if the words are not a run of instructions behind a header
   */
  public static int[] specialize(int[] module, Map<Integer, Integer> values) {
    Arena arena = new Arena(module);
    Constants constants = new Constants(arena);
    Trial trial = new Trial(arena, constants);
    assign(arena, values);
    new Folder(arena, constants, trial).run();
    new Sweep(arena, trial).run();
    return new Output(arena).write();
  }

  /** Returns the size of the one array, besides the result, that specializing a module takes. */
  public static long arenaBytes(int[] module) {
    return (long) Integer.BYTES * Arena.size(module);
  }

  private static void assign(Arena arena, Map<Integer, Integer> values) {
    for (int index = 0; index < arena.instructionCount(); index++) {
      int at = arena.instruction(index);
      boolean isSpecId =
          arena.opcode(at) == Spv.SpvOpDecorate && arena.word(at, 2) == Spv.SpvDecorationSpecId;
      Integer value = isSpecId ? values.get(arena.word(at, 3)) : null;
      if (value != null) {
        int id = arena.word(at, 1);
        int constant = arena.definition(id);
        arena.rewrite(constant, Spv.SpvOpConstant, 4, arena.word(constant, 1), id, value);
        arena.set(Arena.Field.SUBSTITUTE, id, id);
        arena.remove(at);
      }
    }
  }
}
