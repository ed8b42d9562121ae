package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Excerpt;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Two folders of plain modules, run once on both software drivers. */
public class PairsTest {
  private static final String WORDS =
      """
      layout(local_size_x = 64) in;
      layout(binding = 0) readonly buffer In { uint a[]; };
      layout(set = 1, binding = 2) buffer Out { uint b[]; };
      #define I gl_GlobalInvocationID.x
      """;
  private static final String SCALES = WORDS + "void main() { b[I] = a[I] * (I == 5u ? 7u : 3u); }";

  /** Every kind of descriptor, with many accesses out of range. */
  private static final String TEXTURES =
      WORDS
          + """
          layout(binding = 1) uniform sampler2D colours[2];
          layout(binding = 2) uniform texture3D volume;
          layout(binding = 3) uniform sampler alone;
          layout(binding = 4) uniform sampler2DArrayShadow shadows;
          layout(binding = 5) uniform samplerCube sky;
          layout(binding = 6) uniform isampler1D line;
          layout(binding = 7, r32ui) uniform uimage2D counts;
          layout(binding = 8) uniform usamplerBuffer table;
          layout(binding = 9, rgba16f) uniform imageBuffer halves;
          layout(binding = 10, rgba8) uniform imageCube faces;
          void main() {
            vec3 at = vec3(I, a[I] & 7u, 3) / 64;
            vec4 sum = textureLod(colours[1], at.xy, 1.5) + textureLod(sky, at, 0);
            sum += textureLod(sampler3D(volume, alone), at * float(a[a[I]] & 3u), 0);
            sum += textureGather(shadows, at, 0.5) + texelFetchOffset(colours[0], ivec2(I, 1), int(a[I] & 7u), ivec2(1));
            b[I] = packUnorm4x8(sum / 8) + texelFetch(line, int(a[I]), 0).y + texelFetch(table, int(a[I])).x;
            imageAtomicAdd(counts, ivec2(a[I], 2), I);
            imageStore(halves, int(I * 5u), sum);
            imageStore(faces, ivec3(I, 0, I % 8u), imageLoad(faces, ivec3(I, 1, I % 8u)));
          }""";

  private static final String TINTS =
      """
      layout(local_size_x = 8, local_size_y = 8, local_size_z = 2) in;
      layout(binding = 0) uniform sampler2D source;
      layout(binding = 1, rgba8) writeonly uniform image2DArray target;
      void main() {
        ivec3 at = ivec3(gl_GlobalInvocationID);
        vec4 colour = textureLod(source, vec2(at.xy) / 16, 0);
        imageStore(target, at, colour * vec4(1, at == ivec3(5, 9, 2) ? 0.5 : 1, 1, 1));
      }""";

  /** Each is compared with what spirv-opt -O makes of it. */
  private static final Map<String, String> OPTIMIZED =
      Map.of(
          "blocks",
          """
          layout(local_size_x_id = 0, local_size_y = 4) in;
          layout(constant_id = 1) const int TAPS = 3;
          struct Body { vec3 place; float mass; mat2x3 turn; ivec2 cell; };
          layout(push_constant) uniform Push { layout(offset = 16) float step; uint count; };
          layout(binding = 0) uniform View { layout(row_major) mat4 view; float taps[4]; } views[2];
          layout(binding = 3) buffer Bodies { uint header; Body bodies[]; };
          shared float sums[TAPS * 2];
          void main() {
            uint i = gl_GlobalInvocationID.y * 16u + gl_GlobalInvocationID.x;
            if (gl_LocalInvocationIndex == 0u) { sums[TAPS] = step; }
            barrier();
            for (int k = 0; k < TAPS; k++) { bodies[i].mass += views[k & 1].taps[k]; }
            bodies[i].place = (views[1].view[2].xyz + bodies[i].turn[1]) * sums[TAPS];
            bodies[i].cell += int(count);
          }""",
          "counted-loop",
          WORDS
              + """
              uint mix(uint rounds) {
                uint x = 1u;
                for (uint k = 0u;; k++) { if (k >= rounds) { break; } x = x * 5u + k; }
                return x;
              }
              void main() { uint x = a[I]; do { b[I] += mix(x); } while (x-- > 0u); }""",
          "strays",
          WORDS
              + """
              void main() {
                uint own[4] = uint[](1u, 2u, I, 4u);
                uint unused = a[a[I] * 977u];
                b[I] = a[a[I]] + own[a[I]];
                b[I + 100000000u] = 1u;
              }""",
          "wide",
          "#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
              + "layout(local_size_x = 8) in; layout(binding = 0) buffer B { uint16_t s[64]; uint64_t w[]; };"
              + "void main() { uint i = gl_GlobalInvocationID.x; w[i] *= s[i]; }",
          "silent",
          WORDS + "void main() { if (a[I] * 2u == 1u) { b[I] = 1u; } }",
          "endless",
          WORDS + "void main() { for (uint k = a[I] * 2u; k != 1u; k += 2u) { b[I] += k; } }",
          "image",
          WORDS
              + "layout(binding = 5) uniform usampler2DMS t; void main() { b[I] = texelFetch(t, ivec2(0), 0).x; }");

