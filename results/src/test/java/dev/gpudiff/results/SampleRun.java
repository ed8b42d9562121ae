package dev.gpudiff.results;

import dev.gpudiff.results.report.MarkdownReport;
import dev.gpudiff.results.report.Privacy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Makes up a run's results, consistent in all that a merge checks. Every case is right by default.
 */
public final class SampleRun {
  public static final String BASE = "b".repeat(40);
  public static final String HEAD = "a".repeat(40);
  public static final DeviceInfo LAVAPIPE =
      device("lavapipe", "llvmpipe (256 bits)", DeviceInfo.Kind.SOFTWARE);
  public static final DeviceInfo RADV = device("radv", "RX 6700", DeviceInfo.Kind.REAL);
  public static final DeviceInfo NVIDIA = device("nvidia", "RTX 3060", DeviceInfo.Kind.REAL);

  private final List<String> names;
  private final Map<String, Verdict> verdicts = new HashMap<>();
  private final Map<String, String> outputs = new HashMap<>();
  private final Set<String> edited = new HashSet<>();
  private final List<RunResults.Problem> problems = new ArrayList<>();
  private List<DeviceInfo> devices = List.of(LAVAPIPE);
  private SideInfo base = side("git:main", BASE);
  private SideInfo head = side("builtin", HEAD);
  private String reason = "the reason";
  private ReferenceInfo reference = ReferenceInfo.finished(64, 0);
  private final Set<String> crashes = new HashSet<>();
  private boolean modulesDiffer = true;
  private int shard = 1;
  private int shards = 1;

  private SampleRun(List<String> names) {
    this.names = names.stream().sorted().toList();
  }

  public static SampleRun of(String... names) {
    return new SampleRun(List.of(names));
  }

  public static SampleRun ofSize(int cases) {
    return new SampleRun(IntStream.range(0, cases).mapToObj(SampleRun::name).toList());
  }

  /** Returns the name of a case of {@link #ofSize}. */
  public static String name(int index) {
    return "corpus/builtin/case-" + (100_000 + index);
  }

  public static DeviceInfo device(String driver, String name, DeviceInfo.Kind kind) {
    return new DeviceInfo(driver, name, kind, driver, "1.0", "info", "1.3.0", 1, 2, "00");
  }

  public static SideInfo side(String name, String commit, String... contains) {
    return new SideInfo(
        name,
        name.startsWith("builtin"),
        List.of(),
        new Revision(commit, false, List.of(contains)));
  }

  public SampleRun on(DeviceInfo... others) {
    devices = List.of(others);
    return this;
  }

  public SampleRun shard(int index, int count) {
    shard = index;
    shards = count;
    return this;
  }

  public SampleRun base(SideInfo side) {
    base = side;
    return this;
  }

  public SampleRun head(SideInfo side) {
    head = side;
    return this;
  }

  public SampleRun verdict(String name, Verdict verdict) {
    verdicts.put(name, verdict);
    return this;
  }

  /** Makes head write something else in a case; or on one device, given the result's label. */
  public SampleRun output(String nameOrLabel, String bytes) {
    outputs.put(nameOrLabel, bytes);
    return this;
  }

  /** Makes both sides crash the driver in a case. */
  public SampleRun crashing(String name) {
    crashes.add(name);
    return verdict(name, Verdict.ALREADY_FAILING);
  }

  public SampleRun modulesDiffer(boolean differ) {
    modulesDiffer = differ;
    return this;
  }

  /** Gives a case other contents. */
  public SampleRun edited(String name) {
    edited.add(name);
    return this;
  }

  public SampleRun reason(String words) {
    reason = words;
    return this;
  }

  public SampleRun withoutReference() {
    reference = ReferenceInfo.absent("no guest program");
    return this;
  }

  public SampleRun problem(String device, String message) {
    problems.add(new RunResults.Problem(device, message));
    return this;
  }

  public RunResults build() {
    List<CaseResult> results = new ArrayList<>();
    for (int i = shard - 1; i < names.size(); i += shards) {
      for (DeviceInfo device : devices) {
        results.add(result(names.get(i), device.id(), 300 + i));
      }
    }
    return new RunResults(
        RunResults.FORMAT,
        base,
        head,
        new RunResults.Selection(names.size(), Digest.of(String.join("\n", names)), shard, shards),
        new RunResults.Settings(1, 10, false),
        devices,
        List.of(),
        List.copyOf(problems),
        results,
        List.of());
  }

  /** Returns its {@code report.md}. */
  public String comment() {
    return MarkdownReport.comment(Privacy.here().of(Conclusion.of(build(), Gate.LENIENT)));
  }

  private CaseResult result(String name, String device, int words) {
    Verdict verdict = verdicts.getOrDefault(name, Verdict.SAME);
    boolean wrong = verdict.standing(true) == Standing.FAILED;
    String output =
        outputs.getOrDefault(name + "@" + device, outputs.getOrDefault(name, "" + wrong));
    SideResult none = SideResult.undispatched(SideResult.State.UNSUPPORTED, reason, null);
    SideResult crashed =
        new SideResult(SideResult.State.CRASHED, "", null, 2, 2, null, false, 0, List.of());
    SideResult noOutput =
        crashes.contains(name) ? crashed : verdict == Verdict.UNSUPPORTED ? none : null;
    return new CaseResult(
        name,
        Digest.of(name + edited.contains(name)),
        device,
        verdict,
        verdict.standing(base.thisBuild() && head.thisBuild()),
        verdict == Verdict.SAME ? "" : reason,
        List.of(),
        modulesDiffer,
        reference,
        noOutput != null ? noOutput : side(false, words, "right"),
        noOutput != null ? noOutput : side(wrong, words - 10, Digest.of(output)),
        wrong ? Samples.result(name, verdict, true).mismatches() : List.of(),
        0.25);
  }

  private static SideResult side(boolean wrong, int words, String output) {
    ModuleInfo module = new ModuleInfo(words, "ab", Map.of(), 0.5, false);
    SideResult.State state = wrong ? SideResult.State.WRONG : SideResult.State.RIGHT;
    return new SideResult(
        state, "", module, 2, wrong ? 2 : 0, output, false, wrong ? 3 : 0, List.of());
  }
}
