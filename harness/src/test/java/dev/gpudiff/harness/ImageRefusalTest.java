package dev.gpudiff.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A descriptor that is wrong, or out of reach, gets no module from the built-in recompiler. */
public class ImageRefusalTest {
  private static final String ONE_TEXEL = "0x01400000, 0, 0x90000fac";

  @DataProvider
  static Object[][] descriptors() {
    return new Object[][] {
      {
        "0x41400000, 1, 0x90000fac",
        "s_nop 0",
        "its 24 bytes of texels pass the end of their memory"
      },
      {"0x01400000, 0, 0x50000fac", "s_nop 0", "its type is reserved"},
      {"0x01400000, 0, 0xe0000fac", "s_nop 0", "a multisampled image"},
      {"0, 0, 0", "s_nop 0", "a null descriptor"},
      {ONE_TEXEL, "s_add_u32 s0, s0, 0x1000", "pass the end of their memory"},
      {ONE_TEXEL, "v_readfirstlane_b32 s0, v0", "a descriptor that cannot be followed"}
    };
  }

  @Test(dataProvider = "descriptors")
  public void isRefusedByName(String words, String before, String reason) {
    Case guest =
        CaseFiles.parse(
            "test",
            """
            memory: {tex: {base: 0x10000, size: 8}}
            user-data: [{u32: [0x100, %s, 0, 0, 0, 0]}]
            code: |
              %s
              image_store v0, v[0:1], s[0:7] dmask:1 dim:2D
              s_endpgm
            """
                .formatted(words, before));
    assertThat(
            new Recompiler(Switches.defaults())
                .recompile(RecompilerSide.request(guest, StandardProfiles.ALL.get(0))))
        .isInstanceOfSatisfying(
            Recompilation.Unsupported.class,
            refusal ->
                assertThat(refusal.reason()).startsWith("image_store with").contains(reason));
  }

  @DataProvider
  static Object[][] filters() {
    return new Object[][] {{0, false}, {1 << 20, true}, {1 << 22, true}};
  }

  @Test(dataProvider = "filters")
  public void truncatedCoordinatesAreRefusedOnlyWithALinearFilter(int filters, boolean isRefused) {
    Case guest =
        CaseFiles.parse(
            "test",
            """
            memory: {tex: {f32: [1]}}
            user-data: [{image: tex, format: R32_SFLOAT, size: [1, 1]}, {u32: [0x80000, 0, %d, 0]}]
            code: |
              image_sample_lz v4, [v0, v0], s[0:7], s[8:11] dmask:1 dim:2D
              s_endpgm
            """
                .formatted(filters));
    Recompilation made =
        new Recompiler(Switches.defaults())
            .recompile(RecompilerSide.request(guest, StandardProfiles.ALL.get(0)));
    ReferenceResult reference = Reference.run(guest);
    if (isRefused) {
      String reason = "image_sample_lz with a linear filter under MC_COORD_TRUNC";
      assertThat(((Recompilation.Unsupported) made).reason()).isEqualTo(reason);
      assertThat(((ReferenceResult.Unsupported) reference).reason()).startsWith(reason);
    } else {
      assertThat(made).isInstanceOf(Recompilation.Compiled.class);
      assertThat(reference).isInstanceOf(ReferenceResult.Finished.class);
    }
  }
}
