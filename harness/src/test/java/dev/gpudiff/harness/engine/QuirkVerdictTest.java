package dev.gpudiff.harness.engine;

import static dev.gpudiff.harness.device.SoftwareDevices.LAVAPIPE;
import static dev.gpudiff.harness.device.SoftwareDevices.SWIFTSHADER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.SoftwareDevices;
import dev.gpudiff.harness.device.survey.Prober;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.quirk.model.Models;
import dev.gpudiff.harness.quirk.sweep.Sweep;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Change;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Models give what their drivers give, and a quirk excuses those bytes and no others. */
public class QuirkVerdictTest {
  private static final String SIMULATED = "simulated:amd-windows";
  private static final Registry REGISTRY = Registry.builtIn();
  private static final RecompilerSide NATIVE = BuiltinSide.parse("builtin:+native-floats");
  private static final String PACK = "v_cvt_f16_f32 v3, v2";
  private static final String MULTIPLY = "v_and_b32 v2, 0xffff, v2\n  v_mul_lo_u16 v3, v2, v2";

  private DeviceSet set;
  private Survey survey;

  @BeforeClass
  void open() {
    set =
        SoftwareDevices.open(
            DeviceOptions.DEFAULTS.withValidation(true), LAVAPIPE, SWIFTSHADER, SIMULATED);
    survey = Survey.of(REGISTRY, set.devices(), Cache.NONE);
  }

  @AfterClass(alwaysRun = true)
  void close() {
    Optional.ofNullable(set).ifPresent(DeviceSet::close);
  }

  private Device device(String id) {
    return set.devices().stream()
        .filter(each -> each.info().id().equals(id))
        .findAny()
        .orElseThrow();
  }

  private static String yaml(int input, String code) {
    return """
        workgroup: [1, 1, 1]
        float-mode: {denorm32: keep}
        memory: {data: {u32: [0x%x, 0xdeadbeef]}}
        user-data: [{buffer: data}]
        code: |
          buffer_load_dword v2, off, s[0:3], 0
          s_waitcnt vmcnt(0)
          v_mov_b32 v3, 0
          %s
          buffer_store_dword v3, off, s[0:3], 0 offset:4
          s_endpgm
        """
        .formatted(input, code);
  }

  private CaseResult run(
      Survey known, String id, RecompilerSide base, RecompilerSide head, String yaml) {
    try (Builder builder = new Builder(set.options().compileTimeout())) {
      return new Bench(device(id), builder, known, 1)
          .judge(Oracle.of(CaseFiles.parse("case", yaml)), new Sides(base, head))
          .result();
    }
  }

  /** Returns a side that has one side's switches, and does what a test wants. */
  private static RecompilerSide disguised(
      RecompilerSide as, BiFunction<Case, DeviceProfile, Recompilation> answer) {
    return new RecompilerSide() {
      @Override
      public SideInfo info() {
        return as.info();
      }

      @Override
      public Optional<Switches> usersSwitches() {
        return as.usersSwitches();
      }

      @Override
      public Recompilation recompile(Case subject, DeviceProfile device) {
        return answer.apply(subject, device);
      }
    };
  }

  private static void assertVerdict(CaseResult result, Verdict verdict, String... quirks) {
    assertThat(result.verdict()).as(result.reason()).isEqualTo(verdict);
    assertThat(result.quirks()).containsExactly(quirks);
  }

  /** Returns a device that edits each module before another runs it. */
  private Prober editing(String id, Function<int[], Optional<int[]>> edit) {
    return through(
        id,
        (job, host) -> host.apply(job.withModule(edit.apply(job.shader().spirv()).orElseThrow())));
  }

