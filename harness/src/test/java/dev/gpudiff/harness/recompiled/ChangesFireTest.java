package dev.gpudiff.harness.recompiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Change;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.recompiler.Switches;
import java.util.Arrays;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The built-in suite exercises every switch. */
public class ChangesFireTest {
  private final List<Case> cases =
      CaseSelection.select(List.of("changes/*")).stream().map(CaseSource::load).toList();

  @DataProvider
  Object[] names() {
    return Changes.withRules().stream().map(Change::name).toArray();
  }

  @Test(dataProvider = "names")
  public void aSwitchFiresAndAltersAModule(String name) {
    assertThat(cases)
        .anySatisfy(
            subject -> {
              Recompilation.Compiled on = compile(subject, Switches.defaults().with(name, true));
              Recompilation.Compiled off = compile(subject, Switches.defaults().with(name, false));
              assertThat(on.rewrites()).anyMatch(rewrite -> rewrite.rule().startsWith(name));
              assertThat(off.rewrites()).noneMatch(rewrite -> rewrite.rule().startsWith(name));
              assertThat(Arrays.equals(on.spirv(), off.spirv()))
                  .as("the modules are identical")
                  .isFalse();
            });
  }

  @Test
  public void recompilingIsDeterministic() {
    assertThat(cases)
        .allSatisfy(
            subject ->
                assertThat(compile(subject, Switches.defaults()).spirv())
                    .isEqualTo(compile(subject, Switches.defaults()).spirv()));
  }

  private static Recompilation.Compiled compile(Case subject, Switches switches) {
    DeviceProfile richest = StandardProfiles.ALL.get(StandardProfiles.ALL.size() - 1);
    return (Recompilation.Compiled) new VerifiedSide(switches).recompile(subject, richest);
  }
}
