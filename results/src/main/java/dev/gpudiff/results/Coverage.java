package dev.gpudiff.results;

import java.util.List;
import java.util.stream.Stream;

/**
 * How much a run shows. Pasted results that are not trusted show nothing.
 *
 * @param compared how many results {@linkplain CaseResult#wasCompared were compared}
 * @param results out of how many, each one case on one device
 * @param differing in how many cases, at least, the sides' modules differed
 * @param cases out of how many
 * @param comparedParts how many parts were compared, of the results that have parts
 * @param parts out of how many
 */
public record Coverage(
    int compared, int results, int differing, int cases, int comparedParts, int parts) {
  static Coverage of(RunResults run, boolean trustPasted) {
    List<DeviceInfo> devices = run.believedDevices(trustPasted);
    int results =
        devices.stream()
            .flatMap(device -> run.verdictsOn(device).values().stream())
            .reduce(0, Integer::sum);
    List<Origin> origins =
        run.sources()
            .map(Merged.Source::origin)
            .filter(origin -> trustPasted || !origin.pasted())
            .toList();
    int listed =
        (int)
            devices.stream()
                .flatMap(device -> run.on(device).stream())
                .map(CaseResult::key)
                .distinct()
                .count();
    int cases =
        run.merged() == null
            ? run.selection().shardSize()
            : most(listed, origins.stream().map(origin -> origin.selection().cases()));
    List<PartResults> parts =
        devices.stream()
            .flatMap(device -> run.on(device).stream())
            .flatMap(result -> Stream.ofNullable(result.parts()))
            .toList();
    return new Coverage(
        devices.stream().mapToInt(run::comparedOn).sum(),
        devices.isEmpty() ? cases : results,
        most(
            (int) run.countCases(CaseResult::modulesDiffer),
            origins.stream().map(Origin::differing)),
        cases,
        parts.stream().mapToInt(PartResults::compared).sum(),
        parts.stream().mapToInt(PartResults::total).sum());
  }

  private static int most(int first, Stream<Integer> others) {
    return others.reduce(first, Math::max);
  }
}
