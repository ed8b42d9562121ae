package dev.gpudiff.ci.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.ci.speed.SyntheticCases.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The benchmarks time programs that run. */
public class SyntheticCasesTest {
  @DataProvider
  Object[] kinds() {
    return Work.values();
  }

  @Test(dataProvider = "kinds")
  public void programsEndAndDiffer(Work work) throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "synthetic");
    List<Case> cases =
        CaseSelection.select(List.of(new SyntheticCases(2, work, 400, 128).writeTo(folder)))
            .stream()
            .map(source -> source.load())
            .toList();

    assertThat(cases).map(Reference::run).hasOnlyElementsOfType(ReferenceResult.Finished.class);
    assertThat(cases).map(each -> each.program().code()).hasSize(2).doesNotHaveDuplicates();
  }
}