  private Path folder = Path.of("");
  private Invocation invocation = new Invocation(0, "", "");
  private List<CaseResult> results = List.of();

  @BeforeClass
  public void run() throws IOException, InterruptedException {
    folder = Invocation.folder();
    Files.createDirectories(folder.resolve("head"));
    for (Map.Entry<String, String> each : OPTIMIZED.entrySet()) {
      optimized(each.getKey(), each.getValue(), "1.0");
    }
    optimized("vulkan-1.3", SCALES, "1.3");
    Files.writeString(
        folder.resolve("base/blocks.inputs.yaml"),
        "{specialization: {0: 4, TAPS: 4}, groups: [2, 2]}");
    Files.writeString(folder.resolve("base/strays.inputs.yaml"), "search: false");
    pair("deep/constant", SCALES, SCALES.replace("7u", "8u"));
    optimized("textures", TEXTURES, "1.1");
    // A quirk keeps filtered cubes from SwiftShader.
    Files.writeString(
        folder.resolve("base/textures.inputs.yaml"), "images: {sky: {filter: nearest}}");
    pair("texel", TINTS, TINTS.replace("0.5", "1.0"));
    Files.writeString(
        folder.resolve("base/texel.inputs.yaml"),
        "images: {source: {size: [1, 1], format: R8G8_UNORM, u8: [51, 100], filter: nearest}}");
    pair("reformatted", TINTS, TINTS.replace("rgba8", "rgba16f"));
    pair("regrouped", SCALES, SCALES.replace("= 64", "= 32"));
    pair("overrun", SCALES, SCALES.replace("3u);", "3u); b[b.length()] = 1u;"));
    pair("given", SCALES, SCALES.replace("7u", "8u"));
    Files.writeString(
        folder.resolve("head/given.inputs.yaml"), "buffers: {In: {members: {a: 100}}}");
    Glsl.compile(SCALES, "1.1", folder.resolve("base/lost.spv"));
    Path out = folder.resolve("out");
    invocation =
        run(
            "--device",
            "lavapipe",
            "--device",
            "swiftshader",
            "--validate",
            "--timeout",
            120,
            "--out",
            out);
    results = ResultsJson.read(out.resolve("results.json")).results();
  }

  private void optimized(String name, String source, String vulkan)
      throws IOException, InterruptedException {
    Path base = Glsl.compile(source, vulkan, folder.resolve("base/" + name + ".spv"));
    Glsl.run("spirv-opt", "-O", base, "-o", folder.resolve("head/" + name + ".spv"));
  }

  private void pair(String name, String base, String head)
      throws IOException, InterruptedException {
    Glsl.compile(base, "1.1", folder.resolve("base/" + name + ".spv"));
    Glsl.compile(head, "1.1", folder.resolve("head/" + name + ".spv"));
  }

  private Invocation run(Object... options) {
    Stream<Object> sides =
        Stream.of(
            "run",
            "--base",
            "spv:" + folder.resolve("base"),
            "--head",
            "spv:" + folder.resolve("head"));
    return Invocation.of(Stream.concat(sides, Arrays.stream(options)).toArray());
  }

  /** Returns a pair's results on lavapipe and on SwiftShader. */
  private List<CaseResult> of(String name) {
    List<CaseResult> own =
        results.stream()
            .filter(result -> result.name().equals(name))
            .sorted(Comparator.comparing(CaseResult::device))
            .toList();
    assertThat(own).hasSize(2);
    return own;
  }

