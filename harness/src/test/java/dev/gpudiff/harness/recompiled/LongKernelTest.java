package dev.gpudiff.harness.recompiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.SoftwareDevices;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Verdict;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/**
 * A long kernel, or one with indexed registers, stays within what drivers compile, and is right.
 */
public class LongKernelTest {
  private final InterpretedDevice device = new InterpretedDevice(32);
  private final VerifiedSide side = new VerifiedSide(Switches.defaults());

  private static CaseSource repeating(int times, String lines) {
    return new CaseSource.Text(
        "long",
        """
        wave: 64
        workgroup: [64, 1, 1]
        memory: {out: {size: 256, random: 1}}
        user-data: [{address: out}]
        code: |
          v_lshlrev_b32 v4, 2, v0
          v_cvt_f32_ubyte0 v1, v0
          .rept %s
        %s\
          .endr
          global_store_dword v4, v1, s[0:1]
          s_endpgm
        """
            .formatted(times, lines.indent(2)));
  }

  private int[] module(CaseSource source) {
    return ((Recompilation.Compiled) side.recompile(source.load(), device.profile())).spirv();
  }

  @DataProvider
  Object[] work() {
    return new Object[] {
      "v_add_f32 v1, 0x3f900001, v1",
      "v_mad_u32_u24 v1, v1, 3, v0\nv_cmp_lt_u32 vcc, v0, v1\ns_cbranch_vccz 1\nv_not_b32 v1, v1",
      "global_store_dword v4, v1, s[0:1]\nv_add_nc_u32_dpp v1, v1, v0 row_ror:1"
    };
  }

  @Test(dataProvider = "work")
  public void itsModuleDoesNotGrowWithItButStillDiffers(String lines) {
    int[] shorter = module(repeating(1500, lines));
    int[] longer = module(repeating(3000, lines));

    assertThat(longer.length).isCloseTo(shorter.length, withinPercentage(2));
    assertThat(longer).isNotEqualTo(shorter);
  }

  @Test
  public void norDoesItGrowWithNoOptimizations() {
    VerifiedSide plain = new VerifiedSide(Switches.none());
    Case subject = repeating(1500, "v_add_nc_u32_dpp v1, v1, v0 row_ror:1").load();

    assertThat(((Recompilation.Compiled) plain.recompile(subject, device.profile())).spirv())
        .hasSizeLessThan(10_000);
  }

  @DataProvider
  Object[] staysCode() {
    String loop =
        """
        s_mov_b32 s4, 3
        again:
        .rept 4000
        v_mad_u32_u24 v1, v1, 3, v0
        v_xor_b32 v1, v1, v4
        .endr
        s_sub_u32 s4, s4, 1
        s_cbranch_scc0 again
        """;
    return new Object[] {repeating(50, "v_add_f32 v1, 1.0, v1"), repeating(1, loop)};
  }

  @Test(dataProvider = "staysCode")
  public void aShortKernelStaysCodeAndSoDoesALoopOfPlainSteps(CaseSource source) {
    assertThat(hasTable(source, 32)).isFalse();
  }

  @Test
  public void aMaskedIndexReachesOnlyItsOwnRegisters() {
    assertThat(wordsWithIndexMask("0x20002")).isLessThan(wordsWithIndexMask("-1") / 2);
  }

  private int wordsWithIndexMask(String mask) {
    String yaml =
        """
        memory: {out: {size: 128}}
        user-data: [{address: out}, 2]
        code: |
          s_and_b32 m0, s2, %s
          v_movrelsd_2_b32 v8, v0
          v_movrels_b32 v1, v8
          v_lshlrev_b32 v0, 2, v0
          global_store_dword v0, v1, s[0:1]
          s_endpgm
        """
            .formatted(mask);
    Recompilation answer =
        side.recompile(new CaseSource.Text("index", yaml).load(), device.profile());
    return ((Recompilation.Compiled) answer).spirv().length;
  }

  @Test
  public void aTableOfMoreStepsThanLavapipeHasRoundsIsRight() {
    assertRightOnLavapipe(
        repeating(3000, "v_mad_u32_u24 v1, v1, 3, v0\nv_xor_b32_dpp v1, v1, v1 row_ror:1"));
  }

  @DataProvider
  Object[] manyLoopsOverLanes() {
    String branch =
        "v_mad_u32_u24 v1, v1, 3, v0\nv_cmp_lt_u32 vcc, v0, v1\ns_cbranch_vccz 1\nv_not_b32 v1, v1\n";
    return new Object[] {
      repeating(40, branch),
      repeating(80, "v_mad_u32_u24 v1, v1, 3, v0\nv_xor_b32_dpp v1, v1, v1 row_ror:1"),
      repeating(
          1,
          "s_mov_b32 s4, 20\nagain:\n"
              + branch.repeat(40)
              + "s_sub_u32 s4, s4, 1\ns_cbranch_scc0 again")
    };
  }

  /** As code, each would take lavapipe most of a minute. */
  @Test(dataProvider = "manyLoopsOverLanes")
  public void aKernelOfManyLoopsOverLanesIsLongOnlyOnNarrowSubgroups(CaseSource kernel) {
    assertThat(hasTable(kernel, 8)).isTrue();
    assertThat(hasTable(kernel, 64)).isFalse();
    assertRightOnLavapipe(kernel);
  }

  private boolean hasTable(CaseSource source, int subgroupSize) {
    Recompilation made =
        side.recompile(source.load(), new InterpretedDevice(subgroupSize).profile());
    return ((Recompilation.Compiled) made)
        .rewrites().stream().anyMatch(rewrite -> rewrite.rule().equals("shared-routines"));
  }

  private void assertRightOnLavapipe(CaseSource kernel) {
    try (DeviceSet devices =
        SoftwareDevices.open(DeviceOptions.DEFAULTS, SoftwareDevices.LAVAPIPE)) {
      Engine engine = new Engine(Setup.of(devices));

      assertThat(engine.run(Workload.of(List.of(kernel)), new Sides(side, side)).results())
          .extracting(CaseResult::verdict)
          .containsExactly(Verdict.SAME);
    }
  }
}
