package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.synthesis.Synthesis;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Dim3;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a case for each compute shader in AnyPS5's dumps and logs. */
public final class RequestImport {
  private static final List<String> EXTENSIONS = List.of(Dumps.SUFFIX, ".log", ".txt");

  /**
   * What a dump does not say.
   *
   * @param groups by default, two along each axis whose group id the shader gets
   */
  public record Options(Arch arch, Optional<Dim3> groups, Synthesis synthesis, boolean isPrivate) {
    public static final Options DEFAULT =
        new Options(Arch.GFX1013, Optional.empty(), Synthesis.DEFAULT, true);
  }

  private RequestImport() {}

  /**
   * Imports dumps, logs and folders of them.
   *
   * @throws InputException if no case comes of it, or it would overwrite someone's file
   */
  public static ImportReport run(
      List<Path> paths, Path out, Options options, ImportProgress progress) {
    Dumps dumps = read(paths);
    try (OutputFolder output = new OutputFolder(out)) {
      MadeCases made = new MadeCases(output, progress);
      for (Dumps.Shader shader : dumps.shaders()) {
        String name = output.freshPath(shader.name());
        made.add(name, shader.place(), () -> RequestCase.several(name, shader.request(), options));
      }
      ImportReport report = made.stage(dumps.refused(), dumps.passedOver());
      output.commit();
      return report;
    }
  }

  private static Dumps read(List<Path> paths) {
    Dumps dumps = new Dumps();
    for (Path path : paths) {
      boolean any = false;
      for (Map.Entry<String, Path> file : Sources.below(path, EXTENSIONS).entrySet()) {
        boolean held = dumps.add(file.getKey(), file.getValue());
        if (!held && FileKind.DUMP.matches(file.getKey())) {
          dumps.refuseEmpty(file.getValue());
        }
        any |= held || FileKind.DUMP.matches(file.getKey());
      }
      if (!any) {
        dumps.refuseEmpty(path);
      }
    }
    return dumps;
  }
}