  @DataProvider
  Object[][] verdicts() {
    return new Object[][] {
      {"blocks", Verdict.SAME, ""},
      {"counted-loop", Verdict.SAME, ""},
      {"strays", Verdict.SAME, ""},
      {"vulkan-1.3", Verdict.SAME, ""},
      {"regrouped", Verdict.SAME, ""},
      {"textures", Verdict.SAME, ""},
      {"texel", Verdict.CHANGED, ""},
      {
        "reformatted",
        Verdict.REGRESSION,
        "declares R16G16B16A16_SFLOAT, and is given R8G8B8A8_UNORM"
      },
      {"overrun", Verdict.CHANGED, ""},
      {"silent", Verdict.INCONCLUSIVE, ""},
      {"endless", Verdict.UNSUPPORTED, "loops pass 60000 rounds"},
      {
        "image",
        Verdict.UNSUPPORTED,
        "the multisampled image at set 0, binding 5 cannot be synthesised"
      },
      {"lost", Verdict.REGRESSION, "there is no lost.spv"},
    };
  }

  @Test(dataProvider = "verdicts")
  public void eachPairGetsItsVerdict(String name, Verdict verdict, String reason) {
    for (CaseResult result : of(name)) {
      assertThat(result.verdict()).as(result.reason()).isEqualTo(verdict);
      assertThat(result.reason()).contains(reason);
      assertThat(result.modulesDiffer() || verdict == Verdict.UNSUPPORTED).isTrue();
    }
  }

  @Test
  public void anAlteredConstantIsChangedAtItsBindingAndOffset() {
    assertThat(of("deep/constant")).extracting(CaseResult::verdict).containsOnly(Verdict.CHANGED);
    assertThat(invocation.exits(1).out()).contains("set 1, binding 2 (Out)+0x14: wanted");
  }

  @Test
  public void aChangedTexelIsNamedAndDrawn() {
    for (CaseResult result : of("texel")) {
      assertThat(result.mismatches())
          .extracting(
              mismatch -> mismatch.wanted() + " " + mismatch.actual() + " " + mismatch.note())
          .containsExactly("0xff003233 0xff006433 texel (5, 9), level 0, layer 2, channel G");
      Excerpt.Picture picture =
          Objects.requireNonNull(Objects.requireNonNull(result.excerpt()).picture());
      int texel = 9 * picture.width() + 5;
      assertThat(picture.differing()).containsOnlyOnce("1");
      assertThat(picture.differing().indexOf('1')).isEqualTo(texel);
      assertThat(picture.wanted().substring(6 * texel)).startsWith("333200");
      assertThat(picture.actual().substring(6 * texel)).startsWith("336400");
    }
  }

  @Test
  public void aSideFileGivesTheValues() {
    assertThat(of("given").get(0).mismatches())
        .extracting(mismatch -> mismatch.wanted() + " " + mismatch.actual())
        .containsExactly("0x000002bc 0x00000320");
  }

  @Test
  public void aFeatureThatTheDeviceLacksIsNamed() {
    assertThat(of("wide"))
        .extracting(CaseResult::verdict)
        .containsExactly(Verdict.SAME, Verdict.UNSUPPORTED);
    assertThat(of("wide").get(1).reason()).contains("the device lacks shaderInt");
  }

  @Test
  public void straysAndLoneFilesAreReported() {
    assertThat(invocation.out())
        .contains(
            "strays went out of range ('own'; set 0, binding 0; set 1, binding 2)",
            "lost has no partner")
        .doesNotContain("blocks went out of range", "counted-loop went out of range");
  }

  @Test
  public void devicesGiveTheSameBytesForIntegers() {
    assertThat(of("strays").get(0).head().outputSha256())
        .isNotNull()
        .isEqualTo(of("strays").get(1).head().outputSha256());
  }

  @Test
  public void pairsAreSelectedShardedAndGatedLikeCases() {
    assertThat(run("--expect-identical", "deep", "given", "--shard", "2/2").exits(1).out())
        .contains("changed: given")
        .doesNotContain("deep/constant");
    assertThat(run("nothing").exits(2).err()).contains("'nothing' matches no pair");
  }

  @Test
  public void badSidesAreRefused() {
    String source = "spv:" + folder.resolve("base/source.comp");
    assertThat(Invocation.of("run", "--head", source).exits(2).err()).contains("needs another");
    assertThat(Invocation.of("run", "--base", source, "--head", source).exits(2).err())
        .contains("is not a SPIR-V binary");
    assertThat(Invocation.of("run", "--base", "spv:" + folder, "--head", source).exits(2).err())
        .contains("two files or two folders");
  }
}
