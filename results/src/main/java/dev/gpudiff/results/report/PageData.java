package dev.gpudiff.results.report;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Estimate;
import dev.gpudiff.results.Excerpt;
import dev.gpudiff.results.MachineCode;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Tally;
import dev.gpudiff.results.Timing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the page's script is given. There may be 100,000 cells, so each is a short array. */
final class PageData {
  /** The bytes and code of more results than this would make the page slow to open. */
  private static final int MOST_DETAILS = 1_000;

  private static final int MISMATCHES_SHOWN = 12;

  /**
   * All but the matrix.
   *
   * @param texts the reasons, states and verdicts, which cells give by their index here
   */
  record Summary(
      String headline,
      String coverage,
      int exitCode,
      Tally tally,
      String base,
      String head,
      String selection,
      String versions,
      List<String> commands,
      List<Notice> notices,
      List<String> reasons,
      List<String> remarks,
      List<String> gains,
      List<Device> devices,
      List<String> texts) {}

  /**
   * A column.
   *
   * @param explained how many cases each quirk explains
   */
  record Device(
      String id,
      String description,
      List<String> traits,
      Map<Verdict, Integer> verdicts,
      Map<String, Long> explained,
      List<Timed> timed) {}

  /** A line about a comment, and the comment's web address if it has one. */
  record Notice(String text, String link) {}

  /** The medians of a timed case. */
  record Timed(String name, Estimate pipeline, Estimate dispatch) {}

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Row(String name, List<Cell> cells) {}

  /**
   * A result.
   *
   * @param likeness the same for the cells of a row in which head behaved the same; -1 if unknown
   * @param detail an index into the details; -1 if it has none, and -2 if they were left out
   */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Cell(
      int device,
      int verdict,
      int standing,
      int reason,
      long milliseconds,
      Side base,
      Side head,
      int likeness,
      int detail) {}

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Side(int state, int words, @Nullable MachineCode machineCode) {}

  record Detail(List<Mismatch> mismatches, @Nullable Excerpt excerpt) {}

  private final Conclusion conclusion;
  private final RunResults run;
  private final Map<String, Integer> texts = new LinkedHashMap<>();
  private final Map<String, Integer> columns = new HashMap<>();
  private final List<CaseResult> detailed;
  private final IdentityHashMap<CaseResult, Integer> detailIndexes = new IdentityHashMap<>();

  PageData(Conclusion conclusion) {
    this.conclusion = conclusion;
    run = conclusion.run();
    Stream.of(Verdict.values(), Standing.values(), SideResult.State.values())
        .flatMap(Stream::of)
        .forEach(this::text);
    run.results().forEach(result -> text(result.reason()));
    run.devices().forEach(device -> columns.put(device.id(), columns.size()));
    detailed =
        run.results().stream()
            .filter(result -> !result.mismatches().isEmpty())
            .sorted(CaseResult.WORST_FIRST)
            .limit(MOST_DETAILS)
            .toList();
    detailed.forEach(result -> detailIndexes.put(result, detailIndexes.size()));
  }

  Summary summary() {
    return new Summary(
        conclusion.decision().outcome(),
        Overview.coverage(run, conclusion.decision().coverage()),
        conclusion.decision().exitCode(),
        run.tally(),
        run.base().title(),
        run.head().title(),
        Overview.selection(run),
        Overview.versions(run),
        Overview.commands(run),
        Overview.notices(run).stream()
            .map(
                notice ->
                    new Notice(
                        notice.toString(),
                        notice.comment().hasWebLink() ? notice.comment().link() : ""))
            .toList(),
        conclusion.decision().reasons(),
        Remarks.lines(run, conclusion.decision().coverage()),
        Gains.lines(run),
        run.devices().stream().map(this::device).toList(),
        texts.keySet().stream().map(PlainText::of).toList());
  }

  /** Makes each row as it is asked for. */
  Iterator<Row> rows() {
    return run.results().stream()
        .collect(Collectors.groupingBy(CaseResult::key, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(this::row)
        .iterator();
  }

  List<Detail> details() {
    return detailed.stream()
        .map(
            result ->
                new Detail(
                    result.mismatches().stream().limit(MISMATCHES_SHOWN).toList(),
                    result.excerpt()))
        .toList();
  }

  private Device device(DeviceInfo device) {
    return new Device(
        device.id(),
        PlainText.of(
            Devices.description(run, device)
                + Overview.comments(run, device.id()).stream()
                    .map(comment -> "; pasted: " + comment)
                    .collect(Collectors.joining())),
        Devices.traits(run, device),
        run.verdictsOn(device),
        Devices.casesByQuirk(run, device),
        run.timings().stream()
            .filter(timing -> timing.device().equals(device.id()))
            .flatMap(timing -> timing.cases().stream())
            .map(PageData::timed)
            .toList());
  }

  private static Timed timed(Timing.TimedCase timed) {
    Timing alone = new Timing("", 1, List.of(timed));
    return new Timed(timed.name(), alone.pipeline(), alone.dispatch());
  }

  private Row row(List<CaseResult> results) {
    List<Optional<String>> signatures =
        results.stream().map(result -> result.head().signature().word()).toList();
    List<Cell> cells = new ArrayList<>();
    for (CaseResult result : results) {
      Optional<String> signature = signatures.get(cells.size());
      cells.add(
          new Cell(
              columns.getOrDefault(result.device(), 0),
              text(result.verdict()),
              text(result.standing()),
              text(result.reason()),
              Math.round(result.seconds() * 1000),
              side(result.base()),
              side(result.head()),
              result.head().outputSha256() == null && result.standing() != Standing.FAILED
                      || signature.isEmpty()
                  ? -1
                  : signatures.indexOf(signature),
              detailIndexes.getOrDefault(result, result.mismatches().isEmpty() ? -1 : -2)));
    }
    return new Row(PlainText.of(results.get(0).name()), cells);
  }

  private Side side(SideResult side) {
    ModuleInfo module = side.module();
    return new Side(text(side.state()), module == null ? 0 : module.words(), side.machineCode());
  }

  private int text(Object value) {
    return texts.computeIfAbsent(value.toString(), key -> texts.size());
  }
}
