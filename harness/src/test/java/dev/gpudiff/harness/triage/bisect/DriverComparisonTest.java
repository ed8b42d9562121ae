package dev.gpudiff.harness.triage.bisect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.harness.triage.bisect.DriverComparison.Aspect;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.SideResult;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/**
 * Histories of driver builds, each written as its output: a letter for a byte, a question mark for
 * a random one, "crash" for a crash, and "absent" for a build that does not start.
 */
public class DriverComparisonTest {
  private record Written(String output) implements Device {
    @Override
    public DeviceInfo info() {
      return DeviceInfo.NO_DEVICE;
    }

    @Override
    public DeviceProfile profile() {
      return StandardProfiles.ALL.get(0);
    }

    @Override
    public Ending dispatch(Job job) {
      return new Ending.Refused("it only holds an output");
    }

    @Override
    public Optional<String> retirement() {
      return Optional.empty();
    }

    @Override
    public void close() {}
  }

  private record Reader(Random random) implements Experiment {
    @Override
    public Observation on(Device device) {
      String output = ((Written) device).output();
      byte[] bytes = output.getBytes(StandardCharsets.US_ASCII);
      for (int index = 0; index < bytes.length; index++) {
        bytes[index] = bytes[index] == '?' ? (byte) (0x80 | random.nextInt()) : bytes[index];
      }
      return output.equals("crash")
          ? Observation.of(SideResult.undispatched(SideResult.State.CRASHED, "", null))
          : Observation.of(new Output(bytes, 0));
    }

    @Override
    public BitSet chanceBytes() {
      return new BitSet();
    }

    @Override
    public List<String> contrast(BitSet bytes, Output earlier, Output later) {
      return List.of(bytes.toString());
    }
  }

  @DataProvider
  Object[][] histories() {
    Optional<Aspect> any = Optional.empty();
    return new Object[][] {
      {"aa aa aa ba ba", any, "3"},
      {"aa aa crash aa ba", any, "4"},
      {"aa aa crash ba ba", any, "2 3"},
      {"absent crash aa ba ba absent", any, "3"},
      {"aa ba ba crash crash", any, "3"},
      {"aa ba ba crash crash", Optional.of(Aspect.OUTPUT), "1"},
      {"crash crash aa aa", Optional.of(Aspect.CRASH), "2"},
      {"aa ca ca ba", any, "1"},
      {"aa aa ax ba ba", any, "3"},
      {"aa aa bx ba ba", any, "2"},
      {"aa aa xx ba ba", any, "2 3"},
      {"a? a? a? b? b?", any, "3"},
      {"aa aa a? ?a ?a", any, "2"},
      {"a? a?", any, ""},
    };
  }

  @Test(dataProvider = "histories")
  public void findsTheSuspects(String history, Optional<Aspect> aspect, String suspects) {
    List<String> outputs = List.of(history.split(" "));
    List<String> names = IntStream.range(0, outputs.size()).mapToObj(String::valueOf).toList();
    try (DriverBuilds builds =
        new DriverBuilds(names, name -> open(outputs.get(Integer.parseInt(name))))) {
      DriverComparison comparison =
          new DriverComparison(builds, new Reader(new Random(1)), aspect, 1);
      Finding.Answer<String> answer = Search.over(names, comparison::read).answer();
      assertThat(answer instanceof Finding.Starts<String> starts ? starts.suspects() : List.of(""))
          .containsExactly(suspects.split(" "));
    }
  }

  private static DeviceSet open(String output) {
    List<Device> devices = output.equals("absent") ? List.of() : List.of(new Written(output));
    return new DeviceSet(devices, List.of(), DeviceOptions.DEFAULTS);
  }
}
