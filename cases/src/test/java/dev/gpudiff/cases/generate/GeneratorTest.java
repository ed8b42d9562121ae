package dev.gpudiff.cases.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Digest;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.sweep.Families;
import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Opcode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** Generated programs are varied, determined and alive, and a seed always gives the same ones. */
public class GeneratorTest {
  private final List<CaseSource.Text> sample =
      IntStream.range(0, 60)
          .mapToObj(new Generator(1, Generator.DEFAULT_LENGTH)::generate)
          .toList();

  @Test
  public void aSeedGivesTheSameProgramsOnEveryMachine() {
    Digest digest = new Digest();
    sample.forEach(source -> digest.add(source.text().getBytes(StandardCharsets.UTF_8)));
    assertThat(digest.hex()).startsWith("31bab9d7701ea7be");
    assertThat(new Generator(2, Generator.DEFAULT_LENGTH).generate(0).text())
        .isNotIn(sample.stream().map(CaseSource.Text::text).toList());
  }

  @Test
  public void programsEndWithEveryByteDetermined() {
    List<Case> cases = sample.stream().map(CaseSource::load).toList();
    assertThat(cases)
        .allSatisfy(
            subject -> {
              assertThat(run(subject).openBytes()).isZero();
              assertThat(run(subject).writtenBytes()).isPositive();
            })
        .anyMatch(subject -> subject.program().waveSize() == 32)
        .anyMatch(subject -> subject.program().waveSize() == 64)
        .anyMatch(subject -> subject.program().wavesPerGroup() > 1)
        .anyMatch(subject -> subject.program().workgroup().volume() % 32 != 0)
        .anyMatch(subject -> subject.program().ldsBytes() > 0);
    assertThat(sample).anyMatch(source -> source.text().contains("image_"));
  }

  @Test
  public void everySupportedAluOpcodeIsWritten() {
    StringBuilder text = new StringBuilder();
    for (Shape shape :
        List.of(
            new Shape(Arch.GFX1030, 32, 32, 1, 2, "", true),
            new Shape(Arch.GFX1013, 64, 64, 1, 2, "", false))) {
      Draft draft = new Draft(new Dice(shape.wave()), shape, Set.of());
      // Each composer writes only a few approximations.
      for (int part = 0; part < 1000; part++) {
        new Composer(draft, List.of(Theme.values())).write(30, Scope.OUTERMOST);
      }
      text.append(draft.yaml("Long."));
    }
    Set<String> words = new HashSet<>(List.of(text.toString().split("(_sdwa)?[\\s:]+", -1)));
    assertThat(new Families().of(Family.values()))
        .map(Opcode::mnemonic)
        .filteredOn(mnemonic -> !words.contains(mnemonic))
        .isEmpty();
    assertThat(Set.of("v_mad_f32", "dpp8", "row_shr", "dst_sel", "op_sel", "clamp", "s_barrier"))
        .allMatch(words::contains);
  }

  /** Takes out one vector instruction of the work at a time, and looks at the output. */
  @Test
  public void theOutputDependsOnTheWork() {
    int tried = 0;
    int noticed = 0;
    for (CaseSource.Text source : sample.subList(0, 15)) {
      byte[] whole = run(source.load()).bytes();
      List<String> lines = source.text().lines().toList();
      for (int index = lines.indexOf("  v_mov_b32 v13, 0") + 1; index < lines.size(); index++) {
        if (lines.get(index).matches("  v_(?!mov_b32|cmpx|cmp_lt_i32).*")) {
          tried++;
          noticed += changesOutput(lines, index, whole) ? 1 : 0;
        }
      }
    }
    assertThat(100 * noticed / tried).isGreaterThanOrEqualTo(90);
  }

  private static boolean changesOutput(List<String> lines, int index, byte[] whole) {
    List<String> rest = new ArrayList<>(lines);
    int size = CaseFiles.parse("whole", String.join("\n", lines)).program().code().words().length;
    rest.remove(index);
    int lost =
        size - CaseFiles.parse("rest", String.join("\n", rest)).program().code().words().length;
    rest.addAll(index, Collections.nCopies(lost, "  s_nop 0"));
    Case subject = CaseFiles.parse("rest", String.join("\n", rest));
    Region out =
        subject.memory().regions().stream()
            .filter(region -> region.name().equals("out"))
            .findAny()
            .orElseThrow();
    int from = subject.memory().indexOf(out.address());
    int to = from + out.size();
    return !(Reference.run(subject, 20_000) instanceof ReferenceResult.Finished finished
        && Arrays.equals(finished.bytes(), from, to, whole, from, to));
  }

  private static ReferenceResult.Finished run(Case subject) {
    return (ReferenceResult.Finished) Reference.run(subject);
  }
}
