package dev.gpudiff.spirv;

import org.lwjgl.util.spvc.Spv;

/** A module under way, with a dword of shared memory for inputs and outputs. */
public record Sketch(ModuleWriter module, FunctionWriter main, int shared) {
  /** Starts an empty main function. */
  public static Sketch start() {
    ModuleWriter module = new ModuleWriter();
    return new Sketch(
        module,
        new FunctionWriter(module, module.newId(), module.voidType()),
        module.variable(Spv.SpvStorageClassWorkgroup, module.uintType()));
  }

  public int input() {
    return main.load(module.uintType(), shared);
  }

  public void output(int value) {
    main.store(shared, value);
  }

  /** Returns the module. */
  public int[] finish() {
    main.statement(Spv.SpvOpReturn);
    module.add(main);
    return module.finish(main.id(), 1);
  }
}
