package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.Invocation;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.SerializationFeature;

/**
 * Makes a run's {@link Paste} fit. Names go first, from the best verdict up, but their counts stay,
 * so no failure is ever lost.
 */
final class PasteWriter {
  private static final int MOST_LISTED = 2_000;
  private static final int MOST_PROBLEMS = 4;
  private static final int MOST_COMMITS = 150;
  private static final int LONGEST_TEXT = 160;

  /** So many of the worst results keep a mismatch, and the first few of them keep more. */
  private static final int WITH_BYTES = 25;

  private static final int WITH_MORE_BYTES = 5;
  private static final int MORE_MISMATCHES = 3;

  /** What a clipboard's encoding might spoil, or a page might take for markup. */
  private static final Pattern FRAGILE = Pattern.compile("[^ -~]|[<>&`]");

  private final RunResults run;
  private final List<CaseResult> notSame;
  private final Map<String, Paste.Device> bare = new LinkedHashMap<>();

  private PasteWriter(RunResults run) {
    this.run = run;
    notSame =
        run.results().stream()
            .filter(result -> result.verdict() != Verdict.SAME)
            .sorted(Comparator.comparingInt(result -> result.verdict().rank()))
            .limit(MOST_LISTED)
            .toList();
    run.devices().forEach(device -> bare.put(device.id(), bare(device)));
  }

  /** Returns the copy as a line of at most so many ASCII characters. */
  static String line(RunResults run, int most) {
    PasteWriter writer = new PasteWriter(run);
    int listed = writer.notSame.size();
    int devices = run.devices().size();
    String line = json(writer.paste(devices, listed));
    while (line.length() > most && listed + devices > 0) {
      if (listed > 0) {
        listed = smaller(listed, line, most);
      } else {
        devices = smaller(devices, line, most);
      }
      line = json(writer.paste(devices, listed));
    }
    return line;
  }

  /** Scales a count by as much as the line is too long, and a little more. */
  private static int smaller(int count, String line, int most) {
    return (int) (0.95 * count * most / line.length());
  }

  private static String json(Paste paste) {
    String json =
        ResultsJson.MAPPER
            .writer()
            .without(SerializationFeature.INDENT_OUTPUT)
            .writeValueAsString(paste);
    return FRAGILE
        .matcher(json)
        .replaceAll(
            found ->
                found
                    .group()
                    .chars()
                    .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                    .collect(Collectors.joining()));
  }

  private Paste paste(int devices, int listed) {
    List<RunResults.Problem> problems = new ArrayList<>();
    run.problems().stream()
        .limit(MOST_PROBLEMS)
        .forEach(
            problem ->
                problems.add(
                    new RunResults.Problem(cut(problem.device()), cut(problem.message()))));
    if (devices < bare.size()) {
      problems.add(
          new RunResults.Problem("", "not all devices fit in a comment; merge results.json"));
    }
    return new Paste(
        Paste.FORMAT,
        side(run.base()),
        side(run.head()),
        run.selection(),
        run.settings(),
        run.platform(),
        problems,
        bare.entrySet().stream()
            .limit(devices)
            .map(
                device ->
                    listing(
                        device.getValue(),
                        notSame.stream()
                            .limit(listed)
                            .filter(result -> result.device().equals(device.getKey()))
                            .toList()))
            .toList(),
        new Invocation(run.invocation().version(), List.of(), Gate.LENIENT));
  }

  private Paste.Device bare(DeviceInfo device) {
    List<CaseResult> results = run.on(device);
    Set<String> explaining = Devices.casesByQuirk(run, device).keySet();
    Map<String, ProbeResult.Status> probes = new TreeMap<>();
    run.probes().stream()
        .filter(probe -> probe.device().equals(device.id()))
        .filter(probe -> explaining.contains(probe.quirk()) || probe.status().isNews())
        .forEach(probe -> probes.put(probe.quirk(), probe.status()));
    return new Paste.Device(
        device.withText(PasteWriter::cut),
        Origin.contentsOf(results.stream()),
        (int) results.stream().filter(CaseResult::modulesDiffer).count(),
        probes,
        run.verdictsOn(device),
        List.of(),
        Map.of());
  }

  private Paste.Device listing(Paste.Device device, List<CaseResult> results) {
    Map<Verdict, Integer> unlisted = new TreeMap<>(device.unlisted());
    Map<List<Object>, Paste.Group> groups = new LinkedHashMap<>();
    Map<String, List<Mismatch>> mismatches = new TreeMap<>();
    for (CaseResult result : results) {
      int place = notSame.subList(0, Math.min(notSame.size(), WITH_BYTES)).indexOf(result);
      if (place >= 0 && result.verdict().standing(true) == Standing.FAILED) {
        mismatches.put(
            result.key().hash(),
            result.mismatches().stream()
                .limit(place < WITH_MORE_BYTES ? MORE_MISMATCHES : 1)
                .toList());
      }
      unlisted.merge(result.verdict(), -1, Integer::sum);
      String reason = cut(result.reason().lines().findFirst().orElse(""));
      SideResult head = result.head();
      groups
          .computeIfAbsent(
              List.of(result.verdict(), head.state(), reason, result.quirks()),
              key ->
                  new Paste.Group(
                      result.verdict(), head.state(), reason, result.quirks(), new ArrayList<>()))
          .cases()
          .add(result.key().hash() + " " + head.outputDigest() + " " + result.name());
    }
    unlisted.values().removeIf(count -> count == 0);
    return new Paste.Device(
        device.device(),
        device.contents(),
        device.differing(),
        device.probes(),
        unlisted,
        List.copyOf(groups.values()),
        mismatches);
  }

  private static SideInfo side(SideInfo side) {
    Revision revision = side.revision();
    return new SideInfo(
        cut(side.name()),
        side.thisBuild(),
        List.of(),
        revision == null
            ? null
            : new Revision(
                revision.commit(),
                revision.dirty(),
                revision.contains().stream().limit(MOST_COMMITS).toList()));
  }

  private static String cut(String text) {
    return PlainText.line(text, LONGEST_TEXT);
  }
}
