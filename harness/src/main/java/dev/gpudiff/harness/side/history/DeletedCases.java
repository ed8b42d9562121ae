package dev.gpudiff.harness.side.history;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.cases.suite.BuiltInSuite;
import dev.gpudiff.harness.host.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The cases that base has and head lacks. Base is copied or built only if one is asked for. */
public final class DeletedCases {
  private static final String SUITE = "cases/src/main/resources/suite/";
  private static final String WRITTEN = "written-suite";
  private static final Recipe SOURCES = new Recipe("the sources", List.of(), List.of(), List.of());

  private final Tree base;
  private final List<String> files;
  private final boolean generatorsDiffer;
  private final Builds builds;
  private @Nullable SortedMap<String, Path> builtIn;

  /** Takes the deleted files' paths, and whether the code that writes built-in cases differs. */
  DeletedCases(Tree base, List<String> files, boolean generatorsDiffer, Builds builds) {
    this.base = base;
    this.files = files;
    this.generatorsDiffer = generatorsDiffer;
    this.builds = builds;
  }

  /** Returns those that an argument of {@code run} would have selected in base. */
  public List<CaseSource> selectedBy(String pathOrGlob) {
    List<CaseSource> found = new ArrayList<>();
    Optional<Path> place = inRepository(pathOrGlob);
    for (String file : files) {
      Path path = base.repository().root().resolve(file);
      if (place.filter(path::startsWith).isPresent()) {
        Path below = path.equals(place.get()) ? path.getFileName() : place.get().relativize(path);
        String name = FileKind.CASE.nameOf(below.toString().replace(File.separatorChar, '/'));
        found.add(new CaseSource.File(name, copyOf(file)));
      }
    }
    if (found.isEmpty() && place.filter(Files::exists).isEmpty()) {
      Predicate<String> wanted = CaseSelection.glob(pathOrGlob);
      builtIn().entrySet().stream()
          .filter(each -> wanted.test(each.getKey()))
          .forEach(each -> found.add(new CaseSource.File(each.getKey(), each.getValue())));
    }
    return found;
  }

  /** Spells a path as git spells the root, with links resolved as far as the path exists. */
  private static Optional<Path> inRepository(String argument) {
    try {
      Path path = Path.of(argument).toAbsolutePath().normalize();
      Path existing = path;
      while (!Files.exists(existing) && existing.getParent() != null) {
        existing = existing.getParent();
      }
      return Optional.of(existing.toRealPath().resolve(existing.relativize(path)));
    } catch (InvalidPathException | IOException noPath) {
      return Optional.empty();
    }
  }

  private SortedMap<String, Path> builtIn() {
    if (builtIn == null) {
      SortedMap<String, Path> found = new TreeMap<>();
      if (generatorsDiffer && base.has("cases/pom.xml")) {
        Set<String> current = BuiltInSuite.all().keySet();
        Path suite = builds.obtain(base, wholeSuite()).folder().resolve(WRITTEN);
        InputFiles.below(suite, name -> true)
            .forEach((file, path) -> found.put(FileKind.CASE.nameOf(file), path));
        found.keySet().removeAll(current);
      }
      files.stream()
          .filter(file -> file.startsWith(SUITE))
          .forEach(
              file ->
                  found.put(FileKind.CASE.nameOf(file.substring(SUITE.length())), copyOf(file)));
      builtIn = found;
    }
    return builtIn;
  }

  /** Most built-in cases are written by code, so only base's own build knows which it has. */
  private static Recipe wholeSuite() {
    List<String> classPath =
        new ArrayList<>(List.of("cases/target/classes", "recompiler/isa/target/classes"));
    classPath.addAll(
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> new File(entry).getAbsolutePath())
            .toList());
    return new Recipe(
        "the built-in cases",
        List.of(
            Child.shell(Recipe.MAVEN + " -pl cases -am compile"),
            Child.java(
                "-cp",
                String.join(File.pathSeparator, classPath),
                SuiteWriter.class.getName(),
                WRITTEN)),
        List.of("pom.xml", ".mvn", "cases", "recompiler/isa"),
        List.of(WRITTEN));
  }

  /** A case may name files beside it, so all of base is copied. */
  private Path copyOf(String file) {
    return builds.obtain(base, SOURCES).folder().resolve(file);
  }
}
