package dev.gpudiff.cases.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The suite and the reference were made apart, and must agree. */
public class BuiltInSuiteTest {
  private static final Set<Format> MEMORY =
      EnumSet.of(
          Format.SMEM,
          Format.DS,
          Format.MIMG,
          Format.MUBUF,
          Format.MTBUF,
          Format.FLAT,
          Format.GLOBAL,
          Format.SCRATCH);

  private static Stream<Case> cases() {
    SortedMap<String, String> texts = BuiltInSuite.written(name -> true);
    texts.putAll(MemoryCases.all());
    texts.putAll(ImageCases.all());
    texts.putAll(FieldCases.all());
    texts.putAll(KnownBitsCases.all());
    return texts.entrySet().stream()
        .map(entry -> CaseFiles.parse(entry.getKey(), entry.getValue()));
  }

  @DataProvider
  static Object[][] casesWithExpectations() {
    return cases()
        .filter(each -> !each.expectations().isEmpty())
        .map(each -> new Object[] {each.name(), each})
        .toArray(Object[][]::new);
  }

  @Test(dataProvider = "casesWithExpectations")
  public void theReferenceGivesWhatIsExpected(String name, Case guestCase) {
    ReferenceResult.Finished result = Runs.assertMeetsExpectations(guestCase);
    assertThat(guestCase.about()).isNotEmpty();
    assertThat(result.earlyRead().map(ReferenceResult.EarlyRead::note)).as(name).isEmpty();
    if (name.startsWith("game/")) {
      // Compiled shaders divide and take roots, but must not race or read what they never wrote.
      assertThat(IntStream.range(0, result.bytes().length).mapToObj(result::openness))
          .allMatch(
              open -> open.isEmpty() || open.get().reason() == ReferenceResult.Reason.APPROXIMATE);
    } else {
      assertThat(result.openBytes() != 0)
          .isEqualTo(
              name.matches(
                  ".*(clocks|never-written|nan-and-zero|disputed|every-format|approximation-bounds|images/(filtered|measured)).*"));
    }
    assertThat(result.faults() != 0).isEqualTo(name.contains("unmapped"));
  }

  @DataProvider
  static Object[][] casesOfParts() {
    return cases()
        .filter(each -> !each.parts().isEmpty())
        .map(each -> new Object[] {each.name(), each})
        .toArray(Object[][]::new);
  }

  @Test(dataProvider = "casesOfParts")
  public void eachPartRunsAlone(String name, Case guestCase) {
    byte[] output = Runs.finish(guestCase).bytes();
    guestCase.parts().forEach(part -> Runs.assertIndependent(guestCase, output, List.of(part)));
  }

  @Test
  public void everySupportedMemoryOpcodeRunsInSomeCase() {
    Set<Opcode> run = new HashSet<>();
    cases()
        .forEach(
            each ->
                Runs.finish(each).executed().forEach(instruction -> run.add(instruction.opcode())));
    assertThat(Opcodes.all())
        .filteredOn(opcode -> MEMORY.contains(opcode.format()) && Reference.supports(opcode))
        .isSubsetOf(run);
  }
}
