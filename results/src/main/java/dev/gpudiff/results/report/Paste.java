package dev.gpudiff.results.report;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Invocation;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Platform;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;

/**
 * The compact copy of a run that a comment carries: one line of JSON.
 *
 * @param gpudiff the version of the format
 */
public record Paste(
    int gpudiff,
    SideInfo base,
    SideInfo head,
    RunResults.Selection selection,
    RunResults.Settings settings,
    Platform platform,
    List<RunResults.Problem> problems,
    List<Device> devices,
    @JsonSetter(nulls = Nulls.SET) Invocation invocation) {
  /** The version of the format. */
  public static final int FORMAT = 1;

  /** The first line of a run's report. */
  static final String MARK = "<!-- gpudiff-report -->";

  /** How its second line starts. */
  static final String HEADING = "### gpudiff: ";

  private static final String OPENING = "{\"gpudiff\":";
  private static final int MOST_CHARACTERS = 65_536;

  /** Fills in what older reports lack. */
  public Paste {
    invocation = Objects.requireNonNullElse(invocation, Invocation.UNKNOWN);
  }

  /**
   * One device's verdicts.
   *
   * @param contents see {@link Origin#contents}
   * @param differing in how many cases the sides' modules differed
   * @param probes the statuses that are worth telling, by quirk
   * @param unlisted how many are {@code same}, and how many of each other verdict did not fit
   * @param mismatches a few of the worst failures, by the short hash of the case
   */
  public record Device(
      DeviceInfo device,
      String contents,
      int differing,
      Map<String, ProbeResult.Status> probes,
      Map<Verdict, Integer> unlisted,
      List<Group> listed,
      @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, List<Mismatch>> mismatches) {}

  /**
   * The cases that share all that is told of them.
   *
   * @param state head's
   * @param cases for each, its short hash, {@link SideResult#outputDigest} and name, with a space
   *     between
   */
  public record Group(
      Verdict verdict,
      SideResult.State state,
      String reason,
      List<String> quirks,
      List<String> cases) {}

  /**
   * Returns the copies in a comment, which may have none. Those that a reply quotes are left out,
   * and so is a mention of the mark.
   *
   * @param onDamage is told of each copy that is damaged, and of a report that has lost its own
   */
  public static List<Paste> in(String comment, Consumer<String> onDamage) {
    List<Paste> found = new ArrayList<>();
    int lacking = 0;
    String previous = "";
    for (String line :
        comment.lines().map(String::strip).filter(text -> !text.isEmpty()).toList()) {
      if (previous.equals(MARK) && line.startsWith(HEADING)) {
        lacking++;
      } else if (line.startsWith(OPENING)) {
        lacking = Math.max(0, lacking - 1);
        try {
          found.add(parse(line));
        } catch (IOException e) {
          onDamage.accept(String.valueOf(e.getMessage()));
        }
      }
      previous = line;
    }
    if (lacking > 0) {
      onDamage.accept(
          "the report is damaged: it lacks its last block; paste the whole of report.md");
    }
    return found;
  }

  private static Paste parse(String line) throws IOException {
    if (line.length() > MOST_CHARACTERS) {
      throw new IOException("the report's last block is longer than a comment can be");
    }
    String format = line.substring(OPENING.length()).replaceFirst("\\D.*", "");
    if (!format.isEmpty() && !format.equals(String.valueOf(FORMAT))) {
      throw new IOException(
          "the report has format "
              + PlainText.line(format, 12)
              + ", and this gpudiff reads "
              + FORMAT);
    }
    try {
      return ResultsJson.MAPPER
          .readerFor(Paste.class)
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readValue(line);
    } catch (JacksonException e) {
      throw new IOException(
          "the report's last block is damaged: "
              + ResultsJson.complaint(e)
              + "; paste report.md again, unchanged",
          e);
    }
  }
}
