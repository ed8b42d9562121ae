package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Tally;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes {@code junit.xml}: a test suite per device, and a test case per case. */
public final class JunitXml {
  private final XMLStreamWriter xml;

  private JunitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  /** Replaces a file with a run's results. */
  public static void write(RunResults run, Path file) throws IOException {
    AtomicFile.write(
        file,
        out -> {
          try {
            new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8"))
                .document(run);
          } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
          }
        });
  }

  private void document(RunResults run) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    startGroup("testsuites", "gpudiff", run.results(), run.tally());
    for (DeviceInfo device : run.devices()) {
      List<CaseResult> results = run.on(device);
      startGroup("testsuite", device.id(), results, Tally.of(results, run.unlistedOn(device)));
      for (CaseResult result : results) {
        testCase(result);
      }
      for (Merged.Count count : run.unlistedOn(device)) {
        unlisted(device, count);
      }
      xml.writeCharacters("\n");
      xml.writeEndElement();
    }
    xml.writeEndDocument();
    xml.flush();
  }

  private void startGroup(String element, String name, List<CaseResult> results, Tally tally)
      throws XMLStreamException {
    start(element, name, results.stream().mapToDouble(CaseResult::seconds).sum());
    attribute("tests", tally.passed() + tally.failed() + tally.skipped());
    attribute("failures", tally.failed());
    attribute("errors", 0);
    attribute("skipped", tally.skipped());
  }

  private void testCase(CaseResult result) throws XMLStreamException {
    start("testcase", result.name(), result.seconds());
    attribute("classname", result.device());
    if (result.standing() != Standing.PASSED) {
      outcome(result.verdict(), result.standing(), result.reason(), Findings.of(result));
    }
    xml.writeEndElement();
  }

  /** One test case stands for them all, so that a viewer that counts elements sees a failure. */
  private void unlisted(DeviceInfo device, Merged.Count count) throws XMLStreamException {
    start("testcase", count.toString(), 0);
    attribute("classname", device.id());
    if (count.standing() != Standing.PASSED) {
      outcome(count.verdict(), count.standing(), "the comment does not name them", List.of());
    }
    xml.writeEndElement();
  }

  private void outcome(Verdict verdict, Standing standing, String reason, List<String> findings)
      throws XMLStreamException {
    boolean failed = standing == Standing.FAILED;
    xml.writeStartElement(failed ? "failure" : "skipped");
    attribute("message", verdict + ": " + reason);
    if (failed) {
      attribute("type", verdict);
      xml.writeCharacters(PlainText.of(String.join("\n", findings)));
    }
    xml.writeEndElement();
  }

  private void start(String element, String name, double seconds) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    attribute("name", name);
    attribute("time", String.format(Locale.ROOT, "%.3f", seconds));
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, PlainText.of(value.toString()));
  }
}
