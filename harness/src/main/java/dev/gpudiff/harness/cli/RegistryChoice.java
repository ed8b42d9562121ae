package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.DriverNames;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.Recorder;
import dev.gpudiff.harness.quirk.Registry;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The option that chooses the registry of quirks. */
final class RegistryChoice {
  @Option(
      names = "--registry",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "Use this folder's quirk files in place of the built-in registry.")
  private @Nullable Path folder;

  Registry read() {
    Registry registry = folder == null ? Registry.builtIn() : Registry.read(folder);
    for (Quirk quirk : registry.quirks()) {
      for (String driver : quirk.drivers()) {
        if (!DriverNames.ALL.contains(driver) && !driver.matches("driver-\\d+")) {
          throw new InputException(
              "%s%s: there is no driver '%s'; give one of %s"
                  .formatted(
                      quirk.name(), Registry.SUFFIX, driver, String.join(", ", DriverNames.ALL)));
        }
      }
    }
    return registry;
  }

  Recorder recorder() {
    return new Recorder(
        Optional.ofNullable(folder)
            .or(Registry::sourceFolder)
            .orElseThrow(
                () ->
                    new InputException(
                        "this build is outside a checkout, so its registry cannot be changed; give"
                            + " --registry DIR, or take the files of 'quirks probe --out DIR' to"
                            + " 'quirks record' in a checkout")));
  }
}
