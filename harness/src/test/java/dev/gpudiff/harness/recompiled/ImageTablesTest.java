package dev.gpudiff.harness.recompiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.recompiler.translate.image.ImageTranslations;
import dev.gpudiff.spirv.SpirvTools;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The changes for tables of images fire only where they keep the program's meaning. */
public class ImageTablesTest {
  private static final String WATERFALL =
      """
      v_and_b32 v6, 1, v0
      s_mov_b32 s13, exec_lo
      again:
      v_readfirstlane_b32 s12, v6
      v_cmp_eq_u32 vcc_lo, s12, v6
      s_and_saveexec_b32 s14, vcc_lo
      s_lshl_b32 s15, s12, 5
      s_load_dwordx8 s[16:23], s[8:9], s15
      image_load v4, v[0:1], s[16:23] dmask:1 dim:2D
      s_xor_b32 exec_lo, exec_lo, s14
      s_cbranch_execnz again
      s_mov_b32 exec_lo, s13
      """;
  private static final String FIXED =
      """
      s_load_dwordx8 s[16:23], s[8:9], 32
      image_load v4, v[0:1], s[16:23] dmask:1 dim:2D
      """;

  private static Recompilation.Compiled compile(String code, int lanes, Set<Feature> features) {
    Case subject =
        CaseFiles.parse(
            "test",
            """
            workgroup: [%d, 1, 1]
            memory:
              a: {u32: [1, 2]}
              b: {u32: [3, 4]}
              list: {table: [{image: a, format: R32_UINT, size: [2, 1]}, {image: b, format: R32_UINT, size: [2, 1]}]}
              out: {size: 4}
            user-data: [{buffer: out}, {buffer: list}, {address: list}]
            code: |
            %s  buffer_store_dword v4, off, s[0:3], 0
              s_endpgm
            """
                .formatted(lanes, code.indent(2)));
    Set<Feature> all = EnumSet.of(Feature.SUBGROUP_EXCHANGE);
    all.addAll(features);
    return (Recompilation.Compiled)
        new VerifiedSide(Switches.defaults())
            .recompile(subject, new DeviceProfile(32, 1024, 32 << 10, all));
  }

  private static List<String> rules(String code) {
    return compile(code, 4, Set.of()).rewrites().stream().map(rewrite -> rewrite.rule()).toList();
  }

  @DataProvider
  static Object[][] nearWaterfalls() {
    String load = "image_load v4, v[0:1], s[16:23] dmask:1 dim:2D";
    String end = "s_mov_b32 exec_lo, s13";
    return new Object[][] {
      {end, end + "\nv_add_nc_u32 v4, s12, v4"},
      {end, end + "\nv_add_nc_u32 v4, s14, v4"},
      {end, end + "\nv_add_nc_u32 v4, vcc_lo, v4"},
      {end, "s_cbranch_scc1 over\n" + end + "\nover:"},
      {load, load + "\ns_add_u32 s24, s24, 1\nv_mov_b32 v4, s24"},
      {load, load + "\nv_mov_b32 v4, s14"},
      {load, load + "\nv_mov_b32_dpp v4, v4 row_shr:1"},
      {load, load.replace("load", "atomic_add") + " glc"},
      {load, "image_sample v4, v[4:5], s[16:23], s[24:27] dmask:1 dim:2D"},
      {"vcc_lo, s12, v6", "vcc_lo, s12, v0"},
      {"v_cmp_eq_u32", "v_cmp_ge_u32"},
      {"v_cmp_eq_u32", "v_readfirstlane_b32 s24, v0\nv_mov_b32 v1, s24\nv_cmp_eq_u32"},
      {"s_xor_b32", "s_and_b32"},
      {"s_xor_b32 exec_lo, exec_lo, s14", "s_andn2_b32 exec_lo, exec_lo, s14"},
      {"again:", "s_cbranch_vccz inside\nagain:", "s_lshl_b32", "inside:\ns_lshl_b32"}
    };
  }

  @Test(dataProvider = "nearWaterfalls")
  public void aLoopWhoseRoundsMatterIsNotCollapsed(String[] edits) {
    String code = WATERFALL;
    assertThat(rules(code)).contains(ImageTranslations.WATERFALLS);
    for (int at = 0; at < edits.length; at += 2) {
      code = code.replace(edits[at], edits[at + 1]);
    }
    assertThat(rules(code)).doesNotContain(ImageTranslations.WATERFALLS);
  }

  @Test
  public void aTableThatIsReadMayHaveGaps() {
    String everyOther = WATERFALL.replace("v6, 1, v0", "v6, 7, v0").replace("s12, 5", "s12, 3");
    assertThat(compile(everyOther, 8, Set.of()).layout().images()).hasSize(2);
  }

  @DataProvider
  static Object[][] stores() {
    return new Object[][] {
      {"s_nop 0", true},
      {"ds_write_b32 v0, v0", true},
      {"buffer_store_dword v0, v0, s[4:7], 0 offen", false},
      {"buffer_atomic_add v0, v0, s[4:7], 0 offen", false},
      {"buffer_store_dword v0, v0, s[0:3], 0 idxen", false},
      {"global_store_dword v0, v0, s[8:9]", false},
      {"s_load_dwordx4 s[12:15], s[8:9], 0\nbuffer_store_dword v0, v0, s[12:15], 0 offen", false}
    };
  }

  @Test(dataProvider = "stores")
  public void aDescriptorIsSettledOnlyIfNoStoreCanReachIt(String store, boolean settled) {
    assertThat(rules(store + "\n" + FIXED).contains(ImageTranslations.SETTLED_DESCRIPTORS))
        .isEqualTo(settled);
  }

  @DataProvider
  static Object[][] devices() {
    String uniform = WATERFALL.replace("v_cmp_eq_u32", "v_cmp_ge_u32");
    Set<Feature> dynamic = Set.of(Feature.IMAGE_INDEXING);
    Set<Feature> both = Set.of(Feature.IMAGE_INDEXING, Feature.NON_UNIFORM_IMAGE_INDEXING);
    return new Object[][] {
      {uniform, 4, Set.of(), 2, false},
      {uniform, 4, dynamic, 1, false},
      {uniform, 64, dynamic, 2, false},
      {uniform, 64, both, 1, true},
      {WATERFALL, 4, dynamic, 2, false},
      {WATERFALL, 4, both, 1, true}
    };
  }

  @Test(dataProvider = "devices")
  public void anArrayIsIndexedOnlyAsTheDeviceAllows(
      String code, int lanes, Set<Feature> features, int fetches, boolean nonUniform) {
    String text = SpirvTools.disassemble(compile(code, lanes, features).spirv());
    assertThat(text.lines().filter(line -> line.contains("OpImageFetch"))).hasSize(fetches);
    assertThat(text.lines().anyMatch(line -> line.endsWith(" NonUniform"))).isEqualTo(nonUniform);
  }
}
