package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.quirk.DriverRange;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.results.ExitCode;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists the registry, and is the parent of the commands that check it. */
@Command(
    name = "quirks",
    description = "List what drivers are known to do differently.",
    subcommands = {
      QuirksProbeCommand.class,
      QuirksRecordCommand.class,
      QuirksDiscoverCommand.class,
      QuirksExportCommand.class
    })
final class QuirksCommand extends ListCommand {
  private record Entry(
      String name,
      Quirk.Kind kind,
      String evidence,
      String about,
      List<DriverRange> affects,
      List<String> reported,
      List<Quirk.Measurement> measured,
      Quirk.@Nullable Workaround workaround,
      @Nullable String model,
      boolean hazardous) {}

  @Mixin private RegistryChoice registry = new RegistryChoice();

  /** Returns the choice that its subcommands share, given before their name or after. */
  RegistryChoice registry() {
    return registry;
  }

  /** Returns the quirks with some names; with none, all. */
  List<Quirk> chosen(List<String> names) {
    Registry registry = registry().read();
    for (String name : names) {
      if (registry.find(name).isEmpty()) {
        throw new InputException("there is no quirk '" + name + "'; 'gpudiff quirks' lists them");
      }
    }
    if (registry.quirks().isEmpty()) {
      throw new InputException("the registry has no file named *" + Registry.SUFFIX);
    }
    return registry.quirks().stream()
        .filter(quirk -> names.isEmpty() || names.contains(quirk.name()))
        .toList();
  }

  @Override
  public Integer call() {
    list(
        registry.read().quirks().stream().map(QuirksCommand::entry).toList(),
        List.of("name", "kind", "evidence", "model", "affects", "about"),
        entry ->
            List.of(
                entry.name(),
                entry.kind(),
                entry.evidence(),
                entry.model() == null ? "no" : "yes",
                entry.affects().stream()
                    .map(DriverRange::toString)
                    .collect(Collectors.joining(", ")),
                entry.about()));
    return ExitCode.OK;
  }

  private static Entry entry(Quirk quirk) {
    return new Entry(
        quirk.name(),
        quirk.kind(),
        quirk.evidence(),
        quirk.about(),
        quirk.affects(),
        quirk.reported(),
        quirk.measured(),
        quirk.workaround().orElse(null),
        quirk.model().orElse(null),
        quirk.probe().hazardous());
  }
}
