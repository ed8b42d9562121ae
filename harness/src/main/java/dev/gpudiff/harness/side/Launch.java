package dev.gpudiff.harness.side;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.host.ClassPath;
import dev.gpudiff.harness.host.Shell;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.harness.side.history.Provenance;
import dev.gpudiff.results.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * How to start a recompiler that speaks the protocol.
 *
 * @param folder its working folder
 * @param fingerprint of all that its answers depend on, if that can be known
 */
record Launch(
    List<String> words, Path folder, Optional<String> fingerprint, @Nullable Revision revision) {
  /** A command line, for the platform's shell. */
  static Launch ofCommand(String command, Path folder) {
    if (command.isBlank()) {
      throw new InputException("exec: needs a command, as in 'exec:python3 adapter.py'");
    }
    String line = wholeFile(command, folder).map(Shell.OWN::program).orElse(command);
    return new Launch(Child.shell(line), folder, Optional.empty(), null);
  }

  /** The user's shell has taken the quotes off a path with spaces, so it must not be split now. */
  private static Optional<Path> wholeFile(String command, Path folder) {
    try {
      return Optional.of(folder.resolve(command).toAbsolutePath())
          .filter(file -> command.contains(" ") && Files.isRegularFile(file));
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    }
  }

  /** A runnable jar, which takes any switches as its argument. */
  static Launch ofJar(Path file, String switches, Path folder) {
    byte[] content = InputFiles.bytes(file);
    Manifest manifest = runnableManifest(file);
    List<String> words =
        Child.java("--enable-native-access=ALL-UNNAMED", "-Dsun.misc.unsafe.memory.access=allow");
    words.addAll(
        ClassPath.running(file, manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS)));
    if (!switches.isEmpty()) {
      words.add(switches);
    }
    boolean standsAlone = !manifest.getMainAttributes().containsKey(Attributes.Name.CLASS_PATH);
    return new Launch(
        words,
        folder,
        standsAlone ? Optional.of("jar " + Sha256.of(content) + " " + switches) : Optional.empty(),
        Provenance.stamped(manifest).orElse(null));
  }

  private static Manifest runnableManifest(Path jar) {
    try {
      return Provenance.manifest(jar)
          .filter(found -> found.getMainAttributes().containsKey(Attributes.Name.MAIN_CLASS))
          .orElseThrow(
              () ->
                  new InputException(
                      jar + " has no main class; give a recompiler's stand-alone jar"));
    } catch (ZipException e) {
      throw new InputException(jar + " is not a jar: " + e.getMessage());
    } catch (IOException e) {
      throw InputFiles.failure("read", jar, e);
    }
  }

  Launch withRevision(Revision source) {
    return new Launch(words, folder, fingerprint, source);
  }

  ProcessBuilder program() {
    return new ProcessBuilder(words).directory(folder.toAbsolutePath().toFile());
  }
}
