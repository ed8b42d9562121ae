package dev.gpudiff.harness.recompiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.generate.Generator;
import dev.gpudiff.cases.generate.Theme;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.SoftwareDevices;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.recompiler.Change;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Recompiled programs match the reference on every subgroup size, whatever the switches. */
public class RecompiledProgramsTest {
  /** Random programs for each subgroup size; the property asks for a longer search. */
  private static final int PROGRAMS = Integer.getInteger("gpudiff.programs", 12);

  /** What a subgroup size bears on: control flow, masks and traffic between lanes. */
  private static final Generator GENERATOR =
      new Generator(0, 2 * Generator.DEFAULT_LENGTH)
          .focusedOn(List.of(Theme.LANES, Theme.LDS, Theme.DIVERGENCE, Theme.BRANCHES));

  private static final RecompilerSide DEFAULTS = new VerifiedSide(Switches.defaults());

  @DataProvider
  Object[] subgroupSizes() {
    return new Object[] {4, 8, 16, 32, 64};
  }

  @Test(dataProvider = "subgroupSizes")
  public void wavesRunOnAnySubgroupSize(int size) {
    List<CaseSource> cases =
        CaseSelection.select(
            List.of("control/*", "lanes/*", "waves/*", "faults/*wave*", "memory/waterfall*"));
    RecompilerSide tables = new VerifiedSide(Switches.defaults().with("tables-everywhere", true));

    assertSame(cases, new Sides(DEFAULTS, tables), interpreted(size));
  }

  @Test(dataProvider = "subgroupSizes")
  public void randomProgramsAreRightUnderRandomSwitches(int size) {
    Random random = new Random(size);
    for (int first = 0; first < PROGRAMS; first += 4) {
      Sides sides =
          new Sides(
              new VerifiedSide(Switches.defaults(), random.nextInt(60)),
              new VerifiedSide(randomSwitches(random, Set.of("spirv-opt"))));
      assertSame(withoutImages(100_000 * size + first, 4), sides, interpreted(size));
    }
  }

  @Test
  public void randomSwitchesAreRightOnRealDrivers() {
    Random random = new Random(1);
    List<CaseSource> written = new ArrayList<>(CaseSelection.select(List.of("changes/*")));
    try (DeviceSet devices =
        SoftwareDevices.open(
            DeviceOptions.DEFAULTS, SoftwareDevices.LAVAPIPE, SoftwareDevices.SWIFTSHADER)) {
      for (int round = 0; round < PROGRAMS / 3; round++) {
        Collections.shuffle(written, random);
        Sides sides =
            new Sides(
                new VerifiedSide(randomSwitches(random, Set.of())),
                new VerifiedSide(randomSwitches(random, Set.of())));
        assertSame(
            Stream.concat(Stream.of(GENERATOR.generate(round)), written.stream().limit(3)).toList(),
            sides,
            devices);
      }
    }
  }

  @Test
  public void aLoopThatTheDriverLeavesEarlyIsNeverAPassOrAFailure() {
    CaseSource loop =
        new CaseSource.Text(
            "loop",
            """
        workgroup: [1, 1, 1]
        memory: {out: {size: 4}}
        user-data: [{address: out}, 100000]
        code: |
          v_mov_b32 v1, 0
          again:
          v_mad_u32_u24 v1, v1, 3, s2
          s_sub_u32 s2, s2, 1
          s_cbranch_scc0 again
          global_store_dword v0, v1, s[0:1]
          s_endpgm
        """);
    try (DeviceSet devices =
        SoftwareDevices.open(
            DeviceOptions.DEFAULTS, SoftwareDevices.LAVAPIPE, SoftwareDevices.SWIFTSHADER)) {
      assertThat(run(List.of(loop), new Sides(DEFAULTS, DEFAULTS), devices))
          .hasSize(2)
          .allSatisfy(
              result -> {
                boolean cut =
                    result.device().equals(SoftwareDevices.LAVAPIPE)
                        && result.reason().contains("loop");
                assertThat(result.verdict()).isEqualTo(cut ? Verdict.UNSUPPORTED : Verdict.SAME);
              });
    }
  }

