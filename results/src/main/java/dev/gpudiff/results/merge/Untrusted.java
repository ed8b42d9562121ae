package dev.gpudiff.results.merge;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.Platform;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.report.PlainText;
import java.util.List;

/**
 * Marks a piece as pasted, and keeps of it only what a comment can hold, in bounded plain lines.
 */
final class Untrusted {
  private static final int LONGEST_WORD = 64;
  private static final int LONGEST_TEXT = 200;
  private static final int LONGEST_NAME = 500;
  private static final int MOST_ITEMS = 200;
  private static final int MOST_PROBLEMS = 5;
  private static final int MOST_QUIRKS = 8;

  private Untrusted() {}

  static Piece of(Piece piece) {
    Origin origin = origin(piece.origin());
    return new Piece(
        origin,
        piece.results().stream().map(result -> result(origin, result)).toList(),
        piece.unlisted(),
        piece.probes().stream()
            .limit(MOST_ITEMS)
            .map(probe -> probe(probe.quirk(), probe.status()))
            .toList(),
        List.of());
  }

  /** Returns all that a comment tells of head. */
  static SideResult side(SideResult.State state, String outputDigest) {
    String digest = outputDigest.matches("[0-9a-f]{16}") ? outputDigest : SideResult.VARIES;
    return new SideResult(
        state, "", null, 0, 0, outputDigest.isEmpty() ? null : digest, false, 0, List.of());
  }

  /** Returns a case's name as it stands in a pasted result. */
  static String name(String name) {
    return line(name, LONGEST_NAME);
  }

  private static CaseResult result(Origin origin, CaseResult result) {
    return Piece.bareResult(
        origin,
        name(result.name()),
        word(result.hash()),
        result.verdict(),
        text(result.reason()),
        result.quirks().stream().limit(MOST_QUIRKS).map(Untrusted::word).toList(),
        side(result.head().state(), result.head().outputDigest()));
  }

  private static Origin origin(Origin origin) {
    RunResults.Selection selection = origin.selection();
    return new Origin(
        true,
        side(origin.base()),
        side(origin.head()),
        new RunResults.Selection(
            selection.cases(), word(selection.sha256()), selection.shard(), selection.shards()),
        word(origin.contents()),
        origin.settings(),
        new Platform(text(origin.platform().os()), text(origin.platform().architecture())),
        device(origin.device()),
        origin.twin(),
        Math.min(origin.differing(), selection.cases()),
        origin.problems().stream()
            .limit(MOST_PROBLEMS)
            .map(
                problem ->
                    new RunResults.Problem(
                        word(problem.device()), line(problem.message(), LONGEST_NAME)))
            .toList(),
        ChangedFiles.NONE,
        List.of());
  }

  private static SideInfo side(SideInfo side) {
    Revision revision = side.revision();
    return new SideInfo(
        text(side.name()),
        side.thisBuild(),
        List.of(),
        revision == null
            ? null
            : new Revision(
                word(revision.commit()),
                revision.dirty(),
                revision.contains().stream().limit(MOST_ITEMS).map(Untrusted::word).toList()));
  }

  private static DeviceInfo device(DeviceInfo device) {
    return new DeviceInfo(
        device.id().isEmpty() ? "device" : word(device.id()),
        text(device.name()),
        device.kind(),
        word(device.driver()),
        text(device.driverVersion()),
        text(device.driverInfo()),
        word(device.apiVersion()),
        device.vendorId(),
        device.deviceId(),
        word(device.pipelineCacheUuid()));
  }

  /** Returns all that a comment tells of a probe. */
  static ProbeResult probe(String quirk, ProbeResult.Status status) {
    ProbeResult.Reading unknown =
        new ProbeResult.Reading("", ProbeResult.Ending.NOT_RUN, List.of(), "");
    return new ProbeResult(word(quirk), "", status, unknown);
  }

  private static String word(String text) {
    return line(text, LONGEST_WORD).replaceAll("[^\\w.:-]", "_");
  }

  private static String text(String text) {
    return line(text, LONGEST_TEXT);
  }

  /** A CI runner obeys commands that it finds in a step's output. */
  private static String line(String text, int most) {
    return PlainText.line(text, most)
        .replaceFirst("^[\\s\\p{Z}]*:(?=:)", "?")
        .replace("##[", "#?[");
  }
}
