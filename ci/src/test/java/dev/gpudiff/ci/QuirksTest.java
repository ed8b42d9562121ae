package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.ProbeResult.Status;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** The walk-through of docs/devices.md, and the quirk commands. */
public class QuirksTest {
  private static final String CASES = "changes/mul-lo-u16/*";
  private static final String AMD = "simulated:amd-windows";
  private static final String UNREPAIRED = "builtin:-keep-multiply-factors";

  private static Invocation run(Object... options) {
    return Invocation.of(Stream.concat(Stream.of("run", CASES), Stream.of(options)).toArray());
  }

  @Test
  public void theSoftwareDriversSeeNothingOfTheRegression() throws IOException {
    Path out = Invocation.folder();
    run(
            "--base",
            "builtin",
            "--head",
            UNREPAIRED,
            "--device",
            "lavapipe",
            "--device",
            "swiftshader",
            "--expect-change",
            "--out",
            out)
        .exits(0);

    RunResults results = ResultsJson.read(out.resolve("results.json"));
    assertThat(results.results()).extracting(CaseResult::verdict).containsOnly(Verdict.SAME);
    assertThat(results.probes())
        .hasSize(2 * Registry.builtIn().quirks().size())
        .filteredOn(probe -> probe.quirk().equals("amd-mul-lo-u16"))
        .extracting(ProbeResult::status)
        .containsExactly(Status.ABSENT, Status.ABSENT);
    assertThat(results.probes())
        .filteredOn(probe -> probe.quirk().matches("amd-subgroup-barrier|nvidia-loop-sum"))
        .extracting(ProbeResult::status)
        .containsOnly(Status.NOT_RUN);
  }

  @Test
  public void everyProbeIsExported() throws IOException {
    Path out = Invocation.folder();
    Invocation.of("quirks", "export", "--out", out).exits(0);

    assertThat(Registry.builtIn().quirks())
        .allSatisfy(
            quirk -> assertThat(out.resolve(quirk.name()).resolve("shader.spv")).isNotEmptyFile());
    Path shift = out.resolve("radv-narrow-signed-shift");
    assertThat(shift.resolve("repro.amber"))
        .content()
        .contains(
            "Float16Int8Features.shaderInt8", "OpShiftRightArithmetic", "IDX 4 EQ 0x00000002");
    assertThat(shift.resolve("bug.md"))
        .content()
        .contains("Seen on:  emulated:radv-32 26.2.6", "no AMD hardware");
  }

  @Test
  public void theSimulatedDeviceCatchesAndExplainsIt() {
    assertThat(run("--base", "builtin", "--head", UNREPAIRED, "--device", AMD).exits(1).out())
        .containsSubsequence(
            "(simulated, ",
            "regression: changes/mul-lo-u16/masked-factors on " + AMD,
            "the quirk amd-mul-lo-u16 explains",
            "head lost the workaround (keep-multiply-factors is off)",
            "wanted 0x00000001 (reference), actual 0xfffe0001",
            "v_mul_lo_u16 v3, v1, v2");
  }

  @Test
  public void theRepairPassesThereButIsNoProofOfHardware() {
    Invocation run =
        run(
                "--change",
                "known-bits",
                "--device",
                AMD,
                "--expect-change",
                "--require",
                "amd-proprietary")
            .exits(3);
    assertThat(run.out()).contains("--require amd-proprietary, but no device");
    assertThat(run.lastLine()).matches("\\d+ passed, 0 failed, 0 skipped");
  }

  @Test
  public void aWorkaroundThatTheUserSwitchedOffGivesQuirk() {
    String side = "builtin:-wide-multiply-factors";
    assertThat(
            Invocation.of(
                    "run", "faults/product-u16", "--base", side, "--head", side, "--device", AMD)
                .exits(0)
                .out())
        .contains("quirk on " + AMD + ": the quirk amd-mul-lo-u16 explains");
  }

  @Test
  public void theRegistryKnowsTheSoftwareDrivers() {
    assertThat(
            Invocation.of("quirks", "probe", "--device", "lavapipe", "--device", "swiftshader")
                .exits(0)
                .out())
        .containsPattern("swiftshader-pack-half +absent +present");
  }

  @Test
  public void discoverDraftsAQuirkThatCanBeProbedRecordedAndKnown() throws IOException {
    Path registry = Invocation.folder();
    Object[] discover = {
      "quirks",
      "discover",
      "PackHalf2x16",
      "IMul",
      "--device",
      "swiftshader",
      "--registry",
      registry,
      "--out",
      registry
    };
    assertThat(Invocation.of(discover).exits(0).out())
        .contains("0x7f800000 gives 0x00027fff, where the specification has 0x00007c00")
        .doesNotContain("IMul", "has not been seen to fire");

    Invocation.of("quirks", "probe", "--device", "swiftshader", "--registry", registry, "--record")
        .exits(0);
    assertThat(Registry.read(registry).quirks())
        .extracting(Quirk::evidence)
        .containsOnly("measured");
    assertThat(Invocation.of(discover).exits(0).lastLine()).startsWith("0 new, 3 known");
  }

  @Test
  public void badUsageIsNamed() {
    assertThat(Invocation.of("quirks", "probe", "no-such").exits(2).err())
        .contains("no quirk 'no-such'");
    assertThat(Invocation.of("quirks", "discover", "Fadd").exits(2).err())
        .contains("no sweep of 'Fadd'");
    assertThat(Invocation.of("quirks", "--registry", "nowhere").exits(2).err())
        .contains("nowhere: no such folder");
    assertThat(Invocation.of("quirks", "record", "pom.xml").exits(2).err())
        .contains("pom.xml: not a result file");
  }
}
