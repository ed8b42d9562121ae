package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.triage.export.JobFile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** Pairs with device addresses and with side files for a folder, and the commands for one pair. */
public class PairCommandsTest {
  private static final String SCALES =
      """
      layout(local_size_x = 8) in;
      layout(constant_id = 0) const int MODE = 0;
      layout(push_constant) uniform Push { int width; float scale; } p;
      layout(binding = 0) readonly buffer In { float a[]; };
      layout(binding = 1) buffer Out { float b[]; };
      void main() {
        int i = int(gl_GlobalInvocationID.x);
        b[i] = a[i] * 1.5;
        if (i == 21 && MODE == 5) { b[i] += p.scale; }
      }""";

  private static final String ADDRESSES =
      """
      #extension GL_EXT_buffer_reference2 : require
      #extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
      layout(local_size_x = 8) in;
      layout(buffer_reference) buffer Node;
      layout(buffer_reference, buffer_reference_align = 8) buffer Words { uint w[]; };
      layout(buffer_reference, buffer_reference_align = 4) buffer Word { uint w; };
      layout(buffer_reference) buffer Node { Node next; Words table; uint value; };
      layout(push_constant) uniform Push { Words source; uint64_t target; uint skip; } p;
      layout(binding = 0) buffer Root { Node first; uint total; };
      void main() {
        uint i = gl_GlobalInvocationID.x;
        uint sum = p.source.w[i + p.skip];
        for (Node at = first; uint64_t(at) != 0ul; at = at.next) { sum += at.value * at.table.w[i]; }
        (Word(p.target) + i).w = sum * 3u;
        atomicAdd(total, sum);
      }""";

  private static final String CLUSTERS =
      """
      #extension GL_KHR_shader_subgroup_clustered : require
      layout(local_size_x = 32) in;
      layout(binding = 0) buffer Out { uint b[]; };
      void main() { b[gl_GlobalInvocationID.x] = subgroupClusteredAdd(b[gl_GlobalInvocationID.x], 4u); }""";

  private static Path pair(Path folder, String name, String source, String piece, String other)
      throws IOException, InterruptedException {
    Glsl.compile(source, "1.2", folder.resolve("base/" + name + ".spv"));
    Glsl.compile(source.replace(piece, other), "1.2", folder.resolve("head/" + name + ".spv"));
    return folder;
  }

  private static Invocation gpudiff(String command, Path folder, Object... more) {
    Stream<Object> sides =
        Stream.of(
            command,
            "--base=spv:" + folder.resolve("base"),
            "--head=spv:" + folder.resolve("head"));
    return Invocation.of(Stream.concat(sides, Arrays.stream(more)).toArray());
  }

  private static Map<String, CaseResult> run(Path folder, String device) throws IOException {
    gpudiff("run", folder, "--device", device, "--validate", "--out", folder.resolve("out"));
    return ResultsJson.read(folder.resolve("out/results.json")).results().stream()
        .collect(Collectors.toMap(CaseResult::name, result -> result));
  }

  @Test
  public void buffersBehindDeviceAddressesAreMadeUpAndCompared()
      throws IOException, InterruptedException {
    Path folder = pair(Invocation.folder(), "same", ADDRESSES, "sum * 3u", "sum + sum + sum");
    pair(folder, "nested", ADDRESSES, "at.table.w[i]", "at.table.w[i + 1u]");
    pair(folder, "wild", ADDRESSES, "atomicAdd", "p.source.w[i + 100000000u] = 1u; atomicAdd");
    Map<String, CaseResult> results = run(folder, "lavapipe");
    assertThat(results.get("same").verdict())
        .as(results.get("same").reason())
        .isEqualTo(Verdict.SAME);
    assertThat(results.get("same").coverage().blocksRan())
        .isEqualTo(results.get("same").coverage().blocks());
    assertThat(results.get("nested").mismatches().get(0).region())
        .matches("address \\d \\(target\\)");
    assertThat(results.get("wild").mismatches())
        .extracting(Mismatch::region)
        .containsExactly("(fault bits)");

    Files.copy(
        folder.resolve("out/inputs/nested.inputs.yaml"), folder.resolve("base/nested.inputs.yaml"));
    Path export = folder.resolve("export");
    gpudiff("export", folder, "nested", "--device=lavapipe", "--out", export).exits(0);
    assertThat(JobFile.read(export).job().all(Resource.PushedAddress.class)).hasSize(2);
  }

  @Test
  public void clusteredOperationsRun() throws IOException, InterruptedException {
    CaseResult result =
        run(pair(Invocation.folder(), "clusters", CLUSTERS, "4u", "2u"), "emulated:radv-32")
            .get("clusters");
    assertThat(result.verdict()).as(result.reason()).isEqualTo(Verdict.CHANGED);
    assertThat(result.coverage().unmeasured()).isEmpty();
  }

