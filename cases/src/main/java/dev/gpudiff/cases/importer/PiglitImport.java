package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.importer.ImportReport.LeftOut;
import dev.gpudiff.cases.object.CodeObject;
import dev.gpudiff.cases.object.ObjectException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Compiles piglit's OpenCL program tests, and writes a case for each {@code [test]}. */
public final class PiglitImport {
  private static final List<String> EXTENSIONS = List.of(".cl", ".program_test");

  /** Some of the tests, the same ones for a seed on every machine. */
  public record Sample(int count, long seed) {
    public Sample {
      if (count < 1) {
        throw new InputException("a sample needs at least 1 test, not " + count);
      }
    }
  }

  /** Tests are named before any is dropped, so that a name does not depend on the sample. */
  private record Test(String name, PiglitSection section) {}

  private record Program(Path file, String folder, PiglitBuild build, List<Test> tests) {}

  private final OutputFolder output;
  private final List<Program> programs = new ArrayList<>();
  private final List<LeftOut> leftOut = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private PiglitImport(OutputFolder output) {
    this.output = output;
  }

  /**
   * Imports files, and the tests in folders and below them.
   *
   * @throws InputException if no case comes of it, or it would overwrite someone's file
   */
  public static ImportReport run(
      List<Path> paths, Path out, Clang clang, Optional<Sample> sample, ImportProgress progress) {
    try (OutputFolder output = new OutputFolder(out)) {
      PiglitImport job = new PiglitImport(output);
      Sources.find(paths, EXTENSIONS, output)
          .forEach((file, folder) -> job.attempt(file.toString(), () -> job.read(file, folder)));
      sample.ifPresent(job::keep);
      job.build(clang, progress);
      ImportReport report = ImportReport.of(output.cases(), job.leftOut, job.notes);
      output.commit();
      return report;
    }
  }

  private void read(Path path, String folder) {
    PiglitFile file = new PiglitFile(path);
    List<Test> tests = new ArrayList<>();
    file.tests()
        .forEach(
            test -> tests.add(new Test(output.freshName(folder, PiglitCase.title(test)), test)));
    programs.add(new Program(path, folder, PiglitBuild.of(file), tests));
  }

  private void keep(Sample sample) {
    List<String> names = new ArrayList<>();
    programs.forEach(program -> program.tests.forEach(test -> names.add(test.name)));
    Collections.shuffle(names, new Random(sample.seed));
    Set<String> kept = new HashSet<>(names.subList(0, Math.min(sample.count, names.size())));
    programs.forEach(program -> program.tests.removeIf(test -> !kept.contains(test.name)));
    programs.removeIf(program -> program.tests.isEmpty());
  }

  private void build(Clang clang, ImportProgress progress) {
    ExecutorService compilers =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<CompletableFuture<byte[]>> objects = new ArrayList<>();
      for (Program program : programs) {
        PiglitBuild build = program.build;
        objects.add(
            CompletableFuture.supplyAsync(
                () -> clang.compile(build.source(), build.options(), build.folder()), compilers));
      }
      for (int i = 0; i < programs.size(); i++) {
        Program program = programs.get(i);
        CompletableFuture<byte[]> object = objects.get(i);
        attempt(program.file.toString(), () -> write(program, await(object)));
        progress.files(i + 1, programs.size());
      }
    } finally {
      compilers.shutdownNow();
    }
  }

  private void write(Program program, byte[] bytes) {
    CodeObject object = CodeObject.readAll(bytes, Optional.empty()).get(0);
    output.addFile(program.folder + PiglitCase.OBJECT, bytes);
    boolean seesWorkgroups = program.build.seesWorkgroups();
    for (Test test : program.tests) {
      String what = test.section.place() + " (" + PiglitCase.title(test.section) + ")";
      attempt(
          what,
          () -> {
            output.addCase(test.name, PiglitCase.yaml(test.section, object, seesWorkgroups));
            PiglitCase.distrust(test.section)
                .ifPresent(
                    reason ->
                        notes.add(what + " is imported without its expected values: " + reason));
          });
    }
  }

  private void attempt(String what, Runnable step) {
    try {
      step.run();
    } catch (NotImported | ObjectException | InputException e) {
      leftOut.add(new LeftOut(what, String.valueOf(e.getMessage())));
    }
  }

  private static byte[] await(CompletableFuture<byte[]> object) {
    try {
      return object.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
