package dev.gpudiff.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.KeptResult;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.cache.Store;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** When an earlier run's result may stand for a trial. */
public class ResultCacheTest {
  /** It stores what memory holds already, so a device that does nothing is right. */
  private static final String YAML =
      """
      workgroup: [1, 1, 1]
      memory: {out: {size: 4, fill: 7}}
      user-data: [{buffer: out}]
      code: |
        buffer_load_dword v1, v0, s[0:3], 0 offen
        s_waitcnt vmcnt(0)
        v_and_b32 v1, 0xff, v1
        v_and_b32 v1, 0xfff, v1
        buffer_store_dword v1, v0, s[0:3], 0 offen
        s_endpgm
      """;

  /** A rule that does not fit the case, so only a kept result can tell the module without it. */
  private static final String IDLE_SWITCH = "builtin:-known-bits/shift-pair";

  private static final Device SOUND = new Idle("one", false);
  private static final Device CRASHING = new Idle("one", true);

  private record Idle(String driver, boolean crashes) implements Device {
    @Override
    public Ending dispatch(Job job) {
      List<byte[]> unchanged =
          job.buffers().stream()
              .filter(Resource.Buffer::output)
              .map(buffer -> Arrays.copyOf(buffer.content(), buffer.size()))
              .toList();
      return crashes ? new Ending.Crashed("planted") : new Ending.Completed(unchanged, List.of());
    }

    @Override
    public DeviceInfo info() {
      return new DeviceInfo("idle", "", DeviceInfo.Kind.SOFTWARE, "", "", "", "", 0, 0, "");
    }

    @Override
    public DeviceProfile profile() {
      return StandardProfiles.ALL.get(0);
    }

    @Override
    public Optional<String> fingerprint() {
      return Optional.of(driver);
    }

    @Override
    public Optional<String> retirement() {
      return Optional.empty();
    }

    @Override
    public void close() {}
  }

  private Cache cache;
  private CaseResult first;

  @BeforeMethod
  void runOnce() throws IOException {
    cache =
        Cache.in(
            new Store(Files.createTempDirectory(Path.of("target"), "cache"), Store.DEFAULT_BYTES));
    first = run(cache, YAML, "builtin", SOUND, 1);
    assertThat(first.verdict()).isEqualTo(Verdict.SAME);
  }

  private static CaseResult run(Cache cache, String yaml, String head, Device device, int repeat) {
    Workload workload = Workload.of(List.of(new CaseSource.Text(head, yaml)));
    Sides sides = new Sides(BuiltinSide.parse("builtin:none"), BuiltinSide.parse(head));
    DeviceSet set = new DeviceSet(List.of(device), List.of(), DeviceOptions.DEFAULTS);
    return new Engine(Setup.of(set).withCache(cache).withRepeat(repeat))
        .run(workload, sides)
        .results()
        .get(0);
  }

  private static ModuleInfo module(CaseResult result) {
    return Objects.requireNonNull(result.head().module());
  }

  private Slot<KeptResult> slot() {
    return cache.result("one", new CaseSource.Text("any", YAML).load().hash());
  }

  @Test
  public void aSwitchThatWasNeverAskedForCostsNoWork() {
    CaseResult second = run(cache, YAML, IDLE_SWITCH, SOUND, 1);
    assertThat(second.name()).isEqualTo(IDLE_SWITCH);
    assertThat(module(second).cached()).isTrue();
    assertThat(second.head().outputCached()).isTrue();
    assertThat(second.head().runs()).isZero();
    assertThat(second)
        .usingRecursiveComparison()
        .ignoringFieldsMatchingRegexes("name", "seconds", ".*\\.(runs|cached|outputCached)")
        .isEqualTo(first);
  }

  @Test
  public void everySwitchGivesTheModuleThatItGivesWithNoCache() {
    KeptResult original = slot().get().orElseThrow();
    List<String> hashes = new ArrayList<>();
    for (var change : Changes.withRules()) {
      String head =
          "builtin:" + (Switches.defaults().isOn(change.name()) ? "-" : "+") + change.name();
      slot().put(original);
      hashes.add(module(run(cache, YAML, head, SOUND, 1)).sha256());
      assertThat(hashes).as(head).endsWith(module(run(Cache.NONE, YAML, head, SOUND, 1)).sha256());
    }
    assertThat(hashes).anyMatch(hash -> !hash.equals(module(first).sha256()));
  }

  @Test
  public void anotherDriverOrExpectationIsTriedAfresh() {
    assertThat(run(cache, YAML, "builtin", new Idle("two", true), 1).standing())
        .isEqualTo(Standing.FAILED);
    assertThat(run(cache, YAML + "expect: {out: {u32: [8]}}", "builtin", SOUND, 1).verdict())
        .isEqualTo(Verdict.BAD_CASE);
  }

  @Test
  public void anotherBuildsResultIsNotTaken() {
    KeptResult kept = slot().get().orElseThrow();
    slot().put(new KeptResult("another", kept.base(), kept.head(), kept.made(), kept.result()));
    assertThat(module(run(cache, YAML, IDLE_SWITCH, SOUND, 1)).cached()).isFalse();
  }

  @Test
  public void aFaultThatWasSeenOverrulesIt() {
    assertThat(run(cache, YAML, "builtin", CRASHING, 2).standing()).isEqualTo(Standing.FAILED);
    assertThat(run(cache, YAML, "builtin", CRASHING, 1).standing()).isEqualTo(Standing.FAILED);
  }
}