  private Prober through(String id, BiFunction<Job, Function<Job, Ending>, Ending> run) {
    Device host = device(id);
    Device edited =
        new Device() {
          @Override
          public DeviceInfo info() {
            return host.info();
          }

          @Override
          public DeviceProfile profile() {
            return host.profile();
          }

          @Override
          public Ending dispatch(Job job) {
            return run.apply(job, host::dispatch);
          }

          @Override
          public Optional<String> retirement() {
            return host.retirement();
          }

          @Override
          public void close() {}
        };
    return new Prober(edited, Cache.NONE);
  }

  @Test
  public void eachModelGivesItsProbesWrongValues() {
    assertThat(REGISTRY.quirks())
        .filteredOn(quirk -> quirk.model().isPresent())
        .hasSameSizeAs(Models.BY_NAME.keySet())
        .allSatisfy(
            quirk -> {
              Prober prober = through(LAVAPIPE, quirk.behaviour().orElseThrow()::simulate);
              ProbeResult result = prober.probe(quirk);
              assertThat(result.reading().ending())
                  .as(quirk.name())
                  .isEqualTo(quirk.probe().symptom());
              // Where no wrong values are on record, any will do.
              boolean unknown =
                  quirk.probe().wrong().isEmpty() && result.status() == ProbeResult.Status.OTHER;
              assertThat(result.status().fired() || unknown).as(quirk.name()).isTrue();
            });
  }

  @DataProvider
  Object[][] swiftShadersFaults() {
    return new Object[][] {
      {"spilling-half", Sweep.of("PackHalf2x16").get(0)},
      {"unsigned-extremes", Sweep.of("SMin").get(1)},
      {"flushed-denormals", Sweep.of("FMul").get(0)},
    };
  }

  @Test(dataProvider = "swiftShadersFaults")
  public void aModelMatchesItsDriverOverASweep(String model, Sweep sweep) {
    Function<Prober, ?> results = prober -> prober.run(sweep.module(), sweep.rows()).outputs();
    assertThat(results.apply(editing(LAVAPIPE, Models.BY_NAME.get(model)::imitate)))
        .isEqualTo(results.apply(new Prober(device(SWIFTSHADER), Cache.NONE)))
        .isNotEqualTo(results.apply(new Prober(device(LAVAPIPE), Cache.NONE)));
  }

  @Test
  public void aQuirkExcusesItsBytesOnceTheUserDropsItsWorkaround() {
    String yaml = yaml(0x4f80_0000, PACK);
    CaseResult result = run(survey, SWIFTSHADER, NATIVE, NATIVE, yaml);
    assertVerdict(result, Verdict.QUIRK, "swiftshader-pack-half");
    assertThat(result.standing()).isEqualTo(Standing.PASSED);
    assertVerdict(run(Survey.NONE, SWIFTSHADER, NATIVE, NATIVE, yaml), Verdict.ALREADY_FAILING);
  }

  @Test
  public void aRegressionStaysOneThoughAQuirkExplainsIt() {
    assertVerdict(
        run(survey, SWIFTSHADER, BuiltinSide.parse("builtin"), NATIVE, yaml(0x4f80_0000, PACK)),
        Verdict.REGRESSION,
        "swiftshader-pack-half");
  }

  @Test
  public void aRecompilersFaultCannotHideBehindAQuirk() {
    Case mistranslated =
        CaseFiles.parse("case", yaml(0x4f80_0000, PACK + "\n  v_xor_b32 v3, 1, v3"));
    RecompilerSide faulty =
        disguised(NATIVE, (subject, profile) -> NATIVE.recompile(mistranslated, profile));
    assertVerdict(
        run(survey, SWIFTSHADER, faulty, faulty, yaml(0x4f80_0000, PACK)), Verdict.ALREADY_FAILING);
  }

  @Test
  public void aModelThatCannotAvoidItsQuirkNeedsADeviceWithoutIt() {
    String yaml = yaml(1, "v_add_f32 v3, v2, v2");
    Survey alone = new Survey(REGISTRY, List.of(device(SWIFTSHADER)), survey.results());
    assertVerdict(
        run(survey, SWIFTSHADER, NATIVE, NATIVE, yaml), Verdict.QUIRK, "flushed-denormals");
    assertVerdict(run(alone, SWIFTSHADER, NATIVE, NATIVE, yaml), Verdict.ALREADY_FAILING);
  }

