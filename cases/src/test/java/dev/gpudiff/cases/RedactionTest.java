package dev.gpudiff.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.cases.format.CaseFiles;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What may be said about a private case. */
public class RedactionTest {
  private static final Case PRIVATE = CaseFiles.parse("a", "private: true\ncode: s_endpgm");
  private static final String WITHHELD = " [the rest is withheld: the case is private]";

  @DataProvider
  static Object[][] messages() {
    return new Object[][] {
      {"image_load at 0x1c", ""},
      {"64-bit atomics need the device feature shaderBufferInt64Atomics", ""},
      {"exited with code 3:", "\n  v_mov_b32 v0, 1"},
      {"cannot lower v_add_f32", " v1, v2, v3"},
      {"after s_barrier;", " s_endpgm"},
      {"no SOP1 opcode 200", " (0xbe80c800)"},
      {"bad words", " [3212836864, 1]"},
      {"bad bytes:", " 00 00 81 bf 00"},
      {"ID is not defined:", " %12 = OpIAdd %uint %3 %4"},
      {"request:", " NVNQQUAAAAAA"},
    };
  }

  @Test(dataProvider = "messages")
  public void aMessageEndsWhereItMayQuoteTheProgram(String harmless, String quotation) {
    String disclosed = PRIVATE.disclose(harmless + quotation);
    assertThat(disclosed).isEqualTo(quotation.isEmpty() ? harmless : harmless + WITHHELD);
    assertThat(PRIVATE.disclose(disclosed)).isEqualTo(disclosed);
    assertThat(CaseFiles.parse("a", "code: s_endpgm").disclose(harmless + quotation))
        .isEqualTo(harmless + quotation);
  }

  @Test
  public void aLineThatDoesNotAssembleIsNamedAndNotQuoted() {
    assertThatThrownBy(() -> CaseFiles.parse("a", "private: true\ncode: |\n  v_mov_b32 v1, v2 v3"))
        .hasMessageStartingWith("a.case.yaml:3: ")
        .hasMessageNotContaining("v3");
  }
}