  @Test
  public void aValidatorsDislikeCountsOnlyWhereTheOtherModuleCanRun()
      throws IOException, InterruptedException {
    Path folder = pair(Invocation.folder(), "runs", SCALES, "", "");
    pair(
        folder,
        "cannot",
        "layout(binding = 0) uniform sampler2DMS t; layout(binding = 1) buffer B { vec4 b; }; void main() { b = texelFetch(t, ivec2(0), 0); }",
        "",
        "");
    pair(folder, "lacking", ADDRESSES, "", "");
    for (String name : List.of("runs", "cannot", "lacking")) {
      Path file = folder.resolve("head/" + name + ".spv");
      byte[] bytes = Files.readAllBytes(file);
      // Without its last instruction, OpFunctionEnd.
      Files.write(file, Arrays.copyOf(bytes, bytes.length - Integer.BYTES));
    }
    Map<String, CaseResult> results = run(folder, "swiftshader");
    assertThat(results.get("runs").verdict()).isEqualTo(Verdict.REGRESSION);
    assertThat(results.get("cannot").verdict()).isEqualTo(Verdict.UNSUPPORTED);
    assertThat(results.get("cannot").reason()).contains("multisampled");
    // Base is refused only by this device, so head has lost every other.
    assertThat(results.get("lacking").verdict()).isEqualTo(Verdict.REGRESSION);
  }

  @Test
  public void aSideFileCoversAFolderAndOnlyBasesToleranceCounts()
      throws IOException, InterruptedException {
    Path folder = pair(Invocation.folder(), "deep/near", SCALES, "1.5", "1.5000002");
    pair(folder, "deep/far", SCALES, "1.5", "1.501");
    pair(folder, "plain", "layout(binding = 3) buffer B { uint b; }; void main() { b++; }", "", "");
    String text =
        "{tolerance: {ulp: 4}, specialization: {MODE: 0}, buffers: {In: {range: [1, 2]}}}";
    Path file = Files.writeString(folder.resolve("base/all.inputs.yaml"), text);
    assertThat(gpudiff("run", folder, "--device=lavapipe").exits(1).out())
        .contains("changed: deep/far")
        .doesNotContain("changed: deep/near")
        .containsPattern("deep/near: \\d+ bytes differ .* tolerance");

    Files.writeString(file, text.replace("MODE", "MOOD"));
    assertThat(gpudiff("run", folder, "--device=lavapipe").exits(2).err())
        .contains("unknown constant 'MOOD'");

    Files.delete(file);
    Files.writeString(folder.resolve("head/all.inputs.yaml"), text);
    pair(folder, "excluded", SCALES, "+=", "-=");
    assertThat(gpudiff("run", folder, "deep/near", "excluded", "--device=lavapipe").exits(1).out())
        .contains("changed: deep/near", "changed: excluded", "has a side file only in head");
  }

  @Test
  public void eachListedValueRunsAndNoOther() throws IOException, InterruptedException {
    Path folder = pair(Invocation.folder(), "listed", SCALES, "+=", "-=");
    pair(folder, "unlisted", SCALES, "+=", "-=");
    Files.writeString(
        folder.resolve("base/listed.inputs.yaml"),
        "{search: false, specialization: {MODE: {each-of: [1, 5]}}, groups: {each-of: [1, 3]}}");
    Path other =
        Files.writeString(
            folder.resolve("base/unlisted.inputs.yaml"),
            "specialization: {MODE: {each-of: [1, 2]}}");
    Map<String, CaseResult> results = run(folder, "lavapipe");
    assertThat(results.get("listed").verdict()).isEqualTo(Verdict.CHANGED);
    assertThat(results.get("listed").coverage().sets()).isEqualTo(4);
    assertThat(results.get("unlisted").verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    Files.writeString(other, "seed: {each-of: []}");
    assertThat(gpudiff("show", folder, "unlisted").exits(2).err())
        .contains("needs at least one value");
  }

  @Test
  public void aPairIsShownReducedAndExported() throws IOException, InterruptedException {
    Path folder = pair(Invocation.folder(), "sign", SCALES, "+=", "-=");
    assertThat(gpudiff("show", folder).exits(0).out())
        .contains("constant MODE: 5", "push constants: width ")
        .containsPattern("(?m)^\\+.*OpFSub");
    gpudiff("show", folder, "--guest").exits(2);

    Path reduced = folder.resolve("reduced");
    assertThat(gpudiff("reduce", folder, "--device=lavapipe", "--out", reduced).exits(0).out())
        .contains("groups: [3, 1, 1]", "width 0,", "(Out), 96 bytes: b [0.0, 0.0,");
    assertThat(run(reduced, "lavapipe").get("sign").mismatches())
        .extracting(Mismatch::offset)
        .containsExactly(84L);

    Path export = folder.resolve("export");
    gpudiff("export", reduced, "--device=lavapipe", "--out", export).exits(0);
    assertThat(export.resolve("base.spv")).hasSameBinaryContentAs(folder.resolve("base/sign.spv"));
    assertThat(export.resolve("repro.amber"))
        .content()
        .contains("-v 1.2", "EXPECT buffer1 IDX 84 EQ 0x");
    assertThat(JobFile.read(export).fault()).get().extracting("offset").isEqualTo(84);
  }
}
