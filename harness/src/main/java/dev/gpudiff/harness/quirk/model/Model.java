package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.SpirvTools;
import dev.gpudiff.spirv.Statement;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** What is understood of one quirk. It sees a module, and nothing of where that came from. */
public abstract class Model {
  Model() {}

  /** Returns a module that computes the quirk's values itself; nothing if the quirk spares it. */
  public final Optional<int[]> imitate(int[] module) {
    return edit(module, this::imitate);
  }

  /**
   * Returns a module that computes the right values even on a driver with the quirk; nothing if the
   * quirk spares it, or the model knows no way around.
   */
  public final Optional<int[]> avoid(int[] module) {
    return edit(module, this::avoid);
  }

  /** Returns how a job would end on a driver with the quirk, by running it on one without. */
  public Ending simulate(Job job, Function<Job, Ending> host) {
    return host.apply(imitate(job.shader().spirv()).map(job::withModule).orElse(job));
  }

  abstract void imitate(ModuleEditor editor);

  /** A model that overrides this must also imitate without the instructions that it avoids. */
  void avoid(ModuleEditor editor) {}

  /** Replaces each instruction that meets a condition. */
  static void replaceEach(
      ModuleEditor editor, Predicate<Statement> affected, ToIntFunction<Statement> value) {
    for (Statement statement : editor.module().statements()) {
      if (affected.test(statement)) {
        editor.replace(statement, () -> value.applyAsInt(statement));
      }
    }
  }

  final Optional<int[]> edit(int[] module, Consumer<ModuleEditor> edits) {
    ModuleEditor editor = new ModuleEditor(new ModuleIndex(module));
    edits.accept(editor);
    Optional<int[]> edited = editor.edited();
    Optional<String> complaint = edited.flatMap(SpirvTools::validate);
    if (complaint.isPresent()) {
      throw new IllegalStateException(
          "the model " + getClass().getSimpleName() + " made invalid SPIR-V: " + complaint.get());
    }
    return edited;
  }
}
