package dev.gpudiff.cases.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.Workspace;
import dev.gpudiff.cases.object.CodeObject;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.cases.synthesis.Synthesis;
import dev.gpudiff.isa.Dim3;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.testng.annotations.Test;

/** From code objects to cases. */
public class ObjectImportTest {
  private static final String SOURCE =
      """
      kernel void fill(global float *out, float value, int count) {
        if (get_global_id(0) < count) out[get_global_id(0)] = value;
      }
      kernel void other(global int *out) { *out = 1; }
      """;

  private static Case importFill(String kernel, String... arguments) {
    Workspace work = Workspace.create();
    Path object =
        work.write("k.hsaco", Workspace.clang(32, "2").compile(SOURCE, List.of(), work.folder()));
    ObjectImport.Options options =
        new ObjectImport.Options(
            Optional.empty(),
            List.of(kernel),
            List.of(arguments),
            Optional.of(new Dim3(8, 1, 1)),
            new Dim3(2, 1, 1));
    assertThat(ObjectImport.run(List.of(object), work.resolve("out"), options).cases())
        .isEqualTo(1);
    return CaseSelection.select(List.of(work.resolve("out").toString())).get(0).load();
  }

  @Test
  public void makesUpArgumentsThatKeepEveryLaneBusy() {
    assertThat(Runs.finish(importFill("fill")).writtenBytes()).isEqualTo(16 * 4);
  }

  @Test
  public void takesGivenArguments() {
    Case guestCase = importFill("fill", "buffer:40", "auto", "i32:3");
    assertThat(Runs.region(guestCase, "arg0").size()).isEqualTo(40);
    assertThat(Runs.finish(guestCase).writtenBytes()).isEqualTo(3 * 4);
  }

  @Test
  public void refusesWrongKernelsAndArguments() {
    assertThatThrownBy(() -> importFill("fil"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("did you mean 'fill'?");
    assertThatThrownBy(() -> importFill("fill", "auto")).hasMessageContaining("takes 3 arguments");
    assertThatThrownBy(() -> importFill("fill", "auto", "auto", "3"))
        .hasMessageContaining("'3' is none of");
    assertThatThrownBy(() -> importFill("fill", "auto", "auto", "u8:3"))
        .hasMessageContaining("takes 4 bytes");
  }

  @Test
  public void findsTheKernelsInsideAHostLibrary() {
    Path library = Workspace.packaged("librocrand1/usr/lib/x86_64-linux-gnu/librocrand.so.1.1");
    Path out = Workspace.create().folder();
    List<String> kernels =
        CodeObject.readAll(InputFiles.bytes(library), Optional.empty()).stream()
            .flatMap(object -> object.kernels().keySet().stream())
            .toList();
    assertThat(kernels).hasSize(80);
    // These take a struct that holds pointers to tables.
    List<String> poisson = kernels.stream().filter(name -> name.contains("poisson")).toList();
    ObjectImport.Options options =
        new ObjectImport.Options(
            Optional.empty(),
            poisson,
            List.of(),
            Optional.empty(),
            Dim3.ONE,
            new Synthesis(0, 3),
            true);
    assertThat(ObjectImport.run(List.of(library), out, options).leftOut()).isEmpty();
    assertThat(CaseSelection.select(List.of(out.toString())))
        .isNotEmpty()
        .allSatisfy(
            source -> {
              Case guestCase = source.load();
              ReferenceResult.Finished done = Runs.finish(guestCase);
              assertThat(done.writtenBytes()).isPositive();
              assertThat(done.faults()).isZero();
              assertThat(guestCase.isPrivate()).isTrue();
            });
  }
}
