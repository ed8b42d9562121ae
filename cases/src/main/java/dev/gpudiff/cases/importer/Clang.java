package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.Digest;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Compiles OpenCL C for gfx1030, and keeps each object under the hash of all that went into it. */
public final class Clang {
  /** The levels that may follow {@code -O}. */
  public static final List<String> OPTIMIZATIONS = List.of("0", "1", "2", "3", "s", "z");

  private static final List<String> COMMANDS = List.of("clang-19", "clang");
  private static final int TIMEOUT_MINUTES = 10;

  private final String command;
  private final int waveSize;
  private final String optimization;
  private final Path objects;
  private final DeviceLibraries libraries;
  private final String toolsHash;

  /**
   * Checks that the compiler runs and that its libraries are there.
   *
   * @param command the compiler's name or path
   * @param cache the user's cache, below which the objects go
   */
  public Clang(String command, int waveSize, String optimization, Path cache) {
    if (waveSize != 32 && waveSize != 64) {
      throw new InputException("the wave size must be 32 or 64, not " + waveSize);
    }
    if (!OPTIMIZATIONS.contains(optimization)) {
      throw new InputException(
          "the optimization level must be one of "
              + String.join(", ", OPTIMIZATIONS)
              + ", not '"
              + optimization
              + "'");
    }
    this.command = command.contains(File.separator) ? new File(command).getAbsolutePath() : command;
    this.waveSize = waveSize;
    this.optimization = optimization;
    objects = cache.resolve("objects");
    libraries = DeviceLibraries.find();
    try (TemporaryFolder work = TemporaryFolder.create()) {
      toolsHash =
          new Digest()
              .add(run(List.of("--version"), "", work.path(), work))
              .add(libraries.hash())
              .hex();
    } catch (NotImported e) {
      throw new InputException(command + " --version failed; is it clang?");
    }
  }

  /** Returns the name of the clang on the search path. */
  public static String find() {
    String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator);
    return COMMANDS.stream()
        .filter(
            name -> Arrays.stream(folders).anyMatch(folder -> new File(folder, name).canExecute()))
        .findFirst()
        .orElse("clang");
  }

  /**
   * Returns the code object of a source.
   *
   * @param folder where its includes are looked for
   * @throws NotImported if it does not build
   */
  public byte[] compile(String source, List<String> options, Path folder) {
    List<String> arguments = arguments(options);
    try (TemporaryFolder work = TemporaryFolder.in(objects)) {
      Digest key = new Digest().add(toolsHash).add(source);
      arguments.forEach(key::add);
      if (source.contains("include")) {
        key.add(run(concat(arguments, "-E", "-P", "-w", "-"), source, folder, work));
      }
      Path cached = objects.resolve(key.hex() + ".hsaco");
      if (!Files.exists(cached)) {
        Path built = work.path().resolve("built.hsaco");
        run(concat(arguments, "-o", built.toString(), "-"), source, folder, work);
        Files.move(built, cached, StandardCopyOption.ATOMIC_MOVE);
      }
      return Files.readAllBytes(cached);
    } catch (IOException e) {
      throw InputFiles.failure("write to", objects, e);
    }
  }

  private List<String> arguments(List<String> options) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-x",
                "cl",
                "-target",
                "amdgcn-amd-amdhsa",
                "-mcpu=gfx1030",
                "-nogpulib",
                "-mcode-object-version=4"));
    arguments.add(options.contains("-cl-opt-disable") ? "-O0" : "-O" + optimization);
    if (waveSize == 64) {
      arguments.add("-mwavefrontsize64");
    }
    for (Path library : libraries.select(waveSize, options)) {
      arguments.addAll(List.of("-Xclang", "-mlink-builtin-bitcode", "-Xclang", library.toString()));
    }
    arguments.addAll(options);
    return arguments;
  }

  /** Returns what the compiler printed. */
  private String run(List<String> arguments, String input, Path folder, TemporaryFolder work) {
    Path source = work.path().resolve("source.cl");
    Path log = work.path().resolve("log");
    try {
      Files.writeString(source, input);
      Process process =
          new ProcessBuilder(concat(List.of(command), arguments.toArray(String[]::new)))
              .directory(folder.toAbsolutePath().toFile())
              .redirectInput(source.toFile())
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      await(process);
      String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
      if (process.exitValue() != 0) {
        throw new NotImported("does not build: " + firstError(output));
      }
      return output;
    } catch (IOException e) {
      throw new InputException(
          "cannot run "
              + command
              + "; install LLVM 19 with clang and lld (Debian: clang-19 and lld-19), or give the compiler's path");
    }
  }

  private static void await(Process process) {
    try {
      if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
        throw new NotImported("does not build within " + TIMEOUT_MINUTES + " minutes");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  private static String firstError(String output) {
    return output
        .lines()
        .filter(line -> line.contains("error"))
        .findFirst()
        .orElse(output.strip())
        .replace("<stdin>:", "line ");
  }

  private static List<String> concat(List<String> first, String... rest) {
    return Stream.concat(first.stream(), Stream.of(rest)).toList();
  }
}
