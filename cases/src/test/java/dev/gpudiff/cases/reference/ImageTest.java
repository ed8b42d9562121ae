package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.ReferenceResult.Openness;
import dev.gpudiff.cases.reference.ReferenceResult.Reason;
import dev.gpudiff.cases.reference.semantics.Dispute;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What image instructions leave open, and how far. */
public class ImageTest {
  private static final String SAMPLE =
      "image_sample_lz v4, v[1:2], s[4:11], s[12:15] dmask:1 dim:2D";
  private static final String PAIR = "format: R32_SFLOAT, size: [2, 1]";

  /** One lane runs the code with v1 to v3 set, and stores v4. */
  private static Case caseOf(
      String texels, String image, String sampler, String address, String code) {
    String[] values = (address + " 0 0").split(" ", -1);
    return CaseFiles.parse(
        "test",
        """
        workgroup: [1, 1, 1]
        memory: {tex: {%s}, out: {size: 4}}
        user-data: [{buffer: out}, %s, {sampler: {%s}}, {buffer: tex}]
        code: |
          v_mov_b32 v1, %s
          v_mov_b32 v2, %s
          v_mov_b32 v3, %s
          v_mov_b32 v4, 0
          %s
          s_waitcnt vmcnt(0)
          buffer_store_dword v4, off, s[0:3], 0
          s_endpgm
        """
            .formatted(
                texels,
                image.startsWith("{") ? image : "{image: tex, " + image + "}",
                sampler,
                values[0],
                values[1],
                values[2],
                code.replace(";; ", "\n  ")));
  }

  private static int start(Case guest, String region) {
    return guest.memory().indexOf(Runs.region(guest, region).address());
  }

  private static Optional<Openness> openness(Case guest, String region) {
    return Runs.finish(guest).openness(start(guest, region));
  }

  /** Returns the least, the reference's own and the greatest float that {@code out} may hold. */
  private static List<Float> range(Case guest) {
    Finished done = Runs.finish(guest);
    int at = start(guest, "out");
    int bits = ByteBuffer.wrap(done.bytes()).order(ByteOrder.LITTLE_ENDIAN).getInt(at);
    ReferenceResult.Bound bound =
        done.openness(at)
            .map(open -> open.bound().orElseThrow())
            .orElse(new ReferenceResult.Bound(at, 4, 0));
    return Stream.of(bits - bound.below(), bits, bits + bound.above())
        .map(Float::intBitsToFloat)
        .toList();
  }

  @Test
  public void nearestSampleIsDeterminedAwayFromAnEdge() {
    assertThat(range(caseOf("f32: [4, 5]", PAIR, "", "0.49 0.5", SAMPLE))).containsOnly(4f);
    assertThat(range(caseOf("f32: [4, 5]", PAIR, "", "0.499 0.5", SAMPLE)))
        .containsExactly(4f, 4f, 5.25f);
    assertThat(
            openness(
                caseOf("u32: [4, 5]", "format: R32_UINT, size: [2, 1]", "", "0.5 0.5", SAMPLE),
                "out"))
        .hasValueSatisfying(open -> assertThat(open.bound()).isEmpty());
  }

  @Test
  public void filteredValueHasNarrowBound() {
    List<Float> range = range(caseOf("f32: [4, 5]", PAIR, "filter: linear", "0.375 0.5", SAMPLE));
    assertThat(range.get(1)).isEqualTo(4.25f);
    assertThat(range.get(0)).isBetween(4.24f, 4.246f);
    assertThat(range.get(2)).isBetween(4.254f, 4.26f);
  }

  @DataProvider
  static Object[][] curves() {
    return new Object[][] {
      {"R8_SRGB", "", 0.0331f},
      {"R8_SRGB", "srgb: false", 0.2f},
      {"R8_SRGB", "srgb: true", 0.0331f},
      {"R8_UNORM", "srgb: false", 0.2f},
      {"R8_UNORM", "srgb: true", 0.0331f}
    };
  }

