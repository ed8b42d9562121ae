package dev.gpudiff.results.merge;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.Comment;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.Invocation;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.Mismatch;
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
  private static final int MOST_MISMATCHES = 3;

  private Untrusted() {}

  static Piece of(Piece piece, Comment comment) {
    Origin origin = origin(piece.origin(), comment);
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
    return PlainText.line(name, LONGEST_NAME);
  }

  private static CaseResult result(Origin origin, CaseResult result) {
    return Piece.bareResult(
        origin,
        name(result.name()),
        word(result.hash()),
        result.verdict(),
        text(result.reason()),
        result.quirks().stream().limit(MOST_QUIRKS).map(Untrusted::word).toList(),
        side(result.head().state(), result.head().outputDigest()),
        result.mismatches().stream().limit(MOST_MISMATCHES).map(Untrusted::mismatch).toList());
  }

  private static Mismatch mismatch(Mismatch mismatch) {
    Mismatch.Store store = mismatch.store();
    Mismatch.Line producer = store == null ? null : store.producer();
    String standing = store == null ? null : store.standing();
    return new Mismatch(
        mismatch.source(),
        text(mismatch.region()),
        mismatch.offset(),
        mismatch.guard(),
        text(mismatch.wanted()),
        text(mismatch.actual()),
        text(mismatch.note()),
        store == null
            ? null
            : new Mismatch.Store(
                instruction(store.instruction()),
                producer == null ? null : instruction(producer),
                store.workgroup().stream().limit(3).toList(),
                store.wave(),
                store.lane(),
                standing == null ? null : text(standing)));
  }

  private static Mismatch.Line instruction(Mismatch.Line line) {
    return new Mismatch.Line(line.address(), text(line.text()));
  }

  private static Origin origin(Origin origin, Comment comment) {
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
                        word(problem.device()), PlainText.line(problem.message(), LONGEST_NAME)))
            .toList(),
        ChangedFiles.NONE,
        List.of(),
        invocation(origin.invocation()),
        comment(comment));
  }

  static Merged.Unread unread(Comment comment, String why) {
    return new Merged.Unread(comment(comment), PlainText.line(why, LONGEST_NAME));
  }

  private static Comment comment(Comment comment) {
    return new Comment(
        PlainText.line(comment.author(), LONGEST_WORD),
        PlainText.line(comment.link(), LONGEST_NAME));
  }

  /** A report offers commands to be copied into a shell, so none may be a stranger's. */
  private static Invocation invocation(Invocation invocation) {
    return new Invocation(word(invocation.version()), List.of(), Gate.LENIENT);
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
    return PlainText.line(text, LONGEST_WORD).replaceAll("[^\\w.:-]", "_");
  }

  private static String text(String text) {
    return PlainText.line(text, LONGEST_TEXT);
  }
}
