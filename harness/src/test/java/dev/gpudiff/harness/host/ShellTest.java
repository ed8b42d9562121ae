package dev.gpudiff.harness.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What cmd.exe is given, and what it leaves. {@code ci/windows} runs these under Wine. */
public class ShellTest {
  @DataProvider
  Object[][] commands() {
    return new Object[][] {
      {"old/recompile --from a/b", "old\\recompile --from a/b"},
      {"\"my tools/recompile\" /x", "\"my tools\\recompile\" /x"},
      {"python3 tools/adapter.py", "python3 tools/adapter.py"},
    };
  }

  @Test(dataProvider = "commands")
  public void onlyTheProgramsPathGetsBackslashes(String command, String line) {
    assertThat(Shell.CMD.running(command)).endsWith("\"" + line + "\"");
  }

  @Test
  public void cmdFindsAProgramAfterGoingUp() {
    assertThat(Shell.CMD.running("cd ..\\.. && out/adapter a/b"))
        .last()
        .isEqualTo("\"cd ..\\.. && out\\adapter a/b\"");
  }

  @Test
  public void singleQuotesComeOffOnlyWhereTheShellLeavesThem() {
    String[] given = {"'lanes/*'", "--device='amd*'", "it's", "'a' 'b'"};
    assertThat(Shell.CMD.asMeant(given))
        .containsExactly("lanes/*", "--device=amd*", "it's", "'a' 'b'");
    assertThat(Shell.SH.asMeant(given)).isEqualTo(given);
  }
}
