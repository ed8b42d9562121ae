package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.triage.export.Fault;
import dev.gpudiff.harness.triage.export.JobFile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.CodeCoverage;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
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

  private static final String TOLERANT =
      "{tolerance: {ulp: 4}, specialization: {MODE: 0}, buffers: {In: {range: [1, 2]}}}";

  private Path folder = Path.of("");
  private String report = "";
  private Map<String, CaseResult> results = Map.of();

  @BeforeClass
  public void compileAndRun() throws IOException, InterruptedException {
    folder = Invocation.folder();
    pair("address/same", ADDRESSES, "sum * 3u", "sum + sum + sum");
    pair("address/nested", ADDRESSES, "at.table.w[i]", "at.table.w[i + 1u]");
    pair("address/wild", ADDRESSES, "atomicAdd", "p.source.w[i + 100000000u] = 1u; atomicAdd");
    invalid("runs", SCALES);
    invalid("too-large", SCALES.replace("= 8", "= 1024, local_size_y = 2"));
    invalid(
        "multisampled",
        "layout(binding = 0) uniform sampler2DMS t; layout(binding = 1) buffer B { vec4 b; }; void main() { b = texelFetch(t, ivec2(0), 0); }");
    pair("tolerant/deep/near", SCALES, "1.5", "1.5000002");
    pair("tolerant/far", SCALES, "1.5", "1.501");
    pair(
        "tolerant/plain", "layout(binding = 3) buffer B { uint b; }; void main() { b++; }", "", "");
    write("base/tolerant/all", TOLERANT);
    pair("loosened/near", SCALES, "1.5", "1.5000002");
    pair("loosened/excluded", SCALES, "+=", "-=");
    write("head/loosened/all", TOLERANT);
    pair("listed", SCALES, "+=", "-=");
    write(
        "base/listed",
        "{search: false, specialization: {MODE: {each-of: [1, 5]}}, groups: {each-of: [1, 3]}}");
    pair("unlisted", SCALES, "+=", "-=");
    write("base/unlisted", "specialization: {MODE: {each-of: [1, 2]}}");
    report = run("lavapipe", "*").exits(1).out();
    results = read("lavapipe");
  }

  private void pair(String name, String source, String piece, String other)
      throws IOException, InterruptedException {
    Glsl.compile(source, "1.2", folder.resolve("base/" + name + ".spv"));
    Glsl.compile(source.replace(piece, other), "1.2", folder.resolve("head/" + name + ".spv"));
  }

  /** Head lacks its last instruction. */
  private void invalid(String name, String source) throws IOException, InterruptedException {
    byte[] bytes =
        Files.readAllBytes(Glsl.compile(source, "1.2", folder.resolve("base/" + name + ".spv")));
    Files.write(
        folder.resolve("head/" + name + ".spv"),
        Arrays.copyOf(bytes, bytes.length - Integer.BYTES));
  }

  private void write(String name, String sideFile) throws IOException {
    Files.writeString(folder.resolve(name + ".inputs.yaml"), sideFile);
  }

  private static Invocation gpudiff(String command, Path sides, Object... more) {
    Stream<Object> start =
        Stream.of(
            command, "--base=spv:" + sides.resolve("base"), "--head=spv:" + sides.resolve("head"));
    return Invocation.of(Stream.concat(start, Arrays.stream(more)).toArray());
  }

  private Invocation run(String device, String names) {
    return gpudiff("run", folder, names, "--device", device, "--out", out(device));
  }

  private Path out(String device) {
    return folder.resolve(device.replace(':', '-'));
  }

  private Map<String, CaseResult> read(String device) throws IOException {
    return ResultsJson.read(out(device).resolve("results.json")).results().stream()
        .collect(Collectors.toMap(CaseResult::name, result -> result));
  }

  @DataProvider
  Object[][] verdicts() {
    return new Object[][] {
      {"address/same", Verdict.SAME},
      {"address/nested", Verdict.CHANGED},
      {"address/wild", Verdict.CHANGED},
      {"runs", Verdict.REGRESSION},
      // Base would run on a device with larger workgroups, and head on none.
      {"too-large", Verdict.REGRESSION},
      // Neither can run anywhere, so the validator's dislike is no news.
      {"multisampled", Verdict.UNSUPPORTED},
      {"tolerant/deep/near", Verdict.SAME},
      {"tolerant/far", Verdict.CHANGED},
      {"tolerant/plain", Verdict.SAME},
      {"loosened/near", Verdict.CHANGED},
      {"loosened/excluded", Verdict.CHANGED},
      {"listed", Verdict.CHANGED},
      {"unlisted", Verdict.INCONCLUSIVE},
    };
  }

  @Test(dataProvider = "verdicts")
  public void eachPairGetsItsVerdict(String name, Verdict verdict) {
    assertThat(results.get(name).verdict()).as(results.get(name).reason()).isEqualTo(verdict);
  }

  @Test
  public void buffersBehindDeviceAddressesAreNamedCheckedAndExported() {
    CodeCoverage coverage = results.get("address/same").coverage();
    assertThat(coverage.blocksRan()).isPositive().isEqualTo(coverage.blocks());
    assertThat(results.get("address/nested").mismatches().get(0).region())
        .matches("address \\d \\(target\\)");
    assertThat(results.get("address/wild").mismatches())
        .extracting(Mismatch::region)
        .containsExactly("(fault bits)");

    Path export = folder.resolve("exported-addresses");
    gpudiff("export", folder, "address/nested", "--device=lavapipe", "--validate", "--out", export)
        .exits(0);
    assertThat(JobFile.read(export).job().all(Resource.PushedAddress.class)).hasSize(2);
    assertThat(JobFile.read(export).fault()).containsInstanceOf(Fault.WrongValue.class);
  }

  @Test
  public void clusteredOperationsAndAddressesRunOnAnAmdCompiler()
      throws IOException, InterruptedException {
    pair("amd/clusters", CLUSTERS, "4u", "2u");
    pair("amd/addresses", ADDRESSES, "sum * 3u", "sum * 5u");
    run("emulated:radv-32", "amd").exits(1);
    assertThat(read("emulated:radv-32"))
        .hasSize(2)
        .allSatisfy(
            (name, result) -> {
              assertThat(result.verdict()).as(result.reason()).isEqualTo(Verdict.CHANGED);
              assertThat(result.coverage().unmeasured()).isEmpty();
            });
  }

  @Test
  public void theReportSaysWhatASideFileDid() {
    assertThat(report)
        .containsPattern("tolerant/deep/near: \\d+ bytes differ .* tolerance")
        .contains("loosened/near has a side file only in head");
    assertThat(results.get("listed").coverage().sets()).isEqualTo(4);
  }

  @Test
  public void mistakesInSideFilesAreRefused() throws IOException, InterruptedException {
    pair("bad/one", SCALES, "", "");
    Map<String, String> mistakes =
        Map.of(
            TOLERANT.replace("MODE", "MOOD"),
            "unknown constant 'MOOD'",
            "seed: {each-of: []}",
            "needs at least one value",
            "seed: {each-of: " + IntStream.range(0, 65).boxed().toList() + "}",
            "more than 64 combinations",
            "tolerance: {within: 1}",
            "unknown key 'within'");
    for (Map.Entry<String, String> each : mistakes.entrySet()) {
      write("base/bad/all", each.getKey());
      assertThat(gpudiff("show", folder, "bad/one").exits(2).err()).contains(each.getValue());
    }
    assertThat(gpudiff("show", folder).exits(2).err()).contains("this command takes one");
    assertThat(gpudiff("show", folder, "listed", "--guest").exits(2).err())
        .contains("no recompiler");
  }

  @Test
  public void aPairIsShownReducedAndExported() throws IOException, InterruptedException {
    pair("sign", SCALES, "+=", "-=");
    assertThat(gpudiff("show", folder, "sign").exits(0).out())
        .contains("constant MODE: 5", "push constants: width ")
        .containsPattern("(?m)^\\+.*OpFSub");

    Path reduced = folder.resolve("reduced");
    assertThat(
            gpudiff("reduce", folder, "sign", "--device=lavapipe", "--out", reduced).exits(0).out())
        .contains("groups: [3, 1, 1]", "width 0,", "(Out), 96 bytes: b [0.0, 0.0,");

    Path export = folder.resolve("exported");
    gpudiff("export", reduced, "--device=lavapipe", "--out", export).exits(0);
    assertThat(export.resolve("base.spv")).hasSameBinaryContentAs(folder.resolve("base/sign.spv"));
    assertThat(export.resolve("buffer1.bin")).hasSize(96);
    assertThat(export.resolve("repro.amber"))
        .content()
        .contains("-v 1.2", "EXPECT buffer1 IDX 84 EQ 0x");
  }
}
