package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.format.CaseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.testng.annotations.Test;

/** The page of instructions says what the code does. */
public class InstructionPageTest {
  private static final String STORES_SEVEN =
      """
      memory:
        out: {size: 4}
      user-data:
        - {buffer: out}
      code: |
        v_mov_b32 v1, 7
        s_branch store
        v_not_b32 v1, v1
        store:
        buffer_store_dword v1, off, s[0:3], 0
        s_endpgm
      """;

  /** Finding what is checked takes all of piglit, so that column is taken from the page. */
  @Test
  public void pageIsCurrent() throws IOException {
    String page = Files.readString(Path.of("..", "docs", "instructions.md"));
    Set<String> checked =
        page.lines()
            .filter(row -> row.endsWith("| yes |"))
            .map(row -> row.split("`", -1)[1])
            .collect(Collectors.toSet());

    assertThat(page)
        .as("run ci/make instructions")
        .isEqualToNormalizingNewlines(InstructionPage.text(checked));
  }

  @Test
  public void metExpectationChecksWhatRan() {
    assertThat(checkedBy("expect: {out: {u32: [7]}}"))
        .containsExactly("v_mov_b32", "s_branch", "buffer_store_dword", "s_endpgm");
  }

  @Test
  public void missedOrAbsentExpectationChecksNothing() {
    assertThat(checkedBy("expect: {out: {u32: [8]}}")).isEmpty();
    assertThat(checkedBy("")).isEmpty();
  }

  private static List<String> checkedBy(String expectation) {
    return InstructionPage.checkedBy(CaseFiles.parse("seven", STORES_SEVEN + expectation)).toList();
  }
}
