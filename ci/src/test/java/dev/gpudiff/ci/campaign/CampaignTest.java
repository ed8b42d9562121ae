package dev.gpudiff.ci.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.ci.Tool;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.device.survey.Prober;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.spirv.SpirvTools;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** A campaign counts what it dispatched, goes on where it stopped, and shrinks what it finds. */
public class CampaignTest {
  /** A driver that takes each exclusive OR for an inclusive one. */
  private record Faulty(Device host) implements Device {
    @Override
    public DeviceInfo info() {
      return host.info();
    }

    @Override
    public DeviceProfile profile() {
      return host.profile();
    }

    @Override
    public Ending dispatch(Job job) {
      String text = SpirvTools.disassemble(job.shader().spirv());
      return host.dispatch(
          job.withModule(SpirvTools.assemble(text.replace("OpBitwiseXor", "OpBitwiseOr"))));
    }

    @Override
    public Optional<String> retirement() {
      return Optional.empty();
    }

    @Override
    public void close() {}
  }

  private static String run(Path folder, int expressions, int exitCode) {
    StringWriter out = new StringWriter();
    String[] arguments = {
      folder.toString(), "--device=emulated:radv-32", "--programs=1", "--expressions=" + expressions
    };
    assertThat(Tool.of(new Campaign(new PrintWriter(out, true))).execute(arguments))
        .as("%s", out)
        .isEqualTo(exitCode);
    return out.toString();
  }

  @Test
  public void goesOnPastATornLineAndKeepsItsDifferences() throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "campaign");
    assertThat(run(folder, 20, 0)).contains("21 distinct modules");

    Path list;
    try (Stream<Path> files = Files.walk(folder)) {
      list = files.filter(file -> file.endsWith("expressions.modules")).findFirst().orElseThrow();
    }
    Files.writeString(
        list, Files.readString(list) + "\n20 abc 9 DIFFERENCE planted;\n21 abd 9 RIG");
    assertThat(run(folder, 30, 1)).contains("expressions-20: planted", "31 distinct modules");
    assertThat(Files.readAllLines(list)).filteredOn(line -> line.endsWith(";")).hasSize(30);
  }

  @Test
  public void shrinksAPlantedFaultToAProbeThatShowsIt() throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "campaign");
    try (DeviceSet set =
        Discovery.open(
            List.of(),
            List.of("emulated:radv-32"),
            DeviceOptions.DEFAULTS,
            UserCache.locate(),
            notice -> {})) {
      Device sound = set.devices().get(0);
      Device faulty = new Faulty(sound);
      Source source = new Expressions(Survey.NONE);
      Source.Tried found =
          LongStream.range(0, 50)
              .mapToObj(seed -> source.attempt(faulty, seed, folder.resolve("draft")).get(0))
              .filter(tried -> tried.outcome() == Source.Outcome.DIFFERENCE)
              .findFirst()
              .orElseThrow();

      assertThat(found.account()).contains("BitwiseXor/");
      Quirk draft = Registry.read(folder).quirks().get(0);
      assertThat(draft.probe().module().code().lines()).hasSizeLessThan(20);
      assertThat(new Prober(faulty, Cache.NONE).probe(draft).status())
          .isEqualTo(ProbeResult.Status.PRESENT);
      assertThat(new Prober(sound, Cache.NONE).probe(draft).status())
          .isEqualTo(ProbeResult.Status.STALE);
    }
  }
}
