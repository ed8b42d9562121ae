package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.selection.CaseSelection;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The reference runs hashcat's hash functions to the digests that Java computes. */
public class HashcatCasesTest {
  @DataProvider
  static Object[] waveSizes() {
    return new Object[] {32, 64};
  }

  @Test(dataProvider = "waveSizes")
  public void theReferenceMatchesMessageDigest(int waveSize) {
    Path out = Path.of("target", "hashcat-wave" + waveSize);
    HashcatCases.write(Path.of(System.getProperty("gpudiff.packages")).getParent(), waveSize, out);
    List<CaseSource> sources = CaseSelection.select(List.of(out.toString()));
    assertThat(sources)
        .extracting(CaseSource::name)
        .containsExactly("md5", "sha1", "sha256", "sha512");
    for (CaseSource source : sources) {
      Case guestCase = source.load();
      byte[] bytes = ((ReferenceResult.Finished) Reference.run(guestCase)).bytes();
      assertThat(guestCase.expectations())
          .singleElement()
          .satisfies(digests -> assertThat(digests.check(bytes)).isEmpty());
    }
  }
}