  @Test
  public void elementsThatCrossTheEndOfScratchMatchTheReference() {
    CaseSource crossing =
        new CaseSource.Text(
            "crossing",
            """
        workgroup: [8, 1, 1]
        scratch: 4
        memory: {out: {size: 128}}
        user-data: [{buffer: out, stride: 16}]
        code: |
          v_lshlrev_b32 v6, 2, v0
          v_mov_b32 v2, 0x11223344
          v_mov_b32 v3, 0x55667788
          scratch_store_dwordx2 v6, v[2:3], off
          scratch_store_dword v6, v3, off offset:3
          scratch_load_dword v8, v6, off offset:2
          scratch_load_ushort v9, v6, off offset:3
          v_mov_b32 v7, 0x20000000
          flat_atomic_add_x2 v[10:11], v[6:7], v[2:3] glc
          buffer_store_dwordx4 v[8:11], v0, s[0:3], 0 idxen
          s_endpgm
        """);
    try (DeviceSet devices =
        SoftwareDevices.open(DeviceOptions.DEFAULTS, SoftwareDevices.LAVAPIPE)) {
      assertSame(List.of(crossing), new Sides(DEFAULTS, DEFAULTS), devices);
    }
  }

  @Test
  public void aTrapMakesACaseUnsupportedOnlyIfItIsReached() {
    String yaml =
        """
      memory: {out: {size: 4}}
      user-data: [{address: out}, %d]
      code: |
        s_cmp_eq_u32 s2, 0
        s_cbranch_scc1 fine
        s_trap 2
        fine:
        v_mov_b32 v1, 0
        global_store_dword v1, v1, s[0:1]
        s_endpgm
      """;
    List<CaseSource> cases =
        List.of(
            new CaseSource.Text("passed", yaml.formatted(0)),
            new CaseSource.Text("reached", yaml.formatted(1)));
    List<CaseResult> results = run(cases, new Sides(DEFAULTS, DEFAULTS), interpreted(8));
    assertThat(results)
        .extracting(CaseResult::verdict)
        .containsExactly(Verdict.SAME, Verdict.UNSUPPORTED);
    assertThat(results.get(1).reason()).contains("s_trap");
  }

  @Test
  public void aStackPointerThatIsNotAlignedIsRefused() {
    String yaml =
        """
      scratch: 16
      memory: {in: {u32: %d}, out: {size: 128}}
      user-data: [%s, 0x%x, 0xffffffff, 0x31c16fac, {address: in}, {address: out}]
      code: |
        s_load_dword s32, s[4:5], 0
        buffer_store_dword v0, off, s[0:3], s32 offset:4
        buffer_load_dword v1, off, s[0:3], s32 offset:4
        v_lshlrev_b32 v0, 2, v0
        global_store_dword v0, v1, s[6:7]
        s_endpgm
      """;
    long scratch =
        new CaseSource.Text("any", yaml.formatted(0, 0, 0)).load().program().scratch().address();
    IntFunction<CaseSource> at =
        pointer ->
            new CaseSource.Text(
                "at-" + pointer,
                yaml.formatted(pointer, scratch & 0xffff_ffffL, scratch >>> 32 | 1L << 31));
    assertThat(
            run(
                List.of(at.apply(128), at.apply(130)),
                new Sides(DEFAULTS, DEFAULTS),
                interpreted(8)))
        .extracting(CaseResult::verdict)
        .containsExactly(Verdict.SAME, Verdict.UNSUPPORTED);
  }

  private static Switches randomSwitches(Random random, Set<String> leftAlone) {
    Switches switches = Switches.defaults();
    for (Change change : Changes.withRules()) {
      if (change.exact() && !leftAlone.contains(change.name())) {
        switches = switches.with(change.name(), random.nextBoolean());
      }
    }
    return switches;
  }

  /** The interpreted device has no images. */
  private static List<CaseSource> withoutImages(int first, int count) {
    Predicate<Case> plain =
        subject ->
            subject.memory().regions().stream().allMatch(region -> region.images().isEmpty());
    return IntStream.range(first, first + count)
        .<CaseSource>mapToObj(number -> GENERATOR.generate(number, plain).orElseThrow())
        .toList();
  }

  private static DeviceSet interpreted(int size) {
    return new DeviceSet(
        List.<Device>of(new InterpretedDevice(size)), List.of(), DeviceOptions.DEFAULTS);
  }

  private static List<CaseResult> run(List<CaseSource> cases, Sides sides, DeviceSet devices) {
    return new Engine(Setup.of(devices)).run(Workload.of(cases), sides).results();
  }

  private static void assertSame(List<CaseSource> cases, Sides sides, DeviceSet devices) {
    assertThat(run(cases, sides, devices))
        .as("%s", sides)
        .hasSize(cases.size() * devices.devices().size())
        .filteredOn(result -> result.verdict() != Verdict.SAME)
        .isEmpty();
  }
}
