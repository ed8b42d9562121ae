package dev.gpudiff.cases.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.Part;
import dev.gpudiff.cases.Runs;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Cases of parts, and what is left of them without some. */
public class PartsTest {
  private static final String TEXT =
      """
      workgroup: [2, 1, 1]
      memory:
        out: {size: 32, fill: 0xdeadbeef}
      user-data: [{buffer: out}]
      code: v_lshlrev_b32 v1, 4, v0
      parts:
        v_sub_nc_u32_e64 below zero:
          code: |
            s_branch skip
            skip:
            v_sub_nc_u32 v2, v0, 1
            buffer_store_dword v2, v1, s[0:3], 0 offen
          expect: {out: {i32: [-1, any, any, any, 0]}}
        v_not_b32:
          code: |
            v_not_b32 v2, v0
            buffer_store_dword v2, v1, s[0:3], 0 offen offset:4
          writes: {out: {at: 4, size: 4, stride: 16}}
        s_getpc_b64 finds its table:
          code: |
            s_getpc_b64 s[8:9]
            s_load_dword s8, s[8:9], 12
            s_branch skip
            .long 77
            skip:
            s_waitcnt 0
            v_mov_b32 v2, s8
            buffer_store_dword v2, v1, s[0:3], 0 offen offset:8
          expect: {out: [{at: 8, u32: 77}, {at: 24, u32: 77}]}
      """;

  private final Case whole = CaseFiles.parse("three", TEXT);
  private final int out = whole.memory().indexOf(Runs.region(whole, "out").address());

  @Test
  public void offsetsAndBytesLeadToParts() {
    Runs.assertMeetsExpectations(whole);
    assertThat(whole.parts().stream().map(Part::mnemonic))
        .containsExactly("v_sub_nc_u32", "v_not_b32", "s_getpc_b64");
    Part second = whole.parts().get(1);
    assertThat(whole.partAt(0)).isEmpty();
    assertThat(whole.partAt(23)).contains(whole.parts().get(0));
    assertThat(whole.partAt(24)).contains(second);
    assertThat(second.indices().map(index -> index - out))
        .containsExactly(4, 5, 6, 7, 20, 21, 22, 23);
    assertThat(whole.partWriting(out + 23)).contains(second);
    assertThat(whole.partWriting(out + 12)).isEmpty();
    assertThat(whole.partWriting(out + 36)).isEmpty();
  }

  @Test
  public void aPartRunsWithoutTheOthers() {
    Case last = whole.only(List.of(whole.parts().get(2)));
    byte[] bytes = Runs.assertMeetsExpectations(last).bytes();
    assertThat(bytes[out]).isEqualTo((byte) 0xef);
    assertThat(last.program().code().words()).hasSize(11);
    assertThat(last.partAt(4).map(Part::mnemonic)).contains("s_getpc_b64");
    assertThat(last.memory().regions()).isEqualTo(whole.memory().regions());
    assertThat(last.name()).isEqualTo(whole.name());
    assertThat(last.hash()).isNotIn(whole.hash(), whole.only(whole.parts().subList(0, 1)).hash());
    assertThat(whole.only(whole.parts())).isSameAs(whole);
    assertThat(whole.only(List.of()).program().code().words()).hasSize(2);
  }

  @Test
  public void aPartsNameAndBytesAreInTheHash() {
    assertThat(CaseFiles.parse("three", TEXT.replace("below", "under")).hash())
        .isNotEqualTo(whole.hash());
    assertThat(CaseFiles.parse("three", TEXT.replace(", stride: 16", "")).hash())
        .isNotEqualTo(whole.hash());
  }

  @DataProvider
  static Object[][] mistakes() {
    return new Object[][] {
      {"  v_not_b32:", "  v_not_b23:", "did you mean 'v_not_b32'"},
      {"at: 4, size: 4", "at: 3, size: 4", "shares bytes with 'v_sub_nc_u32_e64 below zero'"},
      {"writes: {out: {at: 4, size: 4, stride: 16}}", "", "owns no bytes"},
      {"stride: 16", "stride: 2", "from 4 to 32"},
      {"v_not_b32 v2, v0", "s_branch skip", "'skip' is not"},
      {"parts:", "expect: {out: {at: 4, u8: 1}}\nparts:", "move that into the part"},
      {"code: v_lshlrev_b32 v1, 4, v0", "words: [0]", "cannot go with 'parts'"},
    };
  }

  @Test(dataProvider = "mistakes")
  public void aMistakeIsNamed(String right, String wrong, String message) {
    assertThatThrownBy(() -> CaseFiles.parse("three", TEXT.replace(right, wrong)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
