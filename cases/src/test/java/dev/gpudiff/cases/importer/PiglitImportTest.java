package dev.gpudiff.cases.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.Workspace;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.object.CodeObject;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.isa.Dim3;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** From piglit's files to cases that the reference passes. */
public class PiglitImportTest {
  private static final String PIGLIT = "piglit/usr/lib/x86_64-linux-gnu/piglit/";
  private static final String SCALE =
      """
      /*!
      [config]
      build_options: -D FACTOR=3
      require_device_extensions: cl_khr_fp64
      kernel_name: scale
      global_size: 6 0 0

      [test]
      name: by "three": a/b  # a comment
      arg_in:  1 buffer float3[6] repeat 1 0x1p1 \\
                                         -3.5
      arg_in:  2 char 010
      arg_out: 0 buffer float3[6] repeat 11 14.000001 -2.5 tolerance 1 ulp

      [test]
      name: by "three": a/b
      global_size: 2 0 0
      global_offset: 1 0 0
      arg_in:  0 buffer float3[3] repeat 0
      arg_in:  1 buffer float3[3] repeat 1
      arg_in:  2 char -1
      arg_out: 0 buffer float3[3] 0 0 0  2 2 2  2 2 2
      !*/
      kernel void scale(global float3 *out, global float3 *in, char bias) {
        out[get_global_id(0)] = in[get_global_id(0)] * FACTOR + bias;
      }
      """;

  private static ImportReport run(
      Path source, Path out, int waveSize, Optional<PiglitImport.Sample> sample) {
    return PiglitImport.run(
        List.of(source), out, Workspace.clang(waveSize, "2"), sample, ImportProgress.NONE);
  }

  private static ImportReport run(Workspace work, int waveSize) {
    return run(work.resolve("in"), work.resolve("out"), waveSize, Optional.empty());
  }

  private static List<Case> cases(Path folder) {
    return CaseSelection.select(List.of(folder.toString())).stream().map(CaseSource::load).toList();
  }

  @Test
  public void writesACaseForEachTest() {
    Workspace work = Workspace.create();
    work.write("in/sub/scale.cl", SCALE.replace("\n", "\r\n"));
    work.write(
        "in/inline.program_test",
        "[config]\n[test]\nkernel_name: k\nglobal_size: 2 0 0\narg_in: 1 buffer int[1] NULL\narg_out: 0 buffer int[2] 1 1\n"
            + "[program source]\nkernel void k(global int *out, local int *spare) { out[get_group_id(0)] = get_local_size(0); }");
    assertThat(run(work, 32)).isEqualTo(new ImportReport(3, List.of()));
    List<Case> cases = cases(work.resolve("out"));
    assertThat(cases)
        .extracting(Case::name)
        .containsExactly("inline/k", "sub/scale/by-three-a-b", "sub/scale/by-three-a-b-2");
    assertThat(cases.get(1).about()).endsWith("by \"three\": a/b");
    assertThat(cases.get(1).program().workgroup()).isEqualTo(new Dim3(6, 1, 1));
    cases.forEach(Runs::assertMeetsExpectations);
  }

  @DataProvider
  static Object[][] flaws() {
    return new Object[][] {
      {"* FACTOR", "* MISSING", "does not build: line 25"},
      {"cl_khr_fp64", "cl_khr_gl_sharing", "it needs cl_khr_gl_sharing"},
      {"-D FACTOR=3", "-fplugin=x", "bad.cl:3: '-fplugin=x' is not one of OpenCL's build options"},
      {
        "kernel_name",
        "kernel_nam",
        "bad.cl:5: this section has no key 'kernel_nam'; did you mean 'kernel_name'?"
      },
      {"char -1", "char one", "bad.cl:21: 'one' is not a value of type char"},
      {"0 0 0  2", "0 0  2", "bad.cl:22: the argument takes 9 values, not 8"},
      {"arg_in:  2 char -1", "", "gives the kernel's 'char' argument no value"},
      {"global_offset: 1", "local_size: 4", "does not divide"},
    };
  }

  @Test(dataProvider = "flaws")
  public void saysWhatItLeftOutAndGoesOn(String sound, String flawed, String reason) {
    Workspace work = Workspace.create();
    work.write("in/good.cl", SCALE);
    work.write("in/bad.cl", SCALE.replace(sound, flawed));
    ImportReport report = run(work, 32);
    assertThat(report.cases()).isBetween(2, 3);
    assertThat(report.leftOut()).singleElement().asString().contains("bad.cl", reason);
  }

