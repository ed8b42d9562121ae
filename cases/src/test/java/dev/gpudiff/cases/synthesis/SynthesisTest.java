package dev.gpudiff.cases.synthesis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Programs that find their data as game shaders do get memory on which they do their work. */
public class SynthesisTest {
  /** In {@code s[0:1]}: a pointer to memory that nobody gives. */
  private static final String TABLE = "user-data: [0x4000, 0x9]\n";

  private static final String STORE_V2 =
      """
      s_load_dwordx4 s[20:23], s[0:1], 0x40
      v_lshlrev_b32 v1, 2, v0
      buffer_store_dword v2, v1, s[20:23], 0 offen
      s_endpgm
      """;

  private record Completed(Synthesised found, Case guestCase) {
    /** Runs the case on its fixed memory, which must do just what the search saw. */
    Finished run() {
      Finished done = Runs.finish(guestCase);
      assertThat(done.faults()).isZero();
      assertThat((long) done.writtenBytes()).isEqualTo(found.account().written());
      return done;
    }

    List<Integer> stored() {
      Finished done = run();
      ByteBuffer written = ByteBuffer.wrap(done.bytes()).order(ByteOrder.LITTLE_ENDIAN);
      return IntStream.range(0, written.limit() / 4)
          .filter(word -> done.lastStore(4 * word).isPresent())
          .mapToObj(word -> written.getInt(4 * word))
          .toList();
    }
  }

  private static Completed complete(Synthesis synthesis, String keys, String code, Block... known) {
    String yaml = keys + "code: |\n" + code.indent(2);
    Synthesised found =
        synthesis.complete(
            new Sketch(CaseFiles.parse("sketch", yaml), List.of(known), List.of(), List.of()));
    String memory = found.finish(new CaseText(""));
    return new Completed(found, CaseFiles.parse("whole", yaml + memory));
  }

  private static Completed complete(String keys, String code, Block... known) {
    return complete(Synthesis.DEFAULT, keys, code, known);
  }

