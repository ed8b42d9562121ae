package dev.gpudiff.cases.suite;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.Packaged;
import dev.gpudiff.cases.sweep.Sweeps;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cases that run when none is named. */
public final class BuiltInSuite {
  private static final String FOLDER = "suite";

  private BuiltInSuite() {}

  /** Returns each case's YAML by its name. */
  public static SortedMap<String, String> all() {
    return matching(Pattern.compile(".*"));
  }

  /** Returns those whose whole name matches, and generates no folder that cannot hold one. */
  public static SortedMap<String, String> matching(Pattern names) {
    Map<String, Supplier<Map<String, String>>> generated =
        Map.of(
            "memory/", MemoryCases::all,
            "images/", ImageCases::all,
            "lanes/", FieldCases::all,
            "changes/", KnownBitsCases::all,
            "sweep/", () -> Sweeps.named(names.asMatchPredicate()));
    List<CompletableFuture<Map<String, String>>> folders =
        generated.entrySet().stream()
            .filter(folder -> canStartWith(names, folder.getKey()))
            .map(folder -> CompletableFuture.supplyAsync(folder.getValue()))
            .toList();
    SortedMap<String, String> cases = written(names.asMatchPredicate());
    folders.forEach(folder -> cases.putAll(folder.join()));
    cases.keySet().removeIf(names.asMatchPredicate().negate());
    return cases;
  }

  private static boolean canStartWith(Pattern names, String prefix) {
    Matcher matcher = names.matcher(prefix);
    return matcher.matches() || matcher.hitEnd();
  }

  /** Returns some of the cases that are files, from this module's jar or its folder of classes. */
  static SortedMap<String, String> written(Predicate<String> isWanted) {
    return Packaged.read(BuiltInSuite.class, FOLDER, folder -> read(folder, isWanted));
  }

  private static SortedMap<String, String> read(Path folder, Predicate<String> isWanted) {
    SortedMap<String, String> cases = new TreeMap<>();
    FileKind.CASE
        .among(InputFiles.below(folder, FileKind.CASE::matches))
        .forEach(
            (name, file) -> {
              if (isWanted.test(name)) {
                cases.put(name, InputFiles.text(file));
              }
            });
    return cases;
  }
}