  @Test
  public void failsWhenNothingComesOfIt() {
    Workspace work = Workspace.create();
    work.write("in/plain.cl", "kernel void k() {}");
    assertThatThrownBy(() -> run(work, 32))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("it has no [test]");
    assertThat(work.resolve("out")).doesNotExist();
  }

  @Test
  public void replacesItsOwnFilesButNoEditedOne() {
    Workspace work = Workspace.create();
    work.write("in/scale.cl", SCALE);
    run(work, 32);
    run(work, 64);
    Path edited = work.write("out/scale/by-three-a-b.case.yaml", "wave: 64\ncode: s_endpgm");
    assertThatThrownBy(() -> run(work, 32)).hasMessageContaining(edited + " would be overwritten");
    assertThat(edited).hasContent("wave: 64\ncode: s_endpgm");
    assertThat(cases(work.resolve("out"))).allMatch(each -> each.program().waveSize() == 64);
  }

  @Test
  public void compilesAgainOnlyWhenAnInputChanges() {
    Workspace work = Workspace.create();
    Clang clang = new Clang(Clang.find(), 32, "2", work.resolve("cache"));
    String source = "#include \"value.h\"\nkernel void k(global int *out) { *out = VALUE; }";
    work.write("value.h", "#define VALUE 1");
    clang.compile(source, List.of(), work.folder());
    work.write(
        "cache/objects/" + work.resolve("cache/objects").toFile().list()[0], "from the cache");
    assertThat(clang.compile(source, List.of(), work.folder()))
        .asString()
        .isEqualTo("from the cache");
    work.write("value.h", "#define VALUE 2");
    assertThat(clang.compile(source, List.of(), work.folder())).asString().startsWith("\177ELF");
  }

  @Test
  public void mutatedSettingsAreImportedOrRefused() {
    Workspace work = Workspace.create();
    byte[] bytes = Workspace.clang(32, "2").compile(SCALE, List.of("-DFACTOR=3"), work.folder());
    CodeObject object = CodeObject.readAll(bytes, Optional.empty()).get(0);
    List<String> scraps =
        List.of("", " ", "\n", "\\", "#", "[", "0", "-", "99999999999", " NULL", "x", ".");
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      int at = random.nextInt(SCALE.indexOf("kernel void"));
      Path path =
          work.write(
              "a.cl",
              SCALE.substring(0, at)
                  + scraps.get(random.nextInt(scraps.size()))
                  + SCALE.substring(at + random.nextInt(4)));
      Throwable thrown =
          catchThrowable(
              () -> {
                PiglitFile file = new PiglitFile(path);
                boolean seesWorkgroups = PiglitBuild.of(file).seesWorkgroups();
                file.tests().forEach(test -> PiglitCase.yaml(test, object, seesWorkgroups));
              });
      if (thrown != null) {
        assertThat(thrown).isInstanceOfAny(InputException.class, NotImported.class);
        refused++;
      }
    }
    assertThat(refused).isBetween(300, 999);
  }

  @DataProvider
  static Object[] repaired() {
    return new Object[] {
      "builtin/int/builtin-int-abs_diff-1.0.generated.cl",
      "builtin/int/builtin-long-abs_diff-1.0.generated.cl",
      "vload/vloada_half-float-local.cl",
      "vstore/vstorea_half-float-private.cl"
    };
  }

  @Test(dataProvider = "repaired")
  public void repairsTheLibrary(String file) {
    Path out = Workspace.create().folder();
    run(Workspace.packaged(PIGLIT + "generated_tests/cl/" + file), out, 32, Optional.empty());
    cases(out).forEach(Runs::assertMeetsExpectations);
  }

  @DataProvider
  static Object[][] piglit() {
    return new Object[][] {
      {"generated_tests/cl/builtin/int", 32},
      {"generated_tests/cl/builtin/math", 64},
      {"tests/cl/program/execute", 32},
    };
  }

  @Test(dataProvider = "piglit")
  public void theReferencePassesASampleOfPiglit(String path, int waveSize) {
    Path out = Workspace.create().folder();
    assertThat(
            run(
                    Workspace.packaged(PIGLIT + path),
                    out,
                    waveSize,
                    Optional.of(new PiglitImport.Sample(5, 1)))
                .cases())
        .isEqualTo(5);
    assertThat(cases(out))
        .filteredOn(each -> !each.expectations().isEmpty())
        .isNotEmpty()
        .allSatisfy(each -> assertThat(Runs.misses(each, Runs.finish(each).bytes())).isEmpty());
  }
}
