package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.SpirvOptimizer;
import dev.gpudiff.spirv.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/** Picks one of a valid module's entry points. */
public final class EntryPoints {
  private EntryPoints() {}

  /** Returns the names of the compute entry points. */
  public static List<String> of(int[] module) {
    return new ModuleIndex(module)
        .all(Spv.SpvOpEntryPoint)
        .filter(EntryPoints::isCompute)
        .map(EntryPoints::name)
        .toList();
  }

  /** Returns the module with only one of those; itself, if it has no other. */
  public static int[] only(int[] words, String name) {
    ModuleIndex module = new ModuleIndex(words);
    List<Statement> entries = module.all(Spv.SpvOpEntryPoint).toList();
    if (entries.size() == 1) {
      return words;
    }
    Statement kept =
        entries.stream()
            .filter(entry -> isCompute(entry) && name(entry).equals(name))
            .findFirst()
            .orElseThrow();
    ModuleEditor editor = new ModuleEditor(module);
    entries.stream().filter(entry -> entry.position() != kept.position()).forEach(editor::remove);
    Stream.concat(module.all(Spv.SpvOpExecutionMode), module.all(Spv.SpvOpExecutionModeId))
        .filter(mode -> mode.operand(0) != kept.operand(1))
        .forEach(editor::remove);
    return SpirvOptimizer.run(editor.edited().orElseThrow(), List.of("--eliminate-dead-functions"));
  }

  static String name(Statement entry) {
    return entry.text(2);
  }

  private static boolean isCompute(Statement entry) {
    return entry.operand(0) == Spv.SpvExecutionModelGLCompute;
  }
}