  private static Block dwords(long address, int... words) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * words.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(words);
    return new Block(address, bytes.array());
  }

  @DataProvider
  static Object[][] waysToData() {
    return new Object[][] {
      {
        "a table of descriptors",
        """
        s_load_dwordx8 s[8:15], s[0:1], 0
        v_lshlrev_b32 v1, 2, v0
        buffer_load_dword v2, v1, s[12:15], 0 offen
        """
      },
      {
        "a chain of tables, and a descriptor in a constant buffer",
        """
        s_load_dwordx2 s[8:9], s[0:1], 8
        s_load_dwordx4 s[8:11], s[8:9], 0x10
        s_add_u32 s8, s10, 0x20
        s_addc_u32 s9, s11, 0
        s_load_dwordx4 s[8:11], s[8:9], 0
        s_buffer_load_dwordx4 s[12:15], s[8:11], 0x30
        s_mov_b64 s[16:17], s[12:13]
        s_mov_b64 s[18:19], s[14:15]
        buffer_load_dword v2, v0, s[16:19], 0 idxen
        """
      },
      {
        "an image and a sampler in a table",
        """
        s_load_dwordx8 s[8:15], s[0:1], 0
        s_load_dwordx4 s[16:19], s[0:1], 0x20
        v_cvt_f32_u32 v4, v0
        v_fma_f32 v4, v4, 0x3c800000, 0x3c800000
        v_add_f32 v4, 0x3c000000, v4
        image_sample_lz v2, [v4, v4], s[8:15], s[16:19] dmask:1 dim:2D
        """
      },
      {
        "an image that is loaded before an atomic needs its format",
        """
        s_load_dwordx8 s[8:15], s[0:1], 0
        image_load v2, [v0, v0], s[8:15] dmask:1 dim:2D
        v_mov_b32 v4, 64
        image_atomic_add v2, [v4, v4], s[8:15] dmask:1 dim:2D
        """
      },
      {
        "a descriptor built around a pointer",
        """
        s_load_dwordx2 s[8:9], s[0:1], 0
        s_and_b32 s9, s9, 0xffff
        s_movk_i32 s10, 0x100
        s_mov_b32 s11, 0x31016fac
        v_lshlrev_b32 v1, 2, v0
        buffer_load_dword v2, v1, s[8:11], 0 offen
        """
      },
      {
        "a pointer for each lane",
        """
        v_lshlrev_b32 v1, 3, v0
        global_load_dwordx2 v[4:5], v1, s[0:1] offset:0x400
        v_add_co_u32 v4, vcc_lo, v4, 8
        v_add_co_ci_u32 v5, vcc_lo, 0, v5, vcc_lo
        global_load_dword v2, v[4:5], off
        """
      },
      {
        "a descriptor that was spilled to lanes",
        """
        s_load_dwordx4 s[8:11], s[0:1], 0
        v_writelane_b32 v9, s11, 0
        v_writelane_b32 v9, s0, 1
        s_mov_b32 s11, 0
        v_readlane_b32 s11, v9, 0
        buffer_load_format_xy v[2:3], v0, s[8:11], 0 idxen
        """
      },
      {
        "a descriptor chosen by a constant",
        """
        s_load_dword s8, s[0:1], 0
        s_lshl_b32 s8, s8, 4
        s_load_dwordx4 s[8:11], s[0:1], s8 offset:0x1000
        buffer_load_dword v2, v0, s[8:11], 0 idxen
        """
      },
      {
        "an index from another buffer",
        """
        v_lshlrev_b32 v1, 2, v0
        global_load_dword v3, v1, s[0:1] offset:0x400
        s_load_dwordx2 s[8:9], s[0:1], 0
        v_mad_u64_u32 v[4:5], vcc_lo, v3, 4, s[8:9]
        global_load_dword v2, v[4:5], off
        """
      },
    };
  }

  @Test(dataProvider = "waysToData")
  public void everyLaneGetsItsOwnDataThrough(String way, String code) {
    Completed completed = complete(TABLE, code + STORE_V2);
    assertThat(completed.stored()).as(way).hasSize(32);
    assertThat(Set.copyOf(completed.stored())).as(way).hasSizeGreaterThan(12);
    assertThat(completed.found.memory()).hasSizeLessThan(10);
  }

  @Test
  public void aStrideGrowsToHoldAllThatIsStoredInARecord() {
    Finished done =
        complete(
                TABLE,
                """
                s_load_dwordx4 s[8:11], s[0:1], 0
                buffer_store_dword v0, v0, s[8:11], 0 idxen
                buffer_store_dwordx2 v[0:1], v0, s[8:11], 0 idxen offset:20
                s_endpgm
                """)
            .run();
    assertThat(done.writtenBytes()).isEqualTo(32 * 12);
    assertThat(done.openBytes()).isZero();
  }

  @Test
  public void knownBytesAreKeptAndTheirDescriptorsFollowed() {
    Completed completed =
        complete(
            TABLE,
            "s_load_dword s8, s[0:1], 0x3c\nv_mov_b32 v2, s8\n" + STORE_V2,
            dwords(0x9_0000_403cL, 0xc0ffee, 0x100, 0xa, 12, 0x31016fac));
    assertThat(completed.stored()).containsExactly(0xc0ffee, 0xc0ffee, 0xc0ffee);
    assertThat(completed.run().lastStore(completed.guestCase.memory().indexOf(0xa_0000_0100L)))
        .isPresent();
  }

  @Test
  public void constantsAfterTheCodeAreFoundFromItsAddress() {
    Completed completed =
        complete(
            TABLE + "code-address: 0x800000100\n",
            "s_getpc_b64 s[8:9]\ns_load_dword s8, s[8:9], 0x3c\nv_mov_b32 v2, s8\n" + STORE_V2,
            dwords(0x8_0000_0140L, 77));
    assertThat(completed.stored()).hasSize(32).containsOnly(77);
  }

  @Test
  public void aConstantIsACountOrAFloatAsItsUseAsks() {
    Completed completed =
        complete(
            TABLE,
            """
            s_load_dwordx4 s[8:11], s[0:1], 0
            s_mov_b64 s[12:13], 0
            v_mov_b32 v2, 0
            again:
            v_add_f32 v2, s10, v2
            s_add_u32 s12, s12, 1
            s_addc_u32 s13, s13, 0
            s_cmp_eq_u64 s[12:13], s[8:9]
            s_cbranch_scc0 again
            """
                + STORE_V2);
    assertThat(Math.abs(Float.intBitsToFloat(completed.stored().get(0)))).isBetween(0.06f, 2e4f);
  }

  @Test
  public void aListThatLeadsOnForEverIsGivenAnEnd() {
    Completed completed =
        complete(
            TABLE,
            """
            s_mov_b64 s[8:9], s[0:1]
            next:
            s_load_dwordx2 s[8:9], s[8:9], 0
            s_cmp_lg_u64 s[8:9], 0
            s_cbranch_scc1 next
            v_mov_b32 v2, 5
            """
                + STORE_V2);
    assertThat(completed.stored()).hasSize(32);
  }

  @Test
  public void moreTriesReachMoreCodeAndASeedAlwaysGivesTheSameCase() {
    StringBuilder code = new StringBuilder("s_load_dwordx8 s[8:15], s[0:1], 0\nv_mov_b32 v2, 0\n");
    for (int flag = 8; flag < 16; flag++) {
      code.append(
          "s_cmp_lt_u32 s%d, 2\ns_cbranch_scc0 1f\nv_add_nc_u32 v2, 1, v2\n1:\n".formatted(flag));
    }
    code.append(STORE_V2);
    Completed once = complete(new Synthesis(0, 1), TABLE, code.toString());
    Completed often = complete(new Synthesis(0, 40), TABLE, code.toString());
    assertThat(often.found.account().coverage())
        .isEqualTo(new Coverage(often.run().executed().size(), 30));
    assertThat(often.run().executed()).hasSizeGreaterThan(once.run().executed().size());
    assertThat(complete(new Synthesis(0, 1), TABLE, code.toString()).guestCase.hash())
        .isEqualTo(once.guestCase.hash())
        .isNotEqualTo(complete(new Synthesis(1, 1), TABLE, code.toString()).guestCase.hash());
  }

  @Test
  public void furtherSetsTakeTheOtherWaysOfUniformBranches() {
    String yaml =
        TABLE
            + "code: |\n"
            + ("""
      s_load_dword s8, s[0:1], 0
      s_load_dwordx2 s[10:11], s[0:1], 8
      s_load_dword s9, s[10:11], 0
      v_mov_b32 v2, s9
      s_cmp_eq_u32 s8, 0x51f0a7
      s_cbranch_scc0 1f
      v_add_nc_u32 v2, 1, v2
      1:
      s_cmpk_eq_i32 s8, -1234
      s_cbranch_scc0 1f
      v_add_nc_u32 v2, 2, v2
      1:
      s_bitcmp1_b32 s10, 2
      s_cbranch_scc0 1f
      v_add_nc_u32 v2, 4, v2
      1:
      """
                    + STORE_V2)
                .indent(2);
    Sketch sketch = new Sketch(CaseFiles.parse("sketch", yaml), List.of(), List.of(), List.of());
    List<Synthesised> sets = new Synthesis(0, 64).completeInSeveralWays(sketch);
    assertThat(sets).hasSizeBetween(3, 4);
    assertThat(sets.get(0).account()).isEqualTo(new Synthesis(0, 64).complete(sketch).account());
    assertThat(sets.get(sets.size() - 1).soFar()).isEqualTo(new Coverage(17, 17));
    assertThat(
            sets.stream()
                .map(
                    set ->
                        new Completed(
                            set, CaseFiles.parse("whole", yaml + set.finish(new CaseText("")))))
                .flatMap(completed -> completed.run().executed().stream())
                .distinct())
        .hasSize(17);
  }

  @DataProvider
  static Object[][] hopeless() {
    return new Object[][] {
      {"s_mov_b32 exec_lo, 0\n" + STORE_V2, "3 of 5 instructions ran (60%); wrote nothing"},
      {"stay: s_branch stay", "it does not end"},
      {
        "image_msaa_load v0, v[0:2], s[0:7] dmask:1 dim:2D_MSAA\ns_endpgm",
        "unsupported: image_msaa_load"
      },
    };
  }

  @Test(dataProvider = "hopeless")
  public void theAccountSaysWhyNothingCanBeJudged(String code, String why) {
    Completed completed = complete(new Synthesis(0, 2), TABLE, code);
    assertThat(completed.found.account().toString()).contains(why);
    assertThat(completed.guestCase.mayNotEnd()).isEqualTo(!why.contains("wrote nothing"));
  }
}
