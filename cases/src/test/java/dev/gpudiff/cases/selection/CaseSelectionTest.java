package dev.gpudiff.cases.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.Workspace;
import dev.gpudiff.cases.format.CaseSource;
import java.util.Arrays;
import java.util.List;
import org.testng.annotations.Test;

/** Which cases a command line names, and what they are called. */
public class CaseSelectionTest {
  private static final String CASE = "code: s_endpgm";

  private static List<CaseSource> select(Object... arguments) {
    return CaseSelection.select(Arrays.stream(arguments).map(Object::toString).toList());
  }

  @Test
  public void namesCasesByTheirPathsAndReadsThemOnlyWhenAsked() {
    Workspace work = Workspace.create();
    work.write("b/deep/two.case.yaml", "not: a case");
    work.write("notes.yaml", CASE);
    List<CaseSource> found = select(work.folder(), work.write("a.case.yaml", CASE));
    assertThat(found).extracting(CaseSource::name).containsExactly("a", "b/deep/two");
    assertThat(found.get(0).load().name()).isEqualTo("a");
    assertThatThrownBy(found.get(1)::load).hasMessageContaining("two.case.yaml:1: unknown key");
  }

  @Test
  public void matchesBuiltInNames() {
    assertThat(select("lanes/dpp-wave??", "*/irreducible"))
        .extracting(CaseSource::name)
        .containsExactly("control/irreducible", "lanes/dpp-wave32", "lanes/dpp-wave64");
    assertThat(select("memory/")).isEqualTo(select("memory/*")).hasSizeGreaterThan(20);
  }

  @Test
  public void refusesWhatMatchesNothing() {
    assertThatThrownBy(() -> select("control/irreducable"))
        .hasMessageContaining("did you mean 'control/irreducible'?");
    assertThatThrownBy(() -> select("")).hasMessageContaining("matches no built-in case");
    assertThatThrownBy(() -> select(Workspace.create().folder()))
        .hasMessageContaining("no case below");
  }

  @Test
  public void refusesTwoCasesOfOneName() {
    Workspace work = Workspace.create();
    assertThatThrownBy(
            () -> select(work.write("x/a.case.yaml", CASE), work.write("y/a.case.yaml", CASE)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("two cases are named 'a'");
  }
}
