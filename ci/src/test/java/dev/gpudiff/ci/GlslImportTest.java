package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.CaseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** Imports with RADV, and holds the suite's game-like cases against their sources. */
public class GlslImportTest {
  private static final Path SOURCES = Path.of("../cases/src/main/glsl");
  private static final Path SUITE = Path.of("../cases/src/main/resources/suite/game");
  private static final List<String> SAMPLE =
      List.of("cull/occlusion", "sort/radix-count", "tonemap/reinhard");

  private static final String PRELUDE =
      """
      #version 450
      #extension GL_KHR_shader_subgroup_arithmetic : enable
      #extension GL_GOOGLE_include_directive : enable
      layout(local_size_x = 64) in;
      layout(binding = 0) buffer Words { uint count; uint words[]; };
      layout(binding = 1) buffer Floats { float floats[]; };
      #define I gl_GlobalInvocationID.x
      """;
  private static final Map<String, String> ODD =
      Map.of(
          "floats",
              "#include \"three.h\"\nvoid main() { floats[I] = exp(floats[I]) / THREE - 1.0; words[I] = I; }",
          "racy", "void main() { words[atomicAdd(count, 1u)] = I; }",
          "subgroups", "void main() { words[I] = subgroupAdd(words[I]); }",
          "silent", "void main() {}",
          "broken", "void main() { words[I] = missing; }");

  private Path sources = Path.of("");
  private Path cases = Path.of("");
  private String report = "";

  @BeforeClass
  public void importAll() throws IOException {
    sources = Invocation.folder();
    cases = Invocation.folder();
    for (String name : SAMPLE) {
      Files.createDirectories(sources.resolve(name).getParent());
      for (String suffix : List.of(".comp", ".inputs.yaml")) {
        Files.copy(SOURCES.resolve(name + suffix), sources.resolve(name + suffix));
      }
    }
    for (Map.Entry<String, String> each : ODD.entrySet()) {
      Files.writeString(sources.resolve(each.getKey() + ".comp"), PRELUDE + each.getValue());
    }
    Files.writeString(sources.resolve("three.h"), "#define THREE 3.0\r\n");
    report =
        Invocation.of("import", "glsl", sources, "--device", "lavapipe", "--out", cases)
            .exits(0)
            .out();
  }

  private String text(String name) throws IOException {
    return Files.readString(cases.resolve(name + CaseFiles.SUFFIX));
  }

  @Test
  public void aFreshImportGivesTheSuitesCases() throws IOException {
    for (String name : SAMPLE) {
      assertThat(text(name).lines().skip(1).toList())
          .as("%s is stale: run ci/make glsl", name)
          .isEqualTo(
              Files.readAllLines(SUITE.resolve(name + CaseFiles.SUFFIX)).stream().skip(1).toList());
    }
  }

  /** The expected values are lavapipe's, and the suite's run holds the recompiler to them. */
  @Test
  public void everyOriginalMatchesItsCaseOnAnotherDriver() {
    int shaders = InputFiles.below(SOURCES, name -> name.endsWith(".comp")).size();
    assertThat(InputFiles.below(SUITE, name -> true))
        .hasSize(shaders)
        .hasSizeGreaterThanOrEqualTo(30);
    assertThat(check(SOURCES, SUITE).exits(0).lastLine())
        .isEqualTo(shaders + " passed, 0 failed, 0 skipped");
  }

  @Test
  public void anEditedOriginalFailsItsCheck() throws IOException {
    Path edited = Invocation.folder().resolve("radix-count.comp");
    Files.writeString(
        edited, Files.readString(SOURCES.resolve("sort/radix-count.comp")).replace("1u);", "2u);"));
    Files.copy(
        SOURCES.resolve("sort/radix-count.inputs.yaml"),
        edited.resolveSibling("radix-count.inputs.yaml"));
    assertThat(check(edited, SUITE.resolve("sort")).exits(1).out())
        .contains("elements differ, first Counts.0.1+");
  }

  /** A case is only written if the reference, on RADV's code, meets the original's texels. */
  @Test
  public void shadersWithImagesMeetTheirOriginals() throws IOException {
    Path out = Invocation.folder();
    Invocation imported =
        Invocation.of("import", "glsl", SOURCES.resolveSibling("glsl-images"), "--out", out);
    assertThat(imported.exits(0).lastLine()).startsWith("22 cases").endsWith(", 0 left out");
    assertThat(imported.out()).doesNotContain("is imported, but");
    assertThat(imported.out()).doesNotContain("bad-case");
    assertThat(Files.readString(out.resolve("histogram" + CaseFiles.SUFFIX)))
        .contains("image_atomic_add")
        .doesNotContain("within");
  }

  private static Invocation check(Path originals, Path folder) {
    return Invocation.of(
        "import", "check-glsl", originals, "--cases", folder, "--device", "swiftshader");
  }

  @Test
  public void onlyRoundedFloatsGetATolerance() throws IOException {
    assertThat(text("floats")).contains("Words.0.0:\n    - hex: |", "Floats.0.1:\n    - ulp: 64");
    assertThat(text("sort/radix-count")).doesNotContain("ulp", "within", "any");
  }

  @Test
  public void aToleranceOnIntegersIsRefused() throws IOException {
    Path source =
        Files.writeString(
            Invocation.folder().resolve("x.comp"), PRELUDE + "void main() { words[I]++; }");
    Files.writeString(
        source.resolveSibling("x.inputs.yaml"),
        "buffers: {Words: {tolerance: {as: u32, within: 1}}}");
    assertThat(
            Invocation.of("import", "glsl", source, "--device", "swiftshader", "--out", cases)
                .exits(2)
                .err())
        .contains("x.inputs.yaml:1", "must match exactly");
  }

  @Test
  public void whatCannotBeExpectedIsLeftOutWithItsReason() {
    assertThat(report)
        .containsPattern("racy.comp: .*4100 bytes, which are racy")
        .contains("floats.comp is imported, but expects nothing of")
        .containsPattern("subgroups.comp: .*may depend on the subgroup size")
        .containsPattern("silent.comp: it changed no byte")
        .containsPattern("broken.comp:8: error: 'missing'")
        .containsPattern("4 cases in .*, 4 left out");
  }
}
