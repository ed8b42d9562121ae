package dev.gpudiff.results.report;

import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.Platform;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What reports say of each device. */
final class Devices {
  private Devices() {}

  /** Returns its kind, then how far its results can be believed. */
  static List<String> traits(RunResults run, DeviceInfo device) {
    List<String> traits = new ArrayList<>(List.of(device.kind().toString()));
    Optional<Merged.Column> column = run.column(device);
    if (column.filter(Merged.Column::pasted).isPresent()) {
      traits.add("pasted");
    }
    if (column.filter(Merged.Column::batch).isPresent()) {
      traits.add("batch");
    }
    return traits;
  }

  /** Describes it as contributors do: GPU, driver, operating system. */
  static String description(RunResults run, DeviceInfo device) {
    Platform platform = run.column(device).map(Merged.Column::platform).orElse(run.platform());
    String driver = device.kind() == DeviceInfo.Kind.SIMULATED ? device.id() : device.driver();
    return Stream.of(device.name(), driver + " " + device.driverVersion(), platform.toString())
        .filter(part -> !part.isBlank())
        .collect(Collectors.joining(", "));
  }

  /** Counts the cases that each quirk explains on it. */
  static Map<String, Long> casesByQuirk(RunResults run, DeviceInfo device) {
    return run.on(device).stream()
        .flatMap(result -> result.quirks().stream())
        .collect(Collectors.groupingBy(quirk -> quirk, TreeMap::new, Collectors.counting()));
  }

  /** Returns the headings, then each device's id and its count of each verdict that was seen. */
  static List<List<String>> verdictTable(RunResults run) {
    Map<String, Map<Verdict, Integer>> counts = new LinkedHashMap<>();
    run.devices().forEach(device -> counts.put(device.id(), run.verdictsOn(device)));
    Set<Verdict> seen = EnumSet.of(Verdict.SAME);
    counts.values().forEach(own -> seen.addAll(own.keySet()));
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("device", seen.stream()));
    counts.forEach(
        (id, own) -> rows.add(row(id, seen.stream().map(verdict -> own.getOrDefault(verdict, 0)))));
    return rows;
  }

  private static List<String> row(String first, Stream<?> rest) {
    return Stream.concat(Stream.of(first), rest.map(Object::toString)).toList();
  }
}