  @Test(dataProvider = "curves")
  public void samplerMaySkipOrForceTheSrgbCurve(String format, String sampler, float value) {
    assertThat(
            range(
                caseOf("u8: [51]", "size: [1, 1], format: " + format, sampler, "0.5 0.5", SAMPLE)))
        .allSatisfy(each -> assertThat(each).isCloseTo(value, within(0.001f)));
  }

  @Test
  public void levelIsTheNextFromHalfWayOn() {
    String sample = SAMPLE.replace("_lz v4, v[1:2]", "_l v4, v[1:3]");
    assertThat(range(caseOf("f32: [4, 4, 8]", PAIR + ", levels: 2", "", "0.25 0.5 0.5", sample)))
        .containsExactly(3f, 8f, 8f);
  }

  @Test
  public void comparisonInFormatThatNobodyMeasuredIsOpen() {
    String sample = SAMPLE.replace("_lz v4, v[1:2]", "_c_lz v4, v[1:3]");
    Case guest =
        caseOf("u16: [1]", "format: R5G6B5_UNORM_PACK16, size: [1, 1]", "", "0 0.5 0.5", sample);
    assertThat(openness(guest, "out").map(Openness::reason)).contains(Reason.DISPUTED);
  }

  @DataProvider
  static Object[][] disputes() {
    String compare = "image_sample_c_lz v4, v[1:3], s[4:11], s[12:15] dmask:2 dim:2D";
    String half = "image_load v4, v[1:2], s[4:11] dmask:1 dim:2D d16";
    return new Object[][] {
      {"f32: [0.5]", "R32_SFLOAT", compare, Dispute.COMPARED_SELECTS, 0L, 0x3f80_0000L},
      {"u32: [0x30007]", "R32_UINT", half, Dispute.HALF_TEXEL, 0xffffL, 7L},
      {"i32: [-65535]", "R32_SINT", half, Dispute.HALF_TEXEL, 0x8000L, 1L}
    };
  }

  @Test(dataProvider = "disputes")
  public void disputePermitsBothReadings(
      String texels, String format, String code, Dispute dispute, long usual, long rival) {
    Case guest = caseOf(texels, "size: [1, 1], format: " + format, "compare: always", "0", code);
    assertThat(openness(guest, "out").flatMap(Openness::permitted))
        .hasValueSatisfying(
            set -> {
              assertThat(set.values()).containsExactly(usual, rival);
              assertThat(set.disputes()).containsExactly(dispute);
            });
  }

  @DataProvider
  static Object[][] storeSelects() {
    return new Object[][] {{"xyzw", false}, {"zyxw", false}, {"yzxw", true}, {"0yzw", true}};
  }

  @Test(dataProvider = "storeSelects")
  public void bufferStoreIsOpenUnlessItsSelectsOnlySwap(String selects, boolean open) {
    String buffer = "{buffer: tex, format: 60, select: " + selects + "}, {u32: [0, 0, 0, 0]}";
    Case guest =
        caseOf("u32: [0]", buffer, "", "1 2 3", "buffer_store_format_xyz v[1:3], off, s[4:7], 0");
    assertThat(openness(guest, "tex").map(Openness::reason))
        .isEqualTo(open ? Optional.of(Reason.DISPUTED) : Optional.empty());
  }

  @Test
  public void errorsOfTwoSamplesDoNotCancel() {
    String twice =
        SAMPLE
            + ";; "
            + SAMPLE.replace("v4", "v5")
            + ";; s_waitcnt vmcnt(0);; v_sub_f32 v4, v4, v5";
    assertThat(openness(caseOf("f32: [4, 5]", PAIR, "filter: linear", "0.375 0.5", twice), "out"))
        .hasValueSatisfying(open -> assertThat(open.bound()).isEmpty());
  }

  @DataProvider
  static Object[][] seams() {
    // Each face holds its number plus 10. A place on an edge takes half from the next face.
    return new Object[][] {
      {"1.0 1.5 0", 12f}, {"2.0 1.5 0", 12.5f}, {"1.5 1.0 0", 11f}, {"1.5 2.0 0", 11.5f},
      {"1.5 1.0 2.0", 13.5f}, {"2.0 1.5 2.0", 11f}, {"2.0 1.5 4.0", 12f}, {"1.5 1.5 4.0", 14f}
    };
  }

