package dev.gpudiff.harness.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Labels;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists devices. */
@Command(name = "devices", description = "List the devices, with what they were measured to do.")
final class DevicesCommand extends ListCommand {
  private record Entry(
      @JsonUnwrapped DeviceInfo info,
      int subgroupSize,
      int maxInvocations,
      int maxSharedBytes,
      List<String> features) {}

  @Mixin private DeviceChoice choice = new DeviceChoice();

  @Override
  public Integer call() {
    try (DeviceSet set = choice.open(DeviceOptions.DEFAULTS, this::notice)) {
      list(
          set.devices().stream().map(DevicesCommand::entry).toList(),
          List.of("id", "kind", "version", "subgroup", "name", "features"),
          entry ->
              List.of(
                  entry.info().id(),
                  entry.info().kind(),
                  entry.info().driverVersion(),
                  entry.subgroupSize(),
                  entry.info().name(),
                  String.join(" ", entry.features())));
      set.problems().forEach(problem -> notice("gpudiff: " + problem));
      return set.problems().isEmpty() ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
    }
  }

  private static Entry entry(Device device) {
    DeviceProfile profile = device.profile();
    return new Entry(
        device.info(),
        profile.subgroupSize(),
        profile.maxInvocations(),
        profile.maxSharedBytes(),
        profile.features().stream().sorted().map(Labels::of).toList());
  }
}
