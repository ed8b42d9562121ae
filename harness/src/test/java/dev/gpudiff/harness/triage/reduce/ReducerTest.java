package dev.gpudiff.harness.triage.reduce;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.importer.Clang;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.triage.reduce.FaultyMachine.Dispatch;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.testng.annotations.Test;

/** Planted faults reduce to little more than their cause, and stay the same fault. */
public class ReducerTest {
  private static final Duration AMPLE = Duration.ofHours(1);

  /** Only lane 37 of the second workgroup has operands for which XOR and OR differ. */
  private static final String ONE_LANE =
      """
      wave: 64
      groups: [3, 1, 1]
      lds: 64
      float-mode: {round: up}
      memory:
        unused: {size: 4096, random: 1}
        in: {u32: [{value: 0x10, count: 101}, 0x13, {value: 0x20, count: 90}]}
        out: {size: 768, fill: 0xdeadbeef}
      user-data: [{address: in}, {address: out}, {buffer: unused}]
      code: |
        v_lshl_add_u32 v0, s8, 6, v0
        v_lshlrev_b32 v0, 2, v0
        global_load_dword v1, v0, s[0:1]
        buffer_load_dword v3, v0, s[4:7], 0 offen
        s_mov_b32 s9, 2
        again:
        v_bfrev_b32 v3, v3
        s_sub_u32 s9, s9, 1
        s_cbranch_scc0 again
        v_xor_b32 v2, 1, v1
        v_add_nc_u32 v2, v2, v3
        global_store_dword v0, v2, s[2:3]
        s_endpgm
      """;

  /** A loop, a table among the code, and a call. */
  private static final String KERNEL =
      """
      constant uint table[8] = {3, 0x51, 7, 0x1f3, 11, 0x777, 17, 19};
      __attribute__((noinline)) uint mix(uint a, uint b) { return a ^ b; }
      kernel void work(global uint *in, global uint *out, uint rounds) {
        uint id = get_global_id(0), sum = in[id];
        for (uint i = 0; i < rounds; i++) sum = sum * 3 + in[(id + i) & 15];
        out[id] = mix(sum, table[sum & 7]);
      }
      """;

  @Test
  public void instructionsLanesGroupsAndMemoryAllShrink() {
    Reduced reduced = reduce(CaseFiles.parse("one", ONE_LANE), Dispatch::withXorAsOr);
    assertThat(reduced.size()).isEqualTo(new Size(4, 1, 1, 8));
    assertThat(reduced.yaml("Small."))
        .contains("v_xor_b32", "expect:")
        .doesNotContain("lds", "float-mode", "unused", "base:");
  }

  @Test
  public void machineWordsBecomeAssemblyAndPrivateStaysPrivate() {
    int[] words = CaseFiles.parse("one", ONE_LANE).program().code().words();
    String yaml =
        ONE_LANE.substring(0, ONE_LANE.indexOf("code:"))
            + "private: true\nwords: "
            + Arrays.stream(words).mapToObj(Integer::toUnsignedString).toList();
    Reduced reduced = reduce(CaseFiles.parse("words", yaml), Dispatch::withXorAsOr);
    assertThat(reduced.size().instructions()).isEqualTo(4);
    assertThat(CaseFiles.parse("saved", reduced.yaml("Small.")).isPrivate()).isTrue();
  }