  @Test(dataProvider = "seams")
  public void cubeFiltersIntoTheNextFace(String address, float expected) {
    String faces = IntStream.range(0, 24).mapToObj(texel -> 10 + texel / 4).toList().toString();
    String sample = SAMPLE.replace("v[1:2]", "v[1:3]").replace("2D", "CUBE");
    assertThat(
            range(
                    caseOf(
                        "f32: " + faces,
                        "format: R32_SFLOAT, type: cube, size: [2, 2]",
                        "filter: linear",
                        address,
                        sample))
                .get(1))
        .isEqualTo(expected);
  }

  @Test
  public void storedNormMayRoundEitherWayOnlyBetweenSteps() {
    String image = "format: R8_UNORM, size: [1, 1]";
    String store = "image_store v3, v[1:2], s[4:11] dmask:1 dim:2D";
    assertThat(openness(caseOf("u8: [9]", image, "", "0 0 0.2", store), "tex")).isEmpty();
    assertThat(
            openness(caseOf("u8: [9]", image, "", "0 0 0.5", store), "tex")
                .flatMap(Openness::permitted))
        .hasValueSatisfying(set -> assertThat(set.values()).containsExactly(128L, 127L));
    String copy = "image_load v3, v[1:2], s[4:11] dmask:1 dim:2D;; s_waitcnt vmcnt(0);; " + store;
    assertThat(openness(caseOf("u8: [77]", image, "", "0", copy), "tex")).isEmpty();
  }

  @DataProvider
  static Object[][] routes() {
    String load = "image_load v4, v[1:2], s[4:11] dmask:1 dim:2D";
    String store = "image_store v3, v[1:2], s[4:11] dmask:1 dim:2D";
    String throughBuffer = "buffer_store_dword v3, off, s[16:19], 0";
    return new Object[][] {
      {throughBuffer + ";; " + load, true},
      {load + ";; " + throughBuffer, true},
      {store + ";; buffer_load_dword v4, off, s[16:19], 0", true},
      {store + ";; " + SAMPLE.replace("v[1:2]", "[v3, v3]"), true},
      {store + ";; " + load, false},
      {throughBuffer + " offset:4;; " + load, false},
      {"buffer_load_dword v5, off, s[16:19], 0;; " + load, false}
    };
  }

  @Test(dataProvider = "routes")
  public void bytesThatAreWrittenAndReachedInTwoWaysAreOpen(String code, boolean open) {
    assertThat(
            openness(caseOf("f32: [4, 5]", PAIR, "", "0 0 0.25", code), "out")
                .map(Openness::reason))
        .isEqualTo(open ? Optional.of(Reason.RACY) : Optional.empty());
  }

  @DataProvider
  static Object[][] badDescriptors() {
    return new Object[][] {
      {"0x41400000, 1, 0x90000fac, 0, 0", "its 24 bytes of texels pass the end of their memory"},
      {"0x41400000, 0, 0x50000fac, 0, 0", "its type is reserved"},
      {"0x40000000, 0, 0x90000fac, 0, 0", "its format is 0"},
      {"0x41400000, 0, 0x90010fac, 0, 0", "its last level is above MAX_MIP"},
      {"0x41400000, 0, 0x90000fac, 0, 0x30", "has 1 to 2 levels, not 4"},
      {"0x41400000, 0, 0xe0000fac, 0, 0", "a multisampled image"},
      {"0x48d00000, 0, 0x90000fac, 0, 0", "the image format 141"}
    };
  }

  @Test(dataProvider = "badDescriptors")
  public void namesWhatIsWrongWithDescriptor(String words, String reason) {
    assertThat(
            Reference.run(
                caseOf(
                    "base: 0x10000, size: 8",
                    "{u32: [0x100, " + words + ", 0, 0]}",
                    "",
                    "0",
                    SAMPLE)))
        .isInstanceOfSatisfying(
            ReferenceResult.Unsupported.class,
            result ->
                assertThat(result.reason()).startsWith("image_sample_lz with").contains(reason));
  }
}
