package dev.gpudiff.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.SideResult.State;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What stays of a message between two builds, and what tells two crashes apart. */
public class FailureSignatureTest {
  @DataProvider
  Object[][] crashes() {
    String threw = "the recompiler threw java.lang.";
    return new Object[][] {
      {threw + "Error: v3 (Emit.java:10)", threw + "Error: v7 (Emit.java:12)", true},
      {threw + "Error: v3 (Emit.java:10)", threw + "Error: v3 (Fold.java:10)", false},
      {"assert at /builds/1a/src/ir.cpp:5", "assert at C:\\builds\\ff\\ir.cpp:9", true},
      {"assert at /src/ir.cpp:5", "assert at /src/cfg.cpp:5", false},
      {"the recompiler exited with code 134", "the recompiler exited with code 139", false},
      {"died of SIGSEGV at 0x12\none log", "died of SIGSEGV at 0x34\nanother", true},
      {"died of SIGSEGV", "died of SIGABRT", false},
    };
  }

  @Test(dataProvider = "crashes")
  public void tellsCrashesApart(String one, String other, boolean same) {
    FailureSignature first = SideResult.undispatched(State.CRASHED, one, null).signature();
    assertThat(first.endsLike(SideResult.undispatched(State.CRASHED, other, null).signature()))
        .isEqualTo(same);
  }

  @Test
  public void aHangOfTheRecompilerIsNotOneOfTheDriver() {
    SideResult onDevice = new SideResult(State.HUNG, "", null, 2, 2, null, false, 0, List.of());
    assertThat(
            SideResult.undispatched(State.HUNG, "", null)
                .signature()
                .endsLike(onDevice.signature()))
        .isFalse();
  }
}
