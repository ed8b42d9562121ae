package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Tally;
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
    startGroup("testsuites", "gpudiff", run.results());
    for (DeviceInfo device : run.devices()) {
      List<CaseResult> results = run.on(device);
      startGroup("testsuite", device.id(), results);
      for (CaseResult result : results) {
        testCase(result);
      }
      xml.writeCharacters("\n");
      xml.writeEndElement();
    }
    xml.writeEndDocument();
    xml.flush();
  }

  private void startGroup(String element, String name, List<CaseResult> results)
      throws XMLStreamException {
    Tally tally = Tally.of(results);
    start(element, name, results.stream().mapToDouble(CaseResult::seconds).sum());
    attribute("tests", results.size());
    attribute("failures", tally.failed());
    attribute("errors", 0);
    attribute("skipped", tally.skipped());
  }

  private void testCase(CaseResult result) throws XMLStreamException {
    start("testcase", result.name(), result.seconds());
    attribute("classname", result.device());
    if (result.standing() != Standing.PASSED) {
      boolean failed = result.standing() == Standing.FAILED;
      xml.writeStartElement(failed ? "failure" : "skipped");
      attribute("message", result.verdict() + ": " + result.reason());
      if (failed) {
        attribute("type", result.verdict());
        xml.writeCharacters(PlainText.of(String.join("\n", Findings.of(result))));
      }
      xml.writeEndElement();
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
