package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import java.util.List;
import org.lwjgl.util.spvc.Spv;

/** Finds what decides how far a driver unrolls a module. */
public final class Unrolling {
  private Unrolling() {}

  /** Returns the ids of the integer specialization constants that may bound an unrolled loop. */
  public static List<Integer> constantsOf(ModuleIndex module) {
    Annotations annotations = new Annotations(module);
    return new Influences(new FrozenModule(module, annotations))
        .onUnrolling().stream()
            .filter(value -> module.integerWidth(module.definition(value).type()) > 0)
            .flatMap(value -> annotations.of(value, Spv.SpvDecorationSpecId).stream())
            .sorted()
            .toList();
  }
}
