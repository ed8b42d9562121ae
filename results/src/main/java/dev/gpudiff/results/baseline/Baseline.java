package dev.gpudiff.results.baseline;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Digest;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.report.Names;
import dev.gpudiff.results.report.PlainText;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file of accepted failures and differences. Updates keep its comments and its order. */
public final class Baseline {
  /** Starts the comment that names the failing parts of the next line's case. */
  private static final String PARTS = "# parts: ";

  private static final int FORMAT = 1;
  private static final Pattern HEADER = Pattern.compile("(?i)gpudiff-baseline\\s+(\\d+)");
  private static final Pattern ENTRY = Pattern.compile("([\\w.:-]+)\\s+(\\S+)\\s+(.+)");
  private static final Pattern OUTPUT =
      Pattern.compile(
          Stream.of(SideResult.State.values())
              .map(Object::toString)
              .collect(Collectors.joining("|", "[0-9a-f]{16}|(", ")(:[0-9a-f]{16})?")));
  private static final int LINES_SHOWN = 20;

  /** The baseline that accepts nothing. */
  public static final Baseline EMPTY =
      new Baseline(
          List.of(
              new Line("gpudiff-baseline " + FORMAT, Optional.empty()),
              new Line(
                  "# Accepted: the driver, the hash of head's output, the case.",
                  Optional.empty())));

  private record Line(String text, Optional<Acceptance> acceptance) {}

  private final List<Line> lines;

  private Baseline(List<Line> lines) {
    this.lines = lines;
  }

  /**
   * Reads one. Text with nothing but comments accepts nothing.
   *
   * @throws ParseException whose offset is the number of the line at fault
   */
  public static Baseline parse(String text) throws ParseException {
    List<Line> lines = new ArrayList<>();
    boolean headed = false;
    for (String line : text.lines().toList()) {
      String content = line.strip();
      Optional<Acceptance> acceptance = Optional.empty();
      if (!content.isEmpty() && !content.startsWith("#")) {
        if (headed) {
          acceptance = Optional.of(entry(content, lines.size() + 1));
        } else {
          checkHeader(content, lines.size() + 1);
          headed = true;
        }
      }
      lines.add(new Line(line, acceptance));
    }
    return new Baseline(
        headed ? lines : Stream.concat(lines.stream(), EMPTY.lines.stream()).toList());
  }

  private static void checkHeader(String line, int number) throws ParseException {
    Matcher header = HEADER.matcher(line);
    if (!header.matches()) {
      throw new ParseException(
          "a baseline starts with 'gpudiff-baseline "
              + FORMAT
              + "'; --update-baseline writes a new one",
          number);
    }
    if (!header.group(1).equals(String.valueOf(FORMAT))) {
      throw new ParseException(
          "has format "
              + PlainText.line(header.group(1), 12)
              + ", and this gpudiff reads "
              + FORMAT,
          number);
    }
  }

  private static Acceptance entry(String line, int number) throws ParseException {
    Matcher entry = ENTRY.matcher(line);
    if (!entry.matches()) {
      throw new ParseException("give a driver, an output and a case, with spaces between", number);
    }
    String given = entry.group(2).toLowerCase(Locale.ROOT);
    String output = given.matches("[0-9a-f]{64}") ? Digest.shortened(given) : given;
    if (!OUTPUT.matcher(output).matches()) {
      throw new ParseException(
          "'"
              + PlainText.line(output, 80)
              + "' is no output; give 16 hex digits, or a state such as 'crashed'",
          number);
    }
    return new Acceptance(
        new Acceptance.Subject(entry.group(1).toLowerCase(Locale.ROOT), entry.group(3)), output);
  }

  /** Returns the file's text. */
  public String text() {
    return lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
  }

  /** Returns how many of its lines another lacks. */
  public long linesBeyond(Baseline other) {
    Set<Acceptance> others = other.accepted();
    return accepted().stream().filter(line -> !others.contains(line)).count();
  }

  /**
   * Passes the results that it accepts, notes the lines that accepted none, and judges the rest.
   */
  public Conclusion judge(RunResults run, Gate gate) {
    Set<Acceptance> accepted = accepted();
    Observed observed = new Observed(run, run.devices());
    Set<Acceptance.Subject> stale =
        accepted.stream()
            .filter(observed::refutes)
            .map(Acceptance::subject)
            .collect(Collectors.toSet());
    Set<String> improved = new HashSet<>();
    List<CaseResult> results = new ArrayList<>();
    for (CaseResult result : run.results()) {
      if (result.standing() == Standing.PASSED && stale.contains(observed.subject(result))) {
        improved.add(result.label());
      }
      boolean accept = observed.acceptanceOf(result).filter(accepted::contains).isPresent();
      results.add(accept ? result.counted(result.device(), Standing.PASSED) : result);
    }
    RunResults judged = run.withResults(results);
    for (String note : notes(observed)) {
      judged = judged.withNote(note);
    }
    Conclusion plain = Conclusion.of(judged, gate);
    return new Conclusion(plain.run(), plain.decision(), improved);
  }

  private List<String> notes(Observed observed) {
    List<String> stale = new ArrayList<>();
    List<String> untried = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Optional<Acceptance> line = lines.get(i).acceptance();
      if (line.filter(observed::refutes).isPresent()) {
        stale.add("Stale baseline line " + (i + 1) + ", which no result matches: " + line.get());
      } else if (line.filter(observed::lacksCaseOf).isPresent()) {
        untried.add(line.get().subject().name() + " (line " + (i + 1) + ")");
      }
    }
    List<String> notes = new ArrayList<>(stale.subList(0, Math.min(stale.size(), LINES_SHOWN)));
    if (stale.size() > LINES_SHOWN) {
      notes.add((stale.size() - LINES_SHOWN) + " more baseline lines are stale.");
    }
    if (!untried.isEmpty()) {
      notes.add(
          "The baseline names cases that did not run; those lines are stale if the cases are gone: "
              + Names.some(untried, 5));
    }
    return notes;
  }

  /**
   * Returns one that accepts a run's failures, and has none of the lines that the run shows to be
   * stale. Pasted results change nothing unless the gate trusts them.
   */
  public Baseline updatedBy(RunResults run, Gate gate) {
    Observed observed = new Observed(run, run.believedDevices(gate.trustPasted()));
    Set<Acceptance> accepted = accepted();
    List<Line> updated = new ArrayList<>();
    for (Line line : lines) {
      if (line.acceptance().filter(observed::refutes).isEmpty()) {
        updated.add(line);
      } else if (updated.get(updated.size() - 1).text().startsWith(PARTS)) {
        updated.remove(updated.size() - 1);
      }
    }
    observed
        .failures()
        .forEach(
            (acceptance, parts) -> {
              if (!accepted.contains(acceptance)) {
                if (!parts.isEmpty()) {
                  updated.add(
                      new Line(PARTS + PlainText.line(parts, Integer.MAX_VALUE), Optional.empty()));
                }
                updated.add(new Line(acceptance.toString(), Optional.of(acceptance)));
              }
            });
    return new Baseline(updated);
  }

  private Set<Acceptance> accepted() {
    return lines.stream().flatMap(line -> line.acceptance().stream()).collect(Collectors.toSet());
  }
}
