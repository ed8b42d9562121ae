package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The commands of docs/debugging.md that search rewrites and drivers, on real drivers. */
public class BisectTest {
  private static final String DENORMALS = "faults/denormal-sum";
  private static final String NATIVE = "builtin:+native-floats";
  private static final Path SWIFTSHADER =
      Path.of(System.getProperty("gpudiff.packages"))
          .resolve("chromium-common/usr/lib/chromium/vk_swiftshader_icd.json");
  private static final Path LAVAPIPE =
      Path.of("/usr/share/vulkan/icd.d")
          .resolve("lvp_icd." + System.getProperty("os.arch").replace("amd64", "x86_64") + ".json");

  /** The first multiply is wrong in any module that stops short of its workaround. */
  private static final String TWO_MULTIPLIES =
      """
      workgroup: [1, 1, 1]
      memory: {data: {u32: [0xffff, 0xffff, 0, 0]}}
      user-data: [{address: data}]
      code: |
        global_load_dwordx2 v[1:2], v0, s[0:1]
        s_waitcnt vmcnt(0)
        v_mov_b32 v3, 0
        v_mov_b32 v4, 0
        v_mul_lo_u16 v3, v1, v2
        v_and_b32 v1, 0xffff, v1
        v_and_b32 v2, 0xffff, v2
        v_mul_lo_u16 v4, v2, v1
        global_store_dwordx2 v0, v[3:4], s[0:1] offset:8
        s_endpgm
      """;

  private Path folder;
  private Path unbuilt;

  @BeforeClass
  void writeAManifestWithNoLibrary() throws IOException {
    folder = Invocation.folder();
    unbuilt =
        Files.writeString(
            folder.resolve("unbuilt.json"),
            """
            {"file_format_version": "1.0.0", "ICD": {"library_path": "./none.so", "api_version": "1.1.0"}}
            """);
  }

  /** Splits the first argument at its spaces. */
  private static Invocation gpudiff(String words, Object... more) {
    return Invocation.of(Stream.concat(Stream.of(words.split(" ")), Stream.of(more)).toArray());
  }

  @Test
  public void rewritesNamesTheRuleTheMultiplyAndBothSwitches() throws IOException {
    Path file = Files.writeString(folder.resolve("multiplies.case.yaml"), TWO_MULTIPLIES);
    Path out = folder.resolve("rewrite");
    String command =
        "bisect rewrites --head builtin:-keep-multiply-factors --device simulated:amd-windows";
    assertThat(gpudiff(command, file, "--out", out).exits(0).out())
        .containsPattern("First bad rewrite: \\d+, known-bits/whole-extract")
        .contains("v_mul_lo_u16 v4, v2, v1")
        .contains("+known-bits/whole-extract and -keep-multiply-factors together")
        .containsPattern("(?m)^- .*= extract_u ")
        .containsPattern("(?m)^- .*OpBitFieldUExtract")
        .containsPattern("(?m)^\\+ .*OpIMul")
        .doesNotContain("more lines");
    assertThat(Files.readAllBytes(out.resolve("before.spv"))).startsWith(0x03, 0x02, 0x23, 0x07);
    assertThat(Files.mismatch(out.resolve("before.ir"), out.resolve("after.ir"))).isPositive();
  }

  @Test
  public void rewritesShowsNothingOfAPrivateProgram() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("secret.case.yaml"),
            """
            private: true
            float-mode: {denorm32: keep}
            memory: {out: {size: 4}}
            workgroup: [1, 1, 1]
            user-data: [{address: out}, 1]
            code: |
              v_add_f32 v1, s2, s2
              global_store_dword v0, v1, s[0:1]
              s_endpgm
            """);
    String command = "bisect rewrites --change native-floats --driver";
    assertThat(gpudiff(command, SWIFTSHADER, file).exits(0).out())
        .contains("native-floats at 0x0000", "+native-floats alone")
        .doesNotContain("v_add", "OpFAdd", "%");
    assertThat(gpudiff(command, SWIFTSHADER, file, "--out", folder).exits(2).err())
        .contains("is private");
  }

  @Test
  public void driversHoldsTheModuleAndSkipsABuildThatDoesNotStart() {
    String command = "bisect drivers " + DENORMALS + " --head " + NATIVE + " --driver";
    assertThat(
            gpudiff(command, LAVAPIPE, "--driver", unbuilt, "--driver", SWIFTSHADER).exits(0).out())
        .contains("Last good build: lavapipe", "Skipped " + unbuilt, "The answer is a range")
        .contains("data+0x8: 0x00000002 became 0x00000000");
  }

  @Test
  public void driversTakesAProbe() {
    String command = "bisect drivers flushed-denormals --driver";
    assertThat(gpudiff(command, LAVAPIPE, "--driver", SWIFTSHADER).exits(0).out())
        .contains("First bad build: swiftshader", "0x00000002 became 0x00000000");
    assertThat(gpudiff(command, LAVAPIPE).exits(2).err()).contains("two builds or more");
  }

  @Test
  public void earlierResultsDoNotBlameTheDriverForAnotherModule() {
    Path old = folder.resolve("old");
    String command = "run " + DENORMALS + " --driver";
    gpudiff(command, SWIFTSHADER, "--out", old).exits(0);
    String base = "results:" + old.resolve("results.json");
    assertThat(gpudiff(command, SWIFTSHADER, "--base", base, "--head", NATIVE).exits(1).out())
        .contains("regression: " + DENORMALS, "the driver is the same, and the module is not");
    assertThat(gpudiff(command, SWIFTSHADER, "--base", "results:" + unbuilt).exits(2).err())
        .contains("not a result file");
  }

  @DataProvider
  Object[][] gitBisect() {
    return new Object[][] {
      {List.of("--driver", SWIFTSHADER), 0},
      {List.of("--driver", SWIFTSHADER, "--head", NATIVE), 1},
      {List.of("--driver", unbuilt), 125},
      {List.of("--base", "builtin"), 128},
      {List.of("--no-such-option"), 128},
      {List.of("--timeout", "soon"), 128},
      {List.of("no/such/case"), 128},
    };
  }

  @Test(dataProvider = "gitBisect")
  public void gitBisectGetsItsOwnExitCodes(List<Object> options, int exitCode) {
    gpudiff("run " + DENORMALS + " --git-bisect", options.toArray()).exits(exitCode);
  }
}