  @Test
  public void aKernelReducesThroughItsCallAndNeedsItsObjectNoMore() throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "kernel");
    Clang clang = new Clang(Clang.find(), 32, "2", UserCache.locate().root());
    Files.write(folder.resolve("work.hsaco"), clang.compile(KERNEL, List.of(), folder));
    String yaml =
        """
        object: work.hsaco
        groups: [2, 1, 1]
        workgroup: [16, 1, 1]
        memory: {in: {size: 128, random: 3}, out: {size: 128}}
        args: [{address: in}, {address: out}, 3]
        """;
    Case subject = CaseFiles.parse("kernel", yaml, folder);
    assertEveryFormWritesTheSame(subject, 2);
    Reduced reduced = reduce(subject, Dispatch::withXorAsOr);
    assertThat(reduced.size().instructions())
        .isLessThan(Size.of(Oracle.of(subject)).instructions() / 3);
    assertThat(reduced.size().lanes()).isLessThanOrEqualTo(2);
  }

  @Test
  public void everyKindOfControlFlowCanBeLifted() {
    for (CaseSource source : CaseSelection.select(List.of("control/*"))) {
      assertEveryFormWritesTheSame(
          source.load(),
          source.name().matches(".*(pointer|recursion|jump-table|call-addresses)") ? 1 : 2);
    }
  }

  @Test
  public void aComputedJumpReducesInPlace() {
    Case subject = CaseSelection.select(List.of("control/function-pointer")).get(0).load();
    Reduced reduced =
        reduce(
            subject,
            dispatch ->
                dispatch.ran("s_setpc_b64") ? new Ending.Hung("after 10 s") : dispatch.right());
    assertThat(reduced.result().head().state()).isEqualTo(State.HUNG);
    assertThat(reduced.size().instructions()).isLessThanOrEqualTo(8);
  }

  @Test
  public void aCrashDoesNotTurnIntoAnother() {
    Reduced reduced =
        reduce(
            CaseFiles.parse("one", ONE_LANE),
            dispatch ->
                new Ending.Crashed(
                    dispatch.ran("v_bfrev_b32") ? "died of SIGSEGV" : "died of SIGABRT"));
    assertThat(reduced.yaml("Small.")).contains("v_bfrev_b32");
    assertThat(reduced.size()).isEqualTo(new Size(2, 1, 1, 0));
  }

  @Test
  public void wrongBytesDoNotTurnIntoACrash() {
    Reduced reduced =
        reduce(
            CaseFiles.parse("one", ONE_LANE),
            dispatch ->
                dispatch.ran("s_sub_u32") ? dispatch.withXorAsOr() : new Ending.Crashed("died"));
    assertThat(reduced.result().head().state()).isEqualTo(State.WRONG);
    assertThat(reduced.yaml("Small.")).contains("s_sub_u32", "v_xor_b32");
  }

  @Test
  public void whenTimeIsUpTheBestSoFarHasBeenHandedOver() {
    List<Reduced> heard = new ArrayList<>();
    Reducer.Report report =
        run(
            CaseFiles.parse("one", ONE_LANE),
            Dispatch::withXorAsOr,
            Duration.ofSeconds(-1),
            heard::add);
    assertThat(report.interruption()).contains("the time limit was reached");
    assertThat(heard).containsExactly(report.best().orElseThrow());
  }

  /** Checks that the last so many of a case's forms, at least, write what the case does. */
  private static void assertEveryFormWritesTheSame(Case subject, int count) {
    Oracle oracle = Oracle.of(subject);
    List<Sketch> forms = Sketch.formsOf(oracle);
    for (Sketch form : forms.subList(forms.size() - count, forms.size())) {
      String yaml = Reduced.write(form, "", false).toString();
      assertThat(output(Oracle.of(CaseFiles.parse("form", yaml))))
          .as("%s as%n%s", subject.name(), yaml)
          .isEqualTo(output(oracle));
    }
  }

  private static byte[] output(Oracle oracle) {
    GuestMemory memory = oracle.guest().memory();
    Region out =
        memory.regions().stream()
            .filter(region -> region.name().equals("out"))
            .findAny()
            .orElseThrow();
    int start = memory.indexOf(out.address());
    return oracle
        .wanted()
        .map(wanted -> Arrays.copyOfRange(wanted.bytes(), start, start + out.size()))
        .orElse(new byte[0]);
  }

  /**
   * Reduces, and checks that the file that would be saved is determined and fails in the same way.
   */
  private static Reduced reduce(Case subject, Function<Dispatch, Ending> fault) {
    Reduced best = run(subject, fault, AMPLE, reduced -> {}).best().orElseThrow();
    FaultyMachine machine = new FaultyMachine(fault);
    try (Builder builder = new Builder(AMPLE)) {
      Oracle saved = Oracle.of(CaseFiles.parse("saved", best.yaml("Small.")));
      CaseResult result =
          new Bench(machine, builder, Survey.NONE, 1).judge(saved, machine.sides()).result();
      assertThat(result.verdict()).isEqualTo(Verdict.REGRESSION);
      assertThat(result.reference().openBytes()).isZero();
    }
    return best;
  }

  private static Reducer.Report run(
      Case subject, Function<Dispatch, Ending> fault, Duration limit, Consumer<Reduced> progress) {
    FaultyMachine machine = new FaultyMachine(fault);
    Sides sides = machine.sides();
    try (Builder builder = new Builder(AMPLE)) {
      Bench bench = new Bench(machine, builder, Survey.NONE, 1);
      Oracle oracle = Oracle.of(subject);
      return new Reducer(bench.judge(oracle, sides), Instant.now().plus(limit), progress).run();
    }
  }
}
