package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Files that the first release wrote, or took, open whole. They are never written again: a change
 * that fails here would fail on what users have stored.
 */
public class ReleasedFilesTest {
  private static final Path FILES = Path.of("src/test/resources/released");
  private static final String AMD = "simulated:amd-windows";

  private static Invocation dispatching(Object... arguments) {
    List<Object> devices = List.of("--device=swiftshader", "--device", AMD, "--timeout=120");
    return Invocation.of(Stream.concat(Stream.of(arguments), devices.stream()).toArray());
  }

  private static JsonNode json(Path file) {
    return JsonMapper.shared().readTree(file);
  }

  /** Later releases may add fields, and must keep every one that was there. */
  private static void assertHolds(JsonNode now, JsonNode then, String path) {
    if (then.isObject()) {
      then.properties()
          .forEach(
              field ->
                  assertHolds(
                      now.path(field.getKey()), field.getValue(), path + "." + field.getKey()));
    } else if (then.isArray()) {
      assertThat(now.size()).as(path).isEqualTo(then.size());
      for (int i = 0; i < then.size(); i++) {
        assertHolds(now.path(i), then.get(i), path + "[" + i + "]");
      }
    } else {
      assertThat(now).as(path).isEqualTo(then);
    }
  }

  @Test
  public void aCaseKeepsItsIdentity() {
    JsonNode listed = Invocation.of("cases", FILES.resolve("cases"), "--json").exits(0).json();
    assertThat(listed.at("/0/hash"))
        .isEqualTo(json(FILES.resolve("run/results.json")).at("/results/0/hash"));
    assertThat(listed.at("/0/about").asString()).startsWith("A 16-bit multiply");
  }

  @Test
  public void aQuirkIsListedAsItWasAndItsProbeRuns() {
    Path registry = FILES.resolve("quirks");
    assertHolds(
        Invocation.of("quirks", "--registry", registry, "--json").exits(0).json(),
        json(FILES.resolve("quirks.json")),
        "");
    JsonNode probed =
        Invocation.of(
                "quirks",
                "--registry",
                registry,
                "probe",
                "--json",
                "--device=swiftshader",
                "--device",
                AMD)
            .exits(0)
            .json();
    assertThat(probed.findValuesAsString("status")).containsExactlyInAnyOrder("present", "absent");
  }

  @Test
  public void aSideFileGivesItsValues() throws Exception {
    String source =
        """
        layout(constant_id = 0) const uint SCALE = 1;
        layout(push_constant) uniform Push { uint offset; };
        layout(binding = 0) buffer In { uint source[]; };
        layout(binding = 1) buffer Out { uint sum[]; };
        void main() { sum[0] = source[0] * SCALE + offset + %d; }""";
    Path base = Glsl.compile(source.formatted(0), "1.1", Invocation.folder().resolve("sum.spv"));
    Path head = Glsl.compile(source.formatted(1), "1.1", Invocation.folder().resolve("sum.spv"));
    Files.copy(FILES.resolve("pair/sum.inputs.yaml"), base.resolveSibling("sum.inputs.yaml"));
    assertThat(
            Invocation.of("run", "--base=spv:" + base, "--head=spv:" + head, "--device=swiftshader")
                .exits(1)
                .out())
        .contains("wanted 0x00000073 (base), actual 0x00000074");
  }

  @DataProvider
  Object[][] resultFiles() {
    return new Object[][] {
      {"run", List.of("/base", "/head", "/selection", "/settings", "/notes", "/changedFiles")},
      {"merge", List.of("/base", "/head", "/selection", "/settings", "/merged")},
    };
  }

  @Test(dataProvider = "resultFiles")
  public void aResultFileMergesWithNothingLost(String name, List<String> fields)
      throws IOException {
    Path file = FILES.resolve(name).resolve("results.json");
    Path out = Invocation.folder();
    assertThat(Invocation.of("merge", file, "--out", out).exits(1).lastLine())
        .isEqualTo("1 passed, 1 failed, 0 skipped");
    JsonNode then = json(file);
    JsonNode now = json(out.resolve("results.json"));
    fields.forEach(field -> assertHolds(now.at(field), then.at(field), field));
    // A merge sorts these by device.
    for (String list : List.of("results", "devices", "probes")) {
      assertThat(now.get(list).size()).isEqualTo(then.get(list).size());
      for (JsonNode old : then.get(list)) {
        assertThat(now.get(list).values()).anySatisfy(item -> assertHolds(item, old, list));
      }
    }
  }

  @Test
  public void aResultFileIsABase() {
    Object[] run = {
      "run",
      FILES.resolve("cases"),
      "--base=results:" + FILES.resolve("run/results.json"),
      "--no-cache"
    };
    assertThat(dispatching(run).exits(0).out()).contains("fixed on " + AMD, "2 passed, 0 failed");
  }

  @Test
  public void aPastedReportFailsUnlessTheBaselineAcceptsIt() {
    Path report = FILES.resolve("run/report.md");
    assertThat(Invocation.of("merge", report).exits(1).out())
        .contains("regression: multiply on " + AMD, "head has 4 wrong bytes", "1 passed, 1 failed");
    Invocation.of("merge", report, "--trust-pasted", "--baseline", FILES.resolve("baseline.txt"))
        .exits(0);
  }

  @Test
  public void aBaselineAcceptsTheSameOutputToday() {
    Invocation run =
        dispatching(
            "run",
            FILES.resolve("cases"),
            "--base=builtin",
            "--head=builtin:-keep-multiply-factors",
            "--baseline",
            FILES.resolve("baseline.txt"));
    assertThat(run.exits(0).out()).contains("Accepted by the baseline").doesNotContain("Stale");
  }

  @Test
  public void anExportedJobStillShowsItsFault() {
    dispatching("replay", FILES.resolve("export"), "--witness=swiftshader").exits(0);
  }
}
