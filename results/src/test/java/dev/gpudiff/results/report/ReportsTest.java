package dev.gpudiff.results.report;

import static dev.gpudiff.results.Samples.result;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.Platform;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Samples;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The result files and the terminal's text. */
public class ReportsTest {
  private static final String AWKWARD_NAME = "é <b>&\"\u001b[2J";
  private static final RunResults RUN =
      Samples.run(
          result(AWKWARD_NAME, Verdict.REGRESSION, true),
          result("fine", Verdict.SAME, false),
          result("left", Verdict.UNSUPPORTED, false));

  private Path folder;

  @BeforeMethod
  void makeFolder() throws IOException {
    folder = Files.createTempDirectory(Path.of("target"), "reports");
  }

  @Test
  public void resultsComeBackAsTheyWereWritten() throws IOException {
    Path file = folder.resolve("results.json");
    ResultsJson.write(RUN, file);
    assertThat(ResultsJson.read(file)).isEqualTo(RUN);
    assertThat(file).content().contains("\"verdict\" : \"regression\"", "\"openShare\" : 0.25");
  }

  @Test
  public void aFileWithoutTheOptionalFieldsIsRead() throws IOException {
    ObjectNode tree = (ObjectNode) new JsonMapper().readTree(ResultsJson.toJson(RUN));
    tree.remove(List.of("platform", "changedFiles", "notes", "invocation"));
    RunResults read =
        ResultsJson.read(Files.writeString(folder.resolve("old.json"), tree.toString()));
    assertThat(read.results()).isEqualTo(RUN.results());
    assertThat(read.platform()).isEqualTo(Platform.UNKNOWN);
    assertThat(read.changedFiles()).isEqualTo(ChangedFiles.NONE);
    assertThat(read.notes()).isEmpty();
  }

  @DataProvider
  Object[][] strangers() {
    return new Object[][] {
      {"", "no format number"},
      {"{\"format\": 1", "not a result file"},
      {"{\"format\": 1}", "not a result file"},
      {"{\"format\": 99}", "has format 99"},
    };
  }

  @Test(dataProvider = "strangers")
  public void refusesWhatIsNoResultFile(String text, String complaint) throws IOException {
    Path file = Files.writeString(folder.resolve("other.json"), text);
    assertThatIOException()
        .isThrownBy(() -> ResultsJson.read(file))
        .withMessageContainingAll("other.json", complaint);
  }

  @Test
  public void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("results.json"), "old");
    AtomicFile.Content diskFull =
        out -> {
          out.write(new byte[1 << 16]);
          throw new IOException("disk full");
        };
    assertThatIOException().isThrownBy(() -> AtomicFile.write(file, diskFull));
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("results.json");
  }

  @Test
  public void junitHasATestCaseForEachResultAndKeepsNamesAsText() throws Exception {
    Path file = folder.resolve("junit.xml");
    JunitXml.write(RUN, file);
    Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
    assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(3);
    assertThat(xml.getElementsByTagName("skipped").getLength()).isEqualTo(1);
    Element failed = (Element) xml.getElementsByTagName("failure").item(0).getParentNode();
    assertThat(failed.getAttribute("name")).isEqualTo("é <b>&\"?[2J");
    assertThat(failed.getTextContent()).contains("0xfffe0001");
  }

  @Test
  public void theTerminalNamesTheBytesAndEndsWithTheTally() {
    assertThat(TerminalReport.lines(RUN, Gate.LENIENT.decide(RUN)))
        .containsSequence(
            "  out+0x14: wanted 0x00000001 (reference), actual 0xfffe0001",
            "      stored by  0x0018: global_store_dword v1, v3, s[0:1]  (workgroup 1,0,0, wave 0, lane 5)",
            "      value from 0x0010: v_mul_lo_u16 v3, v2, v2",
            "      rests on   the plain opcodes: from the ISA's text",
            "  out-0x4 (guard bytes): wanted 0x00000000 (reference), actual 0x00000007")
        .contains(
            "Failed. Compared 2 of 3 results. SPIR-V differed between the sides in 1 of 3 cases.")
        .noneMatch(line -> line.contains("WARNING") || line.contains("\u001b"))
        .endsWith("1 passed, 1 failed, 1 skipped");
  }

  @Test
  public void theTerminalWarnsWhenNoModuleDiffered() {
    RunResults idle = Samples.run(result("fine", Verdict.SAME, false));
    assertThat(TerminalReport.lines(idle, Gate.LENIENT.decide(idle)))
        .anyMatch(line -> line.startsWith("WARNING"));
  }
}
