package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found: the content of {@code results.json}.
 *
 * @param probes what each quirk's probe showed on each device
 * @param problems what kept the run from testing all that it was asked to
 * @param notes lines of plain text, which every report prints
 * @param invocation how they were asked for
 * @param merged absent unless these are the results of a merge
 */
public record RunResults(
    int format,
    SideInfo base,
    SideInfo head,
    Selection selection,
    Settings settings,
    List<DeviceInfo> devices,
    List<ProbeResult> probes,
    List<Problem> problems,
    List<CaseResult> results,
    List<Timing> timings,
    @JsonSetter(nulls = Nulls.SET) Platform platform,
    @JsonSetter(nulls = Nulls.SET) ChangedFiles changedFiles,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> notes,
    @JsonSetter(nulls = Nulls.SET) Invocation invocation,
    @JsonSetter(nulls = Nulls.SET) @Nullable Merged merged) {
  /** The version of the file format. */
  public static final int FORMAT = 1;

  /** Fills in what older files lack. */
  public RunResults {
    platform = Objects.requireNonNullElse(platform, Platform.UNKNOWN);
    changedFiles = Objects.requireNonNullElse(changedFiles, ChangedFiles.NONE);
    invocation = Objects.requireNonNullElse(invocation, Invocation.UNKNOWN);
  }

  /** A run of this gpudiff on this platform, with no changed files and no notes. */
  public RunResults(
      int format,
      SideInfo base,
      SideInfo head,
      Selection selection,
      Settings settings,
      List<DeviceInfo> devices,
      List<ProbeResult> probes,
      List<Problem> problems,
      List<CaseResult> results,
      List<Timing> timings) {
    this(
        format,
        base,
        head,
        selection,
        settings,
        devices,
        probes,
        problems,
        results,
        timings,
        Platform.current(),
        ChangedFiles.NONE,
        List.of(),
        Invocation.THIS_BUILD,
        null);
  }

  /**
   * The cases that were asked for, of which this run took one shard.
   *
   * @param cases how many all shards hold
   * @param sha256 of their names, the same in every shard
   * @param shard from 1
   */
  public record Selection(int cases, String sha256, int shard, int shards) {
    /** Returns how many cases its shard holds. They are dealt out in turn, in order of name. */
    public int shardSize() {
      return cases / shards + (shard <= cases % shards ? 1 : 0);
    }
  }

  /**
   * How modules were dispatched.
   *
   * @param validated whether the validation layer was on, and had proved that it reports
   */
  public record Settings(int repeat, double timeoutSeconds, boolean validated) {}

  /**
   * A reason why something could not be tested.
   *
   * @param device the id of the device concerned; may be empty
   */
  public record Problem(String device, String message) {
    @Override
    public String toString() {
      return device.isEmpty() ? message : device + ": " + message;
    }
  }

  /** Returns these results with one more problem, which concerns no device. */
  public RunResults withProblem(String message) {
    return copy(
        plus(problems, new Problem("", message)),
        results,
        timings,
        changedFiles,
        notes,
        invocation);
  }

  /** Returns these results with the times on one more device. */
  public RunResults withTiming(Timing timing) {
    return copy(problems, results, plus(timings, timing), changedFiles, notes, invocation);
  }

  /** Returns these results with one more line for the reports. */
  public RunResults withNote(String note) {
    return copy(problems, results, timings, changedFiles, plus(notes, note), invocation);
  }

  /** Returns these results with the files that differ between the sides. */
  public RunResults withChangedFiles(ChangedFiles files) {
    return copy(problems, results, timings, files, notes, invocation);
  }

  /** Returns the same run with other results for its cases. */
  public RunResults withResults(List<CaseResult> others) {
    return copy(problems, others, timings, changedFiles, notes, invocation);
  }

  /** Returns these results with the words of the command line, from {@code gpudiff} on. */
  public RunResults withCommand(List<String> words) {
    Invocation asked = new Invocation(invocation.version(), words, invocation.demands());
    return copy(problems, results, timings, changedFiles, notes, asked);
  }

  RunResults withDemands(Gate gate) {
    Invocation asked = new Invocation(invocation.version(), invocation.command(), gate);
    return copy(problems, results, timings, changedFiles, notes, asked);
  }

  private RunResults copy(
      List<Problem> troubles,
      List<CaseResult> cells,
      List<Timing> times,
      ChangedFiles files,
      List<String> lines,
      Invocation asked) {
    return new RunResults(
        format, base, head, selection, settings, devices, probes, troubles, cells, times, platform,
        files, lines, asked, merged);
  }

  /** Sums what head does to the modules, for each device, in the cases that failed on none. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public List<Effect> effects() {
    List<CaseResult> sound = ofCasesThatNeverFailed();
    return devices.stream()
        .map(
            device ->
                Effect.of(
                    device.id(),
                    sound.stream().filter(result -> result.device().equals(device.id())).toList()))
        .toList();
  }

  /** Returns the results that a gain may be claimed from: a wrong module is small to no purpose. */
  public List<CaseResult> ofCasesThatNeverFailed() {
    Set<CaseKey> failed =
        results.stream()
            .filter(
                result ->
                    result.standing() == Standing.FAILED
                        || result.verdict() == Verdict.ALREADY_FAILING)
            .map(CaseResult::key)
            .collect(Collectors.toSet());
    return failed.isEmpty()
        ? results
        : results.stream().filter(result -> !failed.contains(result.key())).toList();
  }

  /** Returns the switches that differ between the sides. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public ChangeUnderTest changeUnderTest() {
    return ChangeUnderTest.of(base, head, results);
  }

  /** Counts the results. */
  public Tally tally() {
    return Tally.of(results, columns().flatMap(column -> column.unlisted().stream()).toList());
  }

  /** Counts a device's results, with those whose cases a comment did not name. */
  public Map<Verdict, Integer> verdictsOn(DeviceInfo device) {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    on(device).forEach(result -> counts.merge(result.verdict(), 1, Integer::sum));
    unlistedOn(device).forEach(count -> counts.merge(count.verdict(), count.cases(), Integer::sum));
    return counts;
  }

  /** Returns whether a device supported any case. */
  public boolean ranSomethingOn(DeviceInfo device) {
    return verdictsOn(device).keySet().stream().anyMatch(verdict -> verdict != Verdict.UNSUPPORTED);
  }

  /** Returns the verdicts on a device whose cases a comment did not name. */
  public List<Merged.Count> unlistedOn(DeviceInfo device) {
    return column(device).map(Merged.Column::unlisted).orElse(List.of());
  }

  /** Returns what a merge knows of a device. */
  public Optional<Merged.Column> column(DeviceInfo device) {
    return columns().filter(column -> column.device().equals(device.id())).findFirst();
  }

  private Stream<Merged.Column> columns() {
    return merged == null ? Stream.empty() : merged.columns().stream();
  }

  /** Returns the sources of a merge that count; a run has none. */
  public Stream<Merged.Source> sources() {
    return Stream.ofNullable(merged)
        .flatMap(merge -> merge.sources().stream())
        .filter(source -> source.stale().isEmpty());
  }

  /** Returns the devices whose results are evidence: all, or those that were not pasted. */
  public List<DeviceInfo> believedDevices(boolean trustPasted) {
    return devices.stream().filter(device -> trustPasted || !isPasted(device)).toList();
  }

  private boolean isPasted(DeviceInfo device) {
    return column(device).filter(Merged.Column::pasted).isPresent();
  }

  /**
   * Counts a device's results that were compared. Of a case that is same, a comment has no more.
   */
  int comparedOn(DeviceInfo device) {
    boolean pasted = isPasted(device);
    return (int)
            on(device).stream()
                .filter(
                    result -> result.wasCompared() || pasted && result.verdict() == Verdict.SAME)
                .count()
        + unlistedOn(device).stream()
            .filter(count -> count.verdict() == Verdict.SAME)
            .mapToInt(Merged.Count::cases)
            .sum();
  }

  /** Returns whether a side broke before any dispatch, in all the results that it did not skip. */
  public static boolean gaveNoModule(
      List<CaseResult> results, Function<CaseResult, SideResult> side) {
    Set<SideResult.State> broken =
        EnumSet.of(SideResult.State.CRASHED, SideResult.State.HUNG, SideResult.State.INVALID_SPIRV);
    List<SideResult> tried =
        results.stream()
            .filter(result -> result.verdict() != Verdict.UNSUPPORTED)
            .map(side)
            .toList();
    return !tried.isEmpty()
        && tried.stream().allMatch(each -> each.runs() == 0 && broken.contains(each.state()));
  }

  /** Returns the results of one device. */
  public List<CaseResult> on(DeviceInfo device) {
    return results.stream().filter(result -> result.device().equals(device.id())).toList();
  }

  /** Returns how many cases have a result that meets a condition. */
  public long countCases(Predicate<CaseResult> condition) {
    return results.stream().filter(condition).map(CaseResult::key).distinct().count();
  }

  private static <T> List<T> plus(List<T> list, T more) {
    return Stream.concat(list.stream(), Stream.of(more)).toList();
  }
}
