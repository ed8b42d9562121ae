package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseSource;
import java.lang.ref.SoftReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A dumped shader that was not imported. Its case is made when needed, and kept while it fits. */
final class DumpedSource implements CaseSource {
  private final Dumps.Shader shader;
  private final Consumer<String> notices;
  private @Nullable SoftReference<String> yaml;

  DumpedSource(Dumps.Shader shader, Consumer<String> notices) {
    this.shader = shader;
    this.notices = notices;
  }

  @Override
  public String name() {
    return shader.name();
  }

  @Override
  public Case load() {
    return CaseFiles.parse(name(), text());
  }

  @Override
  public synchronized String text() {
    String kept = yaml == null ? null : yaml.get();
    if (kept != null) {
      return kept;
    }
    MadeCase made;
    try {
      made = RequestCase.of(name(), shader.request(), RequestImport.Options.DEFAULT);
    } catch (InputException e) {
      throw new InputException(shader.place() + ": " + e.getMessage());
    }
    if (yaml == null) {
      notices.accept(name() + ": " + made.summary());
    }
    yaml = new SoftReference<>(made.yaml());
    return made.yaml();
  }

  @Override
  public String toString() {
    return shader.place();
  }
}
