package dev.gpudiff.harness.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.results.Mismatch;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.testng.annotations.Test;

/** How the oracle holds an output to a permitted set, and what it says about the case. */
public class DisputeTest {
  private static final Case TWO_NANS =
      CaseFiles.parse(
          "two-nans",
          """
          workgroup: [1, 1, 1]
          memory: {out: {u32: [0x7fc00011]}}
          user-data: [{buffer: out}]
          code: |
            buffer_load_dword v1, off, s[0:3], 0
            v_min_f32 v1, 0xffc00022, v1
            buffer_store_dword v1, off, s[0:3], 0
            s_endpgm
          """);

  @Test
  public void eitherReadingIsRight() {
    assertThat(errors(0xffc0_0022).bytes().isEmpty()).isTrue();
    assertThat(errors(0x7fc0_0011).bytes().isEmpty()).isTrue();
    assertThat(Oracle.of(TWO_NANS).info().disputes())
        .singleElement()
        .asString()
        .contains("two NaNs");
  }

  @Test
  public void aMixtureOfTheTwoIsWrong() {
    Mismatch mismatch = errors(0x7fc0_0022).sample().get(0);
    assertThat(mismatch.note()).contains("0xffc00022, 0x7fc00011", "two NaNs");
    assertThat(mismatch.store())
        .extracting(Mismatch.Store::standing)
        .asString()
        .contains("measured, by");
  }

  @Test
  public void aMissingWaitIsNoted() {
    assertThat(Oracle.of(TWO_NANS).notes())
        .singleElement()
        .asString()
        .contains("two-nans", "at 0x8", "s_waitcnt");
  }

  private static Oracle.Errors errors(int stored) {
    Oracle oracle = Oracle.of(TWO_NANS);
    byte[] bytes = oracle.wanted().orElseThrow().bytes().clone();
    long out =
        TWO_NANS.memory().regions().stream()
            .filter(region -> region.name().equals("out"))
            .findFirst()
            .orElseThrow()
            .address();
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(TWO_NANS.memory().indexOf(out), stored);
    return oracle.check(new Output(bytes, 0));
  }
}
