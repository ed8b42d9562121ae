package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.host.UserCache;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that choose cases and devices. */
final class Ground {
  @Parameters(paramLabel = "PATH-or-GLOB", description = "The cases (default: the built-in suite).")
  private List<String> cases = new ArrayList<>();

  @Option(names = "--driver", paramLabel = "MANIFEST", description = "As for gpudiff run.")
  private List<Path> manifests = new ArrayList<>();

  @Option(names = "--device", paramLabel = "GLOB", description = "As for gpudiff run.")
  private List<String> globs = new ArrayList<>();

  @Option(names = "--timeout", paramLabel = "SECONDS", description = "As for gpudiff run.")
  private long timeout = DeviceOptions.DEFAULTS.timeout().toSeconds();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  List<CaseSource> cases() {
    return CaseSelection.select(cases);
  }

  /** Opens the devices, and names them. */
  DeviceSet open(PrintWriter out) {
    DeviceOptions options = DeviceOptions.DEFAULTS.withTimeout(Duration.ofSeconds(timeout));
    DeviceSet set = Discovery.open(manifests, globs, options, UserCache.locate(), out::println);
    set.devices().stream()
        .map(Device::info)
        .forEach(info -> out.println("device " + info.id() + " " + info.driverVersion()));
    return set;
  }
}
