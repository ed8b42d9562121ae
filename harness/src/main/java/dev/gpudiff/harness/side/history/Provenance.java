package dev.gpudiff.harness.side.history;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.results.Revision;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a recompiler came from: the stamp in a jar, or the checkout that it was built in. */
public final class Provenance {
  private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{40}|[0-9a-f]{64}");

  /** Where Maven leaves the recompiler. A copy anywhere else may be in another's repository. */
  private static final List<Path> BUILD_FOLDERS =
      List.of(Path.of("harness", "target", "lib"), Path.of("recompiler", "core", "target"));

  private Provenance() {}

  /** Returns the root of the git checkout that the built-in recompiler was built in. */
  public static Optional<Path> checkout() {
    return ownCode()
        .map(Path::getParent)
        .flatMap(
            folder ->
                BUILD_FOLDERS.stream()
                    .filter(folder::endsWith)
                    .map(below -> folder.resolve(below.relativize(Path.of(""))).normalize())
                    .findFirst())
        .filter(root -> Files.exists(root.resolve(".git")));
  }

  /** Returns the revision of the built-in recompiler, if that can be told. */
  public static Optional<Revision> revision() {
    try {
      Optional<Path> checkout = checkout();
      if (checkout.isPresent()) {
        return Optional.of(
            new Repository(checkout.get()).workingTree().asCompiled().revision(Optional.empty()));
      }
      Optional<Path> jar = ownCode().filter(Files::isRegularFile);
      return jar.isPresent() ? manifest(jar.get()).flatMap(Provenance::stamped) : Optional.empty();
    } catch (IOException | CannotTestException | InputException noGit) {
      return Optional.empty();
    }
  }

  /** Reads a jar's manifest. */
  public static Optional<Manifest> manifest(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      return Optional.ofNullable(file.getManifest());
    }
  }

  /** Returns the revision that a build wrote into a manifest. */
  public static Optional<Revision> stamped(Manifest manifest) {
    Attributes stamp = manifest.getMainAttributes();
    boolean dirty = Boolean.parseBoolean(stamp.getValue("Gpudiff-Dirty"));
    List<String> contains = commits(stamp, "Gpudiff-Contains").toList();
    return commits(stamp, "Gpudiff-Commit")
        .findFirst()
        .map(commit -> new Revision(commit, dirty, contains));
  }

  private static Stream<String> commits(Attributes stamp, String name) {
    return Arrays.stream(Objects.requireNonNullElse(stamp.getValue(name), "").split(" "))
        .filter(COMMIT.asMatchPredicate());
  }

  private static Optional<Path> ownCode() {
    try {
      return Optional.of(
          Path.of(Recompiler.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    } catch (URISyntaxException | RuntimeException notAFile) {
      return Optional.empty();
    }
  }
}
