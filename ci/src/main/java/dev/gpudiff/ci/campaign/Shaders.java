package dev.gpudiff.ci.campaign;

import dev.gpudiff.cases.reference.Outcome;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.importer.glsl.GlslCheck;
import dev.gpudiff.harness.triage.reduce.BorrowedDevice;
import dev.gpudiff.results.Standing;
import java.nio.file.Path;
import java.util.List;

/**
 * Other people's shaders as they are, against the bytes that {@code gpudiff import glsl} recorded.
 * One attempt runs them all. The import has already held RADV's code against those bytes.
 */
record Shaders(Path originals, Path imported) implements Source {
  @Override
  public String name() {
    return "shaders";
  }

  @Override
  public List<Tried> attempt(Device device, long seed, Path evidence) {
    if (!device.info().kind().runsItsDriver()) {
      return List.of();
    }
    DeviceSet borrowed =
        new DeviceSet(
            List.of(new BorrowedDevice(device, device.profile())),
            List.of(),
            DeviceOptions.DEFAULTS);
    return GlslCheck.run(List.of(originals), imported, borrowed).results().stream()
        .map(
            result ->
                result.standing() == Standing.FAILED
                    ? Tried.of(result, Outcome.DIFFERENCE, result.name() + ": " + result.reason())
                    : Tried.of(
                        result, result.wasCompared() ? Outcome.RIGHT : Outcome.UNCHECKED, ""))
        .toList();
  }
}
