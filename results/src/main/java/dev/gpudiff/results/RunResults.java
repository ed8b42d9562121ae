package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * All that a run found: the content of {@code results.json}.
 *
 * @param probes what each quirk's probe showed on each device
 * @param problems what kept the run from testing all that it was asked to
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
    List<Timing> timings) {
  /** The version of the file format. */
  public static final int FORMAT = 1;

  /**
   * The cases that were asked for, of which this run took one shard.
   *
   * @param cases how many all shards hold
   * @param sha256 of their names, the same in every shard
   * @param shard from 1
   */
  public record Selection(int cases, String sha256, int shard, int shards) {}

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
    List<Problem> more = new ArrayList<>(problems);
    more.add(new Problem("", message));
    return new RunResults(
        format, base, head, selection, settings, devices, probes, more, results, timings);
  }

  /** Returns these results with the times on one more device. */
  public RunResults withTiming(Timing timing) {
    List<Timing> more = new ArrayList<>(timings);
    more.add(timing);
    return new RunResults(
        format, base, head, selection, settings, devices, probes, problems, results, more);
  }

  /** Sums what head does to the modules, for each device. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public List<Effect> effects() {
    return devices.stream().map(device -> Effect.of(device.id(), on(device))).toList();
  }

  /** Returns the switches that differ between the sides. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public ChangeUnderTest changeUnderTest() {
    return ChangeUnderTest.of(base, head, results);
  }

  /** Counts the results. */
  public Tally tally() {
    return Tally.of(results);
  }

  /** Returns the results of one device. */
  public List<CaseResult> on(DeviceInfo device) {
    return results.stream().filter(result -> result.device().equals(device.id())).toList();
  }

  /** Returns how many cases have a result that meets a condition. */
  public long countCases(Predicate<CaseResult> condition) {
    return results.stream()
        .filter(condition)
        .map(result -> List.of(result.name(), result.hash()))
        .distinct()
        .count();
  }
}
