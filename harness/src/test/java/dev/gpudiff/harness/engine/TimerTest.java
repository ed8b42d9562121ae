package dev.gpudiff.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Estimate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** The order of timing, on a device whose times are known. */
public class TimerTest {
  @Test
  public void interleavesTheSidesAndLetsEitherLead() throws IOException {
    Path file = Files.createTempDirectory(Path.of("target"), "race").resolve("one.case.yaml");
    Files.writeString(file, "memory: {out: {size: 4}}\ncode: s_endpgm");
    Workload workload = Workload.of(CaseSelection.select(List.of(file.toString())));
    ScriptedDevice device =
        new ScriptedDevice(
            workload.items().get(0).load().guest().orElseThrow(), DeviceInfo.Kind.SOFTWARE);
    Sides sides = new Sides(device.side(base -> {}), device.side(head -> {}));
    DeviceSet set = new DeviceSet(List.of(device), List.of(), DeviceOptions.DEFAULTS);
    RunResults judged = new Engine(Setup.of(set)).run(workload, sides);

    Timing timing =
        new Engine(Setup.of(set))
            .time(judged, workload, sides, OptionalInt.of(50))
            .timings()
            .get(0);

    assertThat(
            IntStream.range(0, 50)
                .mapToObj(round -> device.timed.subList(4 * round, 4 * round + 4))
                .distinct())
        .containsExactlyInAnyOrder(List.of(0, 1, 1, 0), List.of(1, 0, 0, 1));
    assertThat(timing.pipeline())
        .isEqualTo(new Estimate(50, 1000, 2000, 2, new Estimate.Interval(2, 2)));
    assertThat(timing.dispatch().rounds()).isZero();
  }
}
