package dev.gpudiff.harness.quirk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult.Ending;
import dev.gpudiff.results.ProbeResult.Reading;
import dev.gpudiff.results.ProbeResult.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Quirk files are read strictly, judged by version, and changed only under {@code measured}. */
public class RegistryTest {
  private static final Path SOURCES = Path.of("src/main/resources/quirks");
  private static final String FILE =
      """
      format: 1
      # A comment that must survive.
      about: A copy gives one more.
      kind: driver-bug
      affects:
        - {driver: radv, from: 25.9, to: 25.10}
      probe:
        input: [1]
        right: [1]
        wrong: [2]
        code: |
          %out0 = OpCopyObject %uint %in0
      """;
  private static final Quirk QUIRK = QuirkReader.read("copy", "copy.quirk.yaml", FILE);

  private static DeviceInfo device(DeviceInfo.Kind kind, String driver, String version) {
    return new DeviceInfo(driver, "", kind, driver, version, "", "", 0, 0, "");
  }

  private static ProbeFile seen(DeviceInfo.Kind kind, String version, int output) {
    DeviceInfo device = device(kind, "radv", version);
    Reading reading =
        new Reading(QUIRK.probe().identity(), Ending.COMPLETED, Probe.hex(List.of(output)), "");
    return new ProbeFile(ProbeFile.FORMAT, device, List.of(QUIRK.judge(device, reading)));
  }

