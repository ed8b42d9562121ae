package dev.gpudiff.harness.side.history;

import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.job.Sha256;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The cache of builds. Each is made where it stays, since many cannot be moved, under a lock, and
 * counts only once it is marked as done. A failure is not remembered: it may be the network's.
 */
public final class Builds {
  private static final int KEY_DIGITS = 16;
  private static final int QUOTED_LINES = 20;
  private static final int QUOTED_LENGTH = 300;
  private static final int ALWAYS_KEPT = 8;
  private static final Duration KEPT_FOR = Duration.ofDays(1);
  private static final String DONE = "done";
  private static final String LOCK = ".lock";

  /** Closing any channel of a file would drop this process's lock on it, so threads take turns. */
  private static final Object THREADS_TURN = new Object();

  /**
   * A finished build.
   *
   * @param folder the root of the tree's copy
   * @param log what its commands printed
   */
  public record Built(Path folder, Path log) {
    /** Returns the last line of the log that matches, without the spaces around it. */
    public Optional<String> lastLine(Pattern wanted) {
      return readLog(
          lines ->
              lines
                  .map(String::strip)
                  .filter(wanted.asMatchPredicate())
                  .reduce((old, last) -> last));
    }

    private String ending() {
      long skipped = Math.max(0, readLog(Stream::count) - QUOTED_LINES);
      return readLog(
          lines ->
              lines
                  .skip(skipped)
                  .map(line -> line.replaceAll("\\e\\[[0-9;]*m", ""))
                  .filter(line -> !line.isBlank())
                  .map(line -> "\n  " + line.substring(0, Math.min(line.length(), QUOTED_LENGTH)))
                  .reduce("", String::concat));
    }

    private <T> T readLog(Function<Stream<String>, T> reader) {
      try (BufferedReader text =
          new BufferedReader(
              new InputStreamReader(Files.newInputStream(log), StandardCharsets.UTF_8))) {
        return reader.apply(text.lines());
      } catch (IOException e) {
        throw new CannotTestException("cannot read " + log + ": " + e);
      }
    }
  }

  private final Path root;
  private final Duration limit;
  private final Consumer<String> notices;

  /** Takes the cache's folder, and the time for one command of a build. */
  public Builds(Path root, Duration limit, Consumer<String> notices) {
    this.root = root;
    this.limit = limit;
    this.notices = notices;
  }

  /**
   * Returns a build, making it first if no run has.
   *
   * @throws CannotTestException if the tree does not build
   */
  public Built obtain(Tree tree, Recipe recipe) {
    try {
      String key = key(tree, recipe);
      Path home = Files.createDirectories(root).resolve(key);
      Built built = new Built(home.resolve("tree"), home.resolve("build.log"));
      synchronized (THREADS_TURN) {
        try (FileChannel lock = lockFile(home)) {
          if (lock.tryLock() == null) {
            notices.accept("Waiting for another run, which is building " + tree + ".");
            lock.lock();
          }
          if (!Files.exists(home.resolve(DONE)) || !Files.isDirectory(built.folder())) {
            prune(home);
            Checkout.remove(home);
            make(tree, recipe, key, built);
          }
          Files.writeString(home.resolve(DONE), Instant.now() + "\n");
        }
      }
      return built;
    } catch (IOException e) {
      throw new CannotTestException(
          "cannot build %s in %s: %s; --build-cache names another folder".formatted(tree, root, e));
    }
  }

  private static String key(Tree tree, Recipe recipe) throws IOException {
    List<String> parts = new ArrayList<>(List.of(recipe.toString(), System.getProperty("os.arch")));
    parts.addAll(Checkout.identity(tree, recipe.inputs()));
    return Sha256.ofLines(parts).substring(0, KEY_DIGITS);
  }

  private static FileChannel lockFile(Path home) throws IOException {
    return FileChannel.open(
        home.resolveSibling(home.getFileName() + LOCK),
        StandardOpenOption.CREATE,
        StandardOpenOption.WRITE);
  }

  private void make(Tree tree, Recipe recipe, String key, Built built) throws IOException {
    Checkout.write(tree, built.folder());
    if (!key.equals(key(tree, recipe))) {
      throw new CannotTestException(
          "the working tree changed while it was being copied; run again");
    }
    if (!recipe.commands().isEmpty()) {
      notices.accept("Building %s of %s.".formatted(recipe.product(), tree));
    }
    for (List<String> command : recipe.commands()) {
      Optional<String> failure = run(command, built);
      if (failure.isPresent()) {
        throw new CannotTestException(
            "%s does not build: %s\nThe end of %s:%s"
                .formatted(tree, failure.get(), built.log(), built.ending()));
      }
    }
    if (!recipe.outputs().isEmpty()) {
      keepOnly(recipe.outputs().stream().map(built.folder()::resolve).toList(), built.folder());
    }
  }

  private Optional<String> run(List<String> command, Built built) throws IOException {
    ProcessBuilder program =
        Git.apart(command, built.folder())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(built.log().toFile()));
    try (Child build = Child.start(program)) {
      build.process().getOutputStream().close();
      if (!build.endsWithin(limit)) {
        return Optional.of("still building after " + limit.toSeconds() + " s; see --build-timeout");
      }
      int code = build.process().exitValue();
      return code == 0 ? Optional.empty() : Optional.of("the build exited with code " + code);
    }
  }

  private static void keepOnly(List<Path> outputs, Path folder) throws IOException {
    for (Path entry : entries(folder)) {
      if (outputs.stream().noneMatch(output -> output.startsWith(entry))) {
        Checkout.remove(entry);
      } else if (!outputs.contains(entry)) {
        keepOnly(outputs, entry);
      }
    }
  }

  /** Removes the builds that are neither among the latest used, nor used in the last day. */
  private void prune(Path own) throws IOException {
    List<Path> oldest =
        entries(root).stream()
            .filter(home -> isBuild(home) && !home.equals(own))
            .sorted(Comparator.comparing(Builds::lastUse).reversed())
            .skip(ALWAYS_KEPT)
            .toList();
    for (Path home : oldest) {
      try (FileChannel lock = lockFile(home)) {
        if (lock.tryLock() != null && lastUse(home).isBefore(Instant.now().minus(KEPT_FOR))) {
          Files.deleteIfExists(home.resolve(DONE));
          Checkout.remove(home);
        }
      } catch (IOException e) {
        notices.accept("The old build in " + home + " could not be removed: " + e);
      }
    }
  }

  /** The user may have named a folder that holds other things too. */
  private static boolean isBuild(Path home) {
    return home.getFileName().toString().matches("[0-9a-f]{" + KEY_DIGITS + "}")
        && Files.exists(home.resolveSibling(home.getFileName() + LOCK));
  }

  private static Instant lastUse(Path home) {
    return Instant.ofEpochMilli(
        Math.max(home.toFile().lastModified(), home.resolve(DONE).toFile().lastModified()));
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }
}
