package dev.gpudiff.harness.engine;

import static dev.gpudiff.harness.device.SoftwareDevices.LAVAPIPE;
import static dev.gpudiff.harness.device.SoftwareDevices.SWIFTSHADER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Shaders;
import dev.gpudiff.harness.device.SoftwareDevices;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** The harness can fail: each fault is planted in one case of three, on real drivers. */
public class PlantedFaultTest {
  private static final int MASK = 0x1357_9bdf;
  private static final String VICTIM = "b-victim";
  private static final String YAML =
      """
      memory: {out: {size: 128}}
      user-data: [{address: out}]
      code: |
        v_lshlrev_b32 v1, 2, v0
        v_xor_b32 v2, 0x13579bdf, v0
        global_store_dword v1, v2, s[0:1]
        s_nop 0
        s_nop 0
        s_endpgm
      """;
  private static final RecompilerSide SOUND = BuiltinSide.parse("builtin");

  private DeviceSet both;

  @BeforeClass
  void open() {
    DeviceOptions options = DeviceOptions.DEFAULTS.withTimeout(Duration.ofSeconds(2));
    both = SoftwareDevices.open(options.withValidation(true), LAVAPIPE, SWIFTSHADER);
  }

  @AfterClass(alwaysRun = true)
  void close() {
    Optional.ofNullable(both).ifPresent(DeviceSet::close);
  }

  private static RecompilerSide planting(BiFunction<Case, DeviceProfile, Recompilation> fault) {
    return new PlantedSide(
        (subject, profile) ->
            subject.name().equals(VICTIM)
                ? fault.apply(subject, profile)
                : SOUND.recompile(subject, profile));
  }

  private static RecompilerSide rewriting(UnaryOperator<int[]> rewrite) {
    return planting(
        (subject, profile) -> {
          var sound = (Recompilation.Compiled) SOUND.recompile(subject, profile);
          return new Recompilation.Compiled(
              rewrite.apply(sound.spirv()), sound.layout(), sound.rewrites());
        });
  }

  private static RecompilerSide translating(String text, String as) {
    return planting(
        (subject, profile) ->
            SOUND.recompile(CaseFiles.parse(VICTIM, YAML.replace(text, as)), profile));
  }

  private static RecompilerSide emitting(int[] module) {
    return planting((subject, profile) -> PlantedSide.module(module, subject, 0));
  }

  /** Checks the exit code and the bystanders, and returns the victim's results. */
  private List<CaseResult> run(
      RecompilerSide base, RecompilerSide head, Verdict verdict, String... ids) {
    List<CaseSource> cases =
        Stream.of("a-before", VICTIM, "c-after")
            .<CaseSource>map(name -> new CaseSource.Text(name, YAML))
            .toList();
    List<Device> devices =
        both.devices().stream()
            .filter(device -> List.of(ids).contains(device.info().id()))
            .toList();
    RunResults results =
        new Engine(Setup.of(new DeviceSet(devices, List.of(), both.options())))
            .run(Workload.of(cases), new Sides(base, head));
    assertThat(results.results())
        .hasSize(3 * ids.length)
        .allSatisfy(
            result ->
                assertThat(result.verdict())
                    .as(result.reason())
                    .isEqualTo(result.name().equals(VICTIM) ? verdict : Verdict.SAME));
    assertThat(Gate.LENIENT.decide(results).exitCode()).isEqualTo(verdict == Verdict.FIXED ? 0 : 1);
    return results.results().stream().filter(result -> result.name().equals(VICTIM)).toList();
  }

  private void assertRegression(RecompilerSide head, State state, String cause, String... ids) {
    assertThat(run(SOUND, head, Verdict.REGRESSION, ids))
        .allSatisfy(
            result -> {
              assertThat(result.head().state()).isEqualTo(state);
              assertThat(result.reason() + result.mismatches()).contains(cause);
            });
  }

  @Test
  public void aWrongRewrite() {
    RecompilerSide wrong =
        rewriting(
            words -> Arrays.stream(words).map(word -> word == MASK ? MASK - 1 : word).toArray());
    assertRegression(
        wrong, State.WRONG, "wanted=0x13579bdf, actual=0x13579bde", LAVAPIPE, SWIFTSHADER);
    run(wrong, SOUND, Verdict.FIXED, LAVAPIPE, SWIFTSHADER);
  }

  @Test
  public void aWrongTranslationThatBothSidesShare() {
    RecompilerSide wrong = translating("v_xor_b32", "v_or_b32");
    assertThat(run(wrong, wrong, Verdict.ALREADY_FAILING, LAVAPIPE, SWIFTSHADER))
        .allSatisfy(result -> assertThat(result.mismatches().get(0).store().lane()).isEqualTo(1));
  }

  @Test
  public void aStoreOutsideItsRegion() {
    RecompilerSide stray =
        translating("s_nop 0\n  s_nop 0", "global_store_dword v1, v2, s[0:1] offset:128");
    assertRegression(
        stray, State.WRONG, "region=out, offset=128, guard=true", LAVAPIPE, SWIFTSHADER);
  }

  @Test
  public void invalidSpirv() {
    RecompilerSide truncating = rewriting(words -> Arrays.copyOf(words, words.length - 1));
    assertRegression(truncating, State.INVALID_SPIRV, "OpFunctionEnd", LAVAPIPE, SWIFTSHADER);
  }

  @Test
  public void aRecompilerThatThrows() {
    RecompilerSide throwing =
        planting(
            (subject, profile) -> {
              throw new IllegalStateException("planted");
            });
    assertRegression(throwing, State.CRASHED, "IllegalStateException: planted", SWIFTSHADER);
  }

  @Test
  public void aWorkerThatDies() {
    assertRegression(
        emitting(Shaders.CRASHES), State.CRASHED, "2 of 2 runs: the worker died", LAVAPIPE);
  }

  @Test
  public void aShaderThatNeverEnds() {
    assertRegression(emitting(Shaders.SPINS), State.HUNG, "still running after 2 s", SWIFTSHADER);
  }

  @Test
  public void aValidationError() {
    assertRegression(
        emitting(Shaders.PAST_SHARED_MEMORY), State.VALIDATION_ERROR, "VUID-", LAVAPIPE);
  }
}
