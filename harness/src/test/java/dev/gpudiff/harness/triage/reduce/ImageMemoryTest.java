package dev.gpudiff.harness.triage.reduce;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.judge.Oracle;
import org.testng.annotations.Test;

/** An image stays whole, and its descriptor follows it, when the memory around it shrinks. */
public class ImageMemoryTest {
  @Test
  public void imageSurvivesTrimming() {
    String item = "{image: tex, format: R8_UINT, size: [4, 2, 2], type: 2d-array, base-layer: 1}";
    Case guest =
        CaseFiles.parse(
            "test",
            """
            workgroup: [1, 1, 1]
            memory: {unused: {size: 4096}, tex: {size: 64, random: 1}}
            user-data: [%s]
            code: |
              image_store v0, [v0, v0, v0], s[0:7] dmask:1 dim:2D_ARRAY
              s_endpgm
            """
                .formatted(item));
    Oracle oracle = new Oracle(guest, Reference.run(guest));
    String text =
        MemoryPasses.trimmed(Sketch.formsOf(oracle).get(0), oracle, block -> true)
            .writeTo(new CaseText(""))
            .toString();
    Case trimmed = CaseFiles.parse("trimmed", text);

    assertThat(text).contains(item).doesNotContain("unused");
    assertThat(trimmed.memory().regions())
        .filteredOn(region -> region.name().equals("tex"))
        .singleElement()
        .extracting(Region::size)
        .isEqualTo(16);
    assertThat(((ReferenceResult.Finished) Reference.run(trimmed)).writtenBytes()).isEqualTo(1);
  }
}