  private static Path registry(String text) throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "a registry ");
    Files.writeString(folder.resolve("copy.quirk.yaml"), text);
    return folder;
  }

  @DataProvider
  Object[][] versions() {
    return new Object[][] {
      {"radv", "25.9", "25.10", "25.10.3", true},
      {"radv", "25.9", "25.10", "25.2.0", false},
      {"radv", "", "22.3.6", "22.3.7", false},
      {"nvidia", "580", "610", "610.62", true},
      {"nvidia", "590.48.01", "610.62", "590.48", false},
      {"nvidia", "590.48.01", "", "590.100.02", true},
      {"intel-windows", "31.0.101.4032", "32.0.101.6078", "101.5186", true},
      {"intel-windows", "31.0.101.4032", "32.0.101.6078", "100.9466", false},
      {"amd-proprietary", "32.0.13058.8001", "32.0.21045.5002", "2.0.353", null},
      {"amd-proprietary", "2.0.300", "", "2.0.353", true},
      {"amd-proprietary", "2.0.300", "", "25.10.2", null},
      {"amd-proprietary", "32.0.13058.8001", "", "25.10.2", null},
      {"amd-proprietary", "25.9.1", "25.10", "25.10.2", true},
    };
  }

  @Test(dataProvider = "versions")
  public void versionsCompareInTheirVendorsScheme(
      String driver, String from, String to, String version, @Nullable Boolean inside) {
    assertThat(
            new DriverRange(driver, from, to).holds(device(DeviceInfo.Kind.REAL, driver, version)))
        .isEqualTo(Optional.ofNullable(inside));
  }

  @DataProvider
  Object[][] readings() {
    return new Object[][] {
      {"25.10.1", 2, Status.PRESENT},
      {"25.10.1", 1, Status.STALE},
      {"26.0.0", 2, Status.NEW},
      {"26.0.0", 1, Status.ABSENT},
      {"25.10.1", 3, Status.OTHER},
    };
  }

  @Test(dataProvider = "readings")
  public void aReadingIsSetAgainstTheRange(String version, int output, Status status) {
    assertThat(seen(DeviceInfo.Kind.REAL, version, output).probes().get(0).status())
        .isEqualTo(status);
  }

  @DataProvider
  Object[][] faults() {
    return new Object[][] {
      {"format: 1", "format: 2", ":1: 'format' must be one of 1, not '2'"},
      {"kind: driver-bug", "kinds: driver-bug", ":4: unknown key 'kinds'"},
      {"kind: driver-bug", "", "a quirk needs the key 'kind'"},
      {"kind: driver-bug", "kind: allowed\nmodel: guess", ":5: 'model' must be one of"},
      {"25.9", "25.11", ":6: 25.11 is later than 25.10"},
      {"25.9", "latest", "'from' must be numbers with dots between, not 'latest'"},
      {"wrong: [2]", "wrong: [1]", ":10: give as many dwords"},
      {"input: [1]", "input: [0x123456789]", "an item of 'input' must be an integer"},
      {"%in0", "%in1", ":11: not valid SPIR-V"},
      {"right: [1]", "right: [1", ":10: "},
    };
  }

  @Test(dataProvider = "faults")
  public void aMalformedFileIsRefusedWithItsLine(String good, String bad, String message) {
    assertThatThrownBy(() -> QuirkReader.read("copy", "copy.quirk.yaml", FILE.replace(good, bad)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("copy.quirk.yaml:")
        .hasMessageContaining(message);
  }

  @Test
  public void tagsAndTabsOpenAsTheyWereWritten() {
    String text = FILE.replace("25.10", "!!str 25.10").replace("%uint %in0", "%uint\t%in0");
    Quirk quirk = QuirkReader.read("copy", "copy.quirk.yaml", text);
    assertThat(quirk.affects()).isEqualTo(QUIRK.affects());
    assertThat(quirk.probe().module().code()).contains("%uint\t%in0");
  }

  @Test
  public void aFileAsWindowsSavesItIsReadAndRecordedInto() throws IOException {
    Path folder = registry(FILE);
    Path file = folder.resolve("copy.Quirk.yml");
    Files.writeString(file, "\ufeff" + FILE.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
    assertThatThrownBy(() -> Registry.read(folder))
        .hasMessageContaining("two files are named 'copy'");
    Files.delete(folder.resolve("copy.quirk.yaml"));
    assertThat(Registry.read(folder).quirks()).containsExactly(QUIRK);
    new Recorder(folder).record(seen(DeviceInfo.Kind.REAL, "26.0.0", 2));
    assertThat(file).content().startsWith(FILE + "measured:");
  }

  @Test
  public void recordedNewsIsNewsNoMore() throws IOException {
    Path folder = registry(FILE);
    ProbeFile fresh = seen(DeviceInfo.Kind.REAL, "26.0.0", 2);
    ProbeFile gone = seen(DeviceInfo.Kind.REAL, "25.10.1", 1);
    Stream.of(fresh, gone, fresh).forEach(new Recorder(folder)::record);

    Quirk recorded = Registry.read(folder).quirks().get(0);
    assertThat(Stream.of(fresh, gone))
        .map(file -> recorded.judge(file.device(), file.probes().get(0).reading()).status())
        .containsExactly(Status.PRESENT, Status.ABSENT);
    assertThat(recorded.measured()).hasSize(2);
    assertThat(recorded.evidence()).isEqualTo("measured");
    assertThat(folder.resolve("copy.quirk.yaml")).content().startsWith(FILE);
  }

  @Test
  public void neitherASimulationNorAnotherProbesResultIsRecorded() throws IOException {
    String edited = FILE.replace("input: [1]", "input: [5]");
    Path folder = registry(edited);
    Recorder recorder = new Recorder(folder);
    assertThatThrownBy(() -> recorder.record(seen(DeviceInfo.Kind.SIMULATED, "26.0.0", 2)))
        .hasMessageContaining("is simulated");
    assertThat(recorder.record(seen(DeviceInfo.Kind.REAL, "26.0.0", 2)))
        .contains("Left out copy: the registry no longer has that probe.");
    assertThat(folder.resolve("copy.quirk.yaml")).hasContent(edited);
  }

  @Test
  public void everyQuirkHasEvidenceThatBearsItOut() {
    assertThat(Registry.read(Registry.sourceFolder().orElseThrow())).isEqualTo(Registry.builtIn());
    for (Quirk quirk : Registry.builtIn().quirks()) {
      assertThat(quirk.evidence().equals("measured") || !quirk.reported().isEmpty())
          .as("%s is measured or reported", quirk.name())
          .isTrue();
      for (Quirk.Measurement measurement : quirk.measured()) {
        ProbeFile file = ProbeFile.read(SOURCES.resolve(measurement.file()));
        assertThat(measurement.isOf(file.device())).as(measurement.file()).isTrue();
        assertThat(file.probes())
            .as("%s in %s; if its probe changed, record it again", quirk.name(), measurement.file())
            .filteredOn(result -> result.reading().probe().equals(quirk.probe().identity()))
            .extracting(result -> quirk.probe().judge(result.reading()))
            .containsExactly(measurement.present() ? Status.PRESENT : Status.ABSENT);
      }
    }
  }
}
