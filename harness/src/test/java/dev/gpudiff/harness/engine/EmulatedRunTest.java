package dev.gpudiff.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.SoftwareDevices;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.spirv.SpirvTools;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Factory;
import org.testng.annotations.Test;

/** Whole runs on emulated:radv. The script ci/emulated-radv runs every case. */
public class EmulatedRunTest {
  private static final RecompilerSide SOUND = BuiltinSide.parse("builtin");

  private final List<Path> drivers;
  private DeviceSet set;

  @Factory(dataProvider = "builds")
  public EmulatedRunTest(List<Path> drivers) {
    this.drivers = drivers;
  }

  @DataProvider
  static Object[][] builds() {
    return new Object[][] {{List.of()}, {List.of(SoftwareDevices.NEWEST_MESA)}};
  }

  @BeforeClass
  void open() {
    set =
        SoftwareDevices.open(drivers, DeviceOptions.DEFAULTS.withValidation(true), "emulated:radv");
  }

  @AfterClass(alwaysRun = true)
  void close() {
    Optional.ofNullable(set).ifPresent(DeviceSet::close);
  }

  private RunResults run(RecompilerSide base, RecompilerSide head, String... names) {
    Workload workload = Workload.of(CaseSelection.select(List.of(names)));
    return new Engine(Setup.of(set)).run(workload, new Sides(base, head));
  }

  @Test
  public void aSampleOfTheSuiteIsRightButDoesNotStandForRadv() {
    RunResults run =
        run(
            BuiltinSide.parse("builtin:none"),
            SOUND,
            "lanes/permute-wave*",
            "control/recursion",
            "changes/memory-fences",
            "images/filtered",
            "faults/range-lds",
            "memory/buffer/typed");
    assertThat(run.results())
        .hasSize(14)
        .extracting(CaseResult::verdict)
        .containsOnly(Verdict.SAME);
    assertThat(run.results())
        .flatExtracting(
            result -> result.base().machineCode(), result -> result.head().machineCode())
        .doesNotContainNull();
    assertThat(Gate.LENIENT.decide(run).exitCode()).isZero();
    assertThat(new Gate(false, Gate.Modules.ANY, List.of("radv")).decide(run).exitCode())
        .isEqualTo(3);
  }

  @Test
  public void aCompareWithDppRunsThoughLlvmHasNone() {
    // v_cmp_gt_u32_dpp vcc_lo, v0, v0 quad_perm:[1,0,3,2] bound_ctrl:1
    CaseSource swap =
        new CaseSource.Text(
            "dpp",
            """
            format: 1
            about: Each even lane's neighbour has a greater index.
            workgroup: [4, 1, 1]
            wave: 32
            memory:
              out: {size: 4}
            user-data: [{buffer: out}]
            code: |
              .long 0x7d8800fa, 0xff08b100
              v_mov_b32 v1, vcc_lo
              buffer_store_dword v1, off, s[0:3], 0
              s_endpgm
            expect:
              out: {u32: [5]}
            """);
    assertThat(
            new Engine(Setup.of(set))
                .run(Workload.of(List.of(swap)), new Sides(SOUND, SOUND))
                .results())
        .extracting(CaseResult::verdict)
        .containsOnly(Verdict.SAME);
  }

  @Test
  public void aPlantedWrongRewriteIsARegression() {
    RecompilerSide wrong =
        new PlantedSide(
            (subject, profile) -> {
              var sound = (Recompilation.Compiled) SOUND.recompile(subject, profile);
              String text = SpirvTools.disassemble(sound.spirv()).replace("OpFMul", "OpFAdd");
              return new Recompilation.Compiled(
                  SpirvTools.assemble(text), sound.layout(), sound.rewrites());
            });
    assertThat(run(SOUND, wrong, "changes/bitcast-round-trip").results())
        .extracting(CaseResult::verdict)
        .containsExactly(Verdict.REGRESSION, Verdict.REGRESSION);
  }

  @Test
  public void theProbesHoldNoNews() {
    assertThat(Survey.of(Registry.builtIn(), set.devices().subList(0, 1), Cache.NONE).results())
        .isNotEmpty()
        .noneMatch(probe -> probe.status().isNews());
  }
}
