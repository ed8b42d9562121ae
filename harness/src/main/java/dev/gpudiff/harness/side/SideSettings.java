package dev.gpudiff.harness.side;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.side.history.Builds;
import dev.gpudiff.harness.side.history.Provenance;
import dev.gpudiff.harness.side.history.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * How sides other than the built-in one are built and run.
 *
 * @param repository the folder that the user named for revisions
 * @param build the command that builds a revision of someone else's recompiler
 * @param recompileLimit the time for one case
 */
public record SideSettings(
    Optional<Path> repository,
    Optional<String> build,
    Path buildCache,
    Duration buildLimit,
    Duration recompileLimit) {
  /** What applies unless the user says otherwise. */
  public static final SideSettings DEFAULTS =
      new SideSettings(
          Optional.empty(),
          Optional.empty(),
          UserCache.locate().root().resolve("builds"),
          Duration.ofHours(1),
          Duration.ofSeconds(60));

  /** Opens the named repository, else the working folder's, else the one that gpudiff runs from. */
  public Repository openRepository() {
    return Repository.at(repository.or(this::ownCheckout).orElse(Path.of("")));
  }

  /** Returns the cache of builds, which says when it builds or waits. */
  public Builds builds(Consumer<String> notices) {
    return new Builds(buildCache.toAbsolutePath(), buildLimit, notices);
  }

  /** Returns whether revisions are those of the checkout that the built-in recompiler came from. */
  boolean isOwnCheckout() {
    return repository.isEmpty() && ownCheckout().isPresent();
  }

  private Optional<Path> ownCheckout() {
    return Provenance.checkout().filter(root -> build.isEmpty() && !worksInAnother(root));
  }

  /** In a project's clone, a checkout of gpudiff is only where gpudiff was installed. */
  private static boolean worksInAnother(Path checkout) {
    try {
      Optional<Path> clone =
          Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
              .filter(folder -> Files.exists(folder.resolve(".git")))
              .findFirst();
      return clone.isPresent() && !Files.isSameFile(clone.get(), checkout);
    } catch (IOException e) {
      throw InputFiles.failure("read", checkout, e);
    }
  }
}
