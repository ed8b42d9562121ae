package dev.gpudiff.harness.recompiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.recompiler.ir.Batch;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.spirv.Instructions;
import java.util.List;
import java.util.Map;
import org.lwjgl.util.spvc.Spv;
import org.testng.annotations.Test;

/**
 * A kernel of many batches or indexed registers stays within what drivers compile, and stays right.
 */
public class LongKernelTest {
  private static final CaseSource CHAIN =
      new CaseSource.Text(
          "chain",
          """
      workgroup: [2, 1, 1]
      memory: {out: {size: 8}}
      user-data: [{address: out}]
      code: |
        v_cvt_f32_ubyte0 v1, v0
        v_add_f32 v2, 0x3f900001, v1
        .rept 1000
        v_add_f32 v1, v1, v2
        .endr
        v_lshlrev_b32 v0, 2, v0
        global_store_dword v0, v1, s[0:1]
        s_endpgm
      """);

  private final InterpretedDevice device = new InterpretedDevice(32);
  private final VerifiedSide side = new VerifiedSide(Switches.defaults());

  @Test
  public void onAGpuItsBatchesShareOneArray() {
    ParsedModule module =
        new ParsedModule(
            ((Recompilation.Compiled) side.recompile(CHAIN.load(), device.profile())).spirv(),
            Map.of());
    int[] words = module.words;
    int[][] constants = new int[words[3]][];
    int dwords = 0;
    for (int at : Instructions.of(words).toArray()) {
      if ((words[at] & 0xffff) == Spv.SpvOpConstant) {
        constants[words[at + 2]] = new int[] {words[at + 3]};
      } else if ((words[at] & 0xffff) == Spv.SpvOpVariable) {
        dwords += module.size(module.pointee(words[at + 1]), constants);
      }
    }
    assertThat(dwords).isBetween(Batch.MAX_CELLS, 2 * Batch.MAX_CELLS);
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
  public void batchesThatShareAnArrayAreRight() {
    Engine engine =
        new Engine(Setup.of(new DeviceSet(List.of(device), List.of(), DeviceOptions.DEFAULTS)));
    assertThat(engine.run(Workload.of(List.of(CHAIN)), new Sides(side, side)).results())
        .extracting(CaseResult::verdict)
        .containsExactly(Verdict.SAME);
  }
}
