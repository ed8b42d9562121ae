package dev.gpudiff.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** No output is a command to a CI runner, however it is cut into writes. */
public class LogGuardTest {
  @DataProvider
  Object[][] texts() {
    return new Object[][] {
      {"::error::x", ":\\u003aerror::x"},
      {"a\n \t\u00a0::error::x", "a\n \t\u00a0:\\u003aerror::x"},
      {"a\r::x\u2028::y", "a\r:\\u003ax\u2028:\\u003ay"},
      {"a ##[error] ##vso[task]", "a ##\\u005berror] ##vso\\u005btask]"},
      {"std::vector s[0:1] #[x]\n:a::b", "std::vector s[0:1] #[x]\n:a::b"},
    };
  }

  @Test(dataProvider = "texts")
  public void onlyCommandsAreEscaped(String text, String wanted) throws IOException {
    StringWriter written = new StringWriter();
    try (Writer guard = new LogGuard(written)) {
      for (char next : text.toCharArray()) {
        guard.write(next);
      }
    }
    assertThat(written).hasToString(wanted);
  }
}
