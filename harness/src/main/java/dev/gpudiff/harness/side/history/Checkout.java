package dev.gpudiff.harness.side.history;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.job.Sha256;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Copies a tree into a repository of its own, which borrows the objects of the user's. Unlike a
 * linked worktree it leaves no record there, and unlike an archive it lets a build ask git.
 */
final class Checkout {
  private static final String SUBMODULE_MODE = "160000";

  private Checkout() {}

  /** Returns lines that change whenever a file below some paths does; with no paths, any file. */
  static List<String> identity(Tree tree, List<String> paths) throws IOException {
    List<String> lines = new ArrayList<>();
    if (paths.isEmpty()) {
      lines.add(tree.commit());
    }
    for (String path : paths) {
      lines.add(tree.repository().git().text("ls-tree", tree.commit(), "--", path));
    }
    for (String edit : tree.edits()) {
      if (paths.isEmpty() || paths.stream().anyMatch(Path.of(edit)::startsWith)) {
        lines.add(edit + " " + content(tree.repository().root().resolve(edit)));
      }
    }
    return lines;
  }

  private static String content(Path file) throws IOException {
    if (Files.isSymbolicLink(file)) {
      return "link " + Files.readSymbolicLink(file);
    }
    if (Files.isRegularFile(file)) {
      return Files.isExecutable(file) + " " + Sha256.of(InputFiles.bytes(file));
    }
    Optional<Repository> nested = repositoryAt(file);
    return nested.isPresent() ? identity(nested.get().workingTree(), List.of()).toString() : "none";
  }

  /** Writes a tree into a new folder, with the submodules that the user has fetched. */
  static void write(Tree tree, Path folder) throws IOException {
    Path root = tree.repository().root();
    Git source = tree.repository().git();
    Git copy = new Git(Files.createDirectories(folder));
    String format = tree.commit().length() > 40 ? "sha256" : "sha1";
    copy.text("init", "--quiet", "--template=", "--object-format=" + format);
    Path objects = root.resolve(source.text("rev-parse", "--git-path", "objects"));
    Path borrowed = Files.createDirectories(folder.resolve(".git/objects/info"));
    Files.writeString(borrowed.resolve("alternates"), objects + "\n");
    Path shallow = root.resolve(source.text("rev-parse", "--git-path", "shallow"));
    if (Files.exists(shallow)) {
      Files.copy(shallow, folder.resolve(".git/shallow"));
    }
    copy.text("-c", "core.hooksPath=.git/none", "checkout", "--quiet", "--detach", tree.commit());
    for (String entry : source.fields("ls-tree", "-r", "-z", tree.commit())) {
      String[] modeTypeHashPath = entry.split("[ \t]", 4);
      if (modeTypeHashPath[0].equals(SUBMODULE_MODE)) {
        Optional<Tree> pinned =
            repositoryAt(root.resolve(modeTypeHashPath[3]))
                .flatMap(submodule -> submodule.find(modeTypeHashPath[2]));
        if (pinned.isPresent()) {
          write(pinned.get(), folder.resolve(modeTypeHashPath[3]));
        }
      }
    }
    for (String edit : tree.edits()) {
      replace(root.resolve(edit), folder.resolve(edit));
    }
  }

  private static void replace(Path original, Path copy) throws IOException {
    remove(copy);
    if (Files.isSymbolicLink(original) || Files.isRegularFile(original)) {
      Files.createDirectories(copy.resolveSibling(""));
      Files.copy(original, copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
      return;
    }
    Optional<Repository> nested = repositoryAt(original);
    if (nested.isPresent()) {
      write(nested.get().workingTree(), copy);
    }
  }

  /** Returns the repository whose root is this very folder, if it has a commit. */
  private static Optional<Repository> repositoryAt(Path folder) {
    return Optional.of(new Repository(folder))
        .filter(nested -> Files.exists(folder.resolve(".git")) && nested.find("HEAD").isPresent());
  }

  /** Removes a file, or a folder with all in it. Links are not followed. */
  static void remove(Path path) throws IOException {
    if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    Files.walkFileTree(
        path,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            // Unlike Files.delete, this removes a read-only file on Windows too.
            if (!file.toFile().delete()) {
              Files.delete(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult postVisitDirectory(Path folder, IOException e) throws IOException {
            Files.delete(folder);
            return FileVisitResult.CONTINUE;
          }
        });
  }
}