  @DataProvider
  Object[][] deletions() {
    return new Object[][] {
      {"keep-multiply-factors", Verdict.REGRESSION},
      {"wide-multiply-factors", Verdict.ALREADY_FAILING},
    };
  }

  /** Each side of a plain run keeps its switch on, and the code behind it is gone. */
  @Test(dataProvider = "deletions")
  public void aPlainRunFailsOnceACommitDeletes(String change, Verdict verdict) {
    RecompilerSide base =
        disguised(
            BuiltinSide.parse("builtin:none"),
            BuiltinSide.parse("builtin:none,-" + change)::recompile);
    RecompilerSide head =
        disguised(BuiltinSide.parse("builtin"), BuiltinSide.parse("builtin:-" + change)::recompile);
    CaseResult result = run(survey, SIMULATED, base, head, yaml(0xffff, MULTIPLY));
    assertVerdict(result, verdict, "amd-mul-lo-u16");
    assertThat(result.standing()).isEqualTo(Standing.FAILED);
  }

  @DataProvider
  Object[][] workarounds() {
    return new Object[][] {
      {"memory-fences", "changes/memory-fences"},
      {"joined-zero-tests", "changes/joined-zero-tests"},
      {"wide-multiply-factors", "faults/product-u16"},
      {"keep-multiply-factors", "changes/mul-lo-u16/masked-factors"},
    };
  }

  @Test(dataProvider = "workarounds")
  public void aCaseOfTheSuiteFailsInSimulationWithout(String change, String name) {
    Oracle oracle = Oracle.of(CaseSelection.select(List.of(name)).get(0).load());
    Sides sides = new Sides(BuiltinSide.parse("builtin"), BuiltinSide.parse("builtin:-" + change));
    try (Builder builder = new Builder(set.options().compileTimeout())) {
      CaseResult result =
          new Bench(device(SIMULATED), builder, survey, 1).judge(oracle, sides).result();
      assertThat(result.verdict()).as(result.reason()).isEqualTo(Verdict.REGRESSION);
    }
  }

  @Test
  public void eachWorkaroundThatHasASwitchIsTriedWithout() {
    assertThat(Changes.withRules())
        .filteredOn(change -> change.kind() == Change.Kind.WORKAROUND)
        .extracting(Change::name)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(workarounds()).map(row -> (String) row[0]).toList());
  }

  @Test
  public void aModelsOwnValuesAreNoNewsOnItsSimulatedDevice() {
    Quirk quirk = REGISTRY.find("amd-empty-ballot-test").orElseThrow();
    assertThat(new Prober(device(SIMULATED), Cache.NONE).probe(quirk).status())
        .isEqualTo(ProbeResult.Status.PRESENT);
  }

  @Test
  public void aReadHangsOnlyWhenTheLanesPartAroundIt() {
    Quirk quirk = REGISTRY.find("nvidia-divergent-address-read").orElseThrow();
    Prober prober = through(LAVAPIPE, quirk.behaviour().orElseThrow()::simulate);
    // With a mask of 0 for the first input, every invocation takes the same arm.
    assertThat(prober.run(quirk.probe().module(), List.of(List.of(0, 2, 3, 4))).outputs())
        .containsExactly(List.of(9));
  }

  @Test
  public void everySwitchOfAWorkaroundExists() {
    assertThat(REGISTRY.quirks().stream().flatMap(quirk -> quirk.workaround().stream()))
        .flatMap(Quirk.Workaround::switches)
        .allSatisfy(
            setting ->
                assertThat(Switches.defaults().isOn(setting.substring(1)))
                    .as(setting)
                    .isEqualTo(setting.startsWith("+")));
  }
}
