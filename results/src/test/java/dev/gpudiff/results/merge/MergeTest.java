package dev.gpudiff.results.merge;

import static dev.gpudiff.results.SampleRun.BASE;
import static dev.gpudiff.results.SampleRun.HEAD;
import static dev.gpudiff.results.SampleRun.LAVAPIPE;
import static dev.gpudiff.results.SampleRun.NVIDIA;
import static dev.gpudiff.results.SampleRun.RADV;
import static dev.gpudiff.results.SampleRun.side;
import static dev.gpudiff.results.Verdict.REGRESSION;
import static dev.gpudiff.results.merge.Merges.CURRENT;
import static dev.gpudiff.results.merge.Merges.cells;
import static dev.gpudiff.results.merge.Merges.merge;
import static dev.gpudiff.results.merge.Merges.mergeFor;
import static dev.gpudiff.results.merge.Merges.report;
import static dev.gpudiff.results.merge.Merges.requiring;
import static dev.gpudiff.results.merge.Merges.saved;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.Mutations;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SampleRun;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.Tally;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.baseline.Baseline;
import dev.gpudiff.results.report.DeqpCsv;
import dev.gpudiff.results.report.HtmlReport;
import dev.gpudiff.results.report.JunitXml;
import dev.gpudiff.results.report.MarkdownReport;
import dev.gpudiff.results.report.Privacy;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Result files join into one matrix, which is green only when it should be. */
public class MergeTest {
  private static SampleRun run() {
    return SampleRun.of("a", "b", "c", "d", "e");
  }

  @Test
  public void anyOrderAndAnyGroupingGiveTheSameFile() throws Exception {
    List<Object> inputs =
        new ArrayList<>(
            List.of(
                run().on(LAVAPIPE, RADV).shard(1, 2).verdict("a", REGRESSION),
                run().on(LAVAPIPE, RADV).shard(1, 2).verdict("c", Verdict.UNSUPPORTED),
                run().on(LAVAPIPE, RADV).shard(2, 2),
                run().on(LAVAPIPE, RADV).shard(2, 2),
                run().on(NVIDIA).verdict("b", Verdict.CHANGED).comment(),
                run().on(NVIDIA).verdict("d", Verdict.QUIRK).comment(),
                run().on(RADV).head(side("builtin", "c".repeat(40))).verdict("e", REGRESSION)));
    RunResults wanted = mergeFor(CURRENT, inputs.toArray());
    assertThat(wanted.tally()).isEqualTo(new Tally(10, 3, 2));
    Random random = new Random(7);
    for (int round = 0; round < 25; round++) {
      Collections.shuffle(inputs, random);
      assertThat(mergeFor(CURRENT, inputs.toArray())).isEqualTo(wanted);
      int split = 1 + random.nextInt(inputs.size());
      List<Object> rest = new ArrayList<>(inputs.subList(split, inputs.size()));
      rest.add(saved(mergeFor(CURRENT, inputs.subList(0, split).toArray())));
      assertThat(merge(rest.toArray())).isEqualTo(wanted);
    }
  }

  @Test
  public void shardsGiveTheResultsOfTheWholeRun() throws Exception {
    SampleRun whole = run().on(LAVAPIPE, RADV).verdict("d", REGRESSION);
    RunResults wanted = whole.build();
    RunResults merged =
        merge(whole.shard(3, 3).build(), whole.shard(1, 3).build(), whole.shard(2, 3).build());
    assertThat(merged.results()).isEqualTo(wanted.results());
    assertThat(merged.problems()).isEmpty();
  }

  @DataProvider
  Object[][] gates() {
    DeviceInfo otherCard = SampleRun.device("radv", "RX 7900", DeviceInfo.Kind.REAL);
    DeviceInfo otherHost =
        SampleRun.device("lavapipe", "llvmpipe (512 bits)", DeviceInfo.Kind.SOFTWARE);
    DeviceInfo emulated = SampleRun.device("radv", "null", DeviceInfo.Kind.EMULATED);
    SideInfo old = side("builtin", "c".repeat(40));
    SideInfo dirty = old.withRevision(new Revision(HEAD, true, List.of()));
    SideInfo batch = side("builtin", "d".repeat(40), "e".repeat(40), HEAD);
    SampleRun radv = run().on(RADV);
    RunResults whole = radv.build();
    SampleRun nothingSupported = SampleRun.of("a").on(RADV).verdict("a", Verdict.UNSUPPORTED);
    return new Object[][] {
      {0, "", List.of(run(), radv)},
      {0, "", List.of(run().on(RADV).head(batch), run())},
      {
        0,
        "",
        List.of(
            run().on(RADV).base(side("jar:base.jar", BASE)).head(side("jar:head.jar", HEAD)), run())
      },
      {0, "", List.of(radv, run().shard(1, 2), run().on(otherHost).shard(2, 2))},
      {0, "", List.of(radv, run().shard(1, 2), run().shard(2, 4), run().shard(4, 4))},
      {0, "", List.of(radv, run().head(old).verdict("a", REGRESSION))},
      {1, "", List.of(radv, run().on(RADV).verdict("a", REGRESSION))},
      {1, "shard 2/2 is missing", List.of(radv, run().shard(1, 2).verdict("a", REGRESSION))},
      {
        3,
        "lavapipe: shard 2/3 is missing",
        List.of(radv, run().shard(1, 3), run().shard(3, 3), run().shard(1, 3))
      },
      {
        3,
        "lavapipe: shard 2/2 is missing",
        List.of(run().on(RADV, LAVAPIPE).shard(1, 2), run().on(RADV).shard(2, 2))
      },
      {
        3,
        "shard 2/2 is missing",
        List.of(run().on(RADV).shard(1, 2), run().on(otherCard).shard(2, 2))
      },
      {
        3,
        "shard 2/2 is missing",
        List.of(run().on(RADV).shard(1, 2), run().on(RADV).shard(2, 2).head(old))
      },
      {
        3,
        "shard 2/2 is missing",
        List.of(run().on(RADV).shard(1, 2), run().on(RADV).shard(2, 2).head(batch))
      },
      {
        3,
        "shard 2/2 is missing",
        List.of(run().on(RADV).shard(1, 2), SampleRun.of("a", "b").on(RADV).shard(2, 2))
      },
      {3, "should have 5", List.of(whole.withResults(whole.results().subList(0, 4)))},
      {3, "no results from it", List.of(run())},
      {3, "is only emulated", List.of(run().on(emulated))},
      {3, "ran none of the cases", List.of(SampleRun.of("a"), nothingSupported)},
      {3, "did not run 3 of the 5 cases", List.of(run(), SampleRun.of("a", "b").on(RADV))},
      {3, "differ in content between the runs: b", List.of(run(), run().on(RADV).edited("b"))},
      {3, "its head is cccccccccccc, not aaaaaaa", List.of(run(), run().on(RADV).head(old))},
      {3, "its base is cccccccccccc", List.of(run(), run().on(RADV).base(old))},
      {3, "dirty tree", List.of(run(), run().on(RADV).head(dirty))},
      {3, "names no commit", List.of(run(), run().on(RADV).head(new SideInfo("builtin", true)))},
      {3, "radv did not finish", List.of(radv, run().on(RADV).problem("radv", "retired"))},
      {3, "would not start", List.of(radv, run().on().problem("", "would not start"))},
      {3, "a run had no device", List.of(radv, run().on())},
      {3, "no case ran", List.of()},
    };
  }

  @Test(dataProvider = "gates")
  public void theGateSaysWhy(int exitCode, String why, List<Object> inputs) throws Exception {
    RunResults merged = mergeFor(CURRENT, inputs.toArray());
    for (RunResults results : List.of(merged, merge(saved(merged)))) {
      Gate.Decision decision = requiring("radv", false).decide(results);
      assertThat(String.join("\n", decision.reasons())).contains(why);
      assertThat(decision.exitCode()).as("%s", decision).isEqualTo(exitCode);
    }
  }

  @Test
  public void filesOfDifferentSidesAreRefused() {
    for (SideInfo other : List.of(side("builtin", "c".repeat(40)), side("builtin:none", HEAD))) {
      assertThatThrownBy(() -> merge(run(), run().on(RADV).head(other)))
          .isInstanceOf(MergeException.class)
          .hasMessageContaining("--head");
    }
  }

  @Test
  public void twoCardsWithOneIdKeepTheirOwnColumns() throws Exception {
    DeviceInfo other = SampleRun.device("radv", "RX 7900", DeviceInfo.Kind.REAL);
    RunResults merged =
        merge(SampleRun.of("a").on(other).verdict("a", REGRESSION), SampleRun.of("a").on(RADV));
    assertThat(cells(merged)).containsExactly("a@radv same", "a@radv-2 regression");
  }

  @Test
  public void aFailureThatARunAcceptedFailsTheMerge() throws Exception {
    RunResults run = run().verdict("a", Verdict.CHANGED).build();
    RunResults accepted =
        Baseline.EMPTY.updatedBy(run, Gate.LENIENT).judge(run, Gate.LENIENT).run();
    assertThat(accepted.tally().failed()).isZero();
    assertThat(merge(accepted).tally().failed()).isOne();
  }

  @Test
  public void aBaselineCannotHideTheOtherOfTwoFailures() throws Exception {
    SampleRun one = run().verdict("a", Verdict.CHANGED).output("a", "one");
    SampleRun other = run().verdict("a", Verdict.CHANGED).output("a", "other");
    for (SampleRun accepted : List.of(one, other)) {
      Baseline baseline = Baseline.EMPTY.updatedBy(accepted.build(), Gate.LENIENT);
      assertThat(baseline.judge(merge(accepted, accepted), Gate.LENIENT).decision().exitCode())
          .isZero();
      assertThat(baseline.judge(merge(one, other), Gate.LENIENT).decision().exitCode()).isOne();
    }
  }

  @Test
  public void theReportGroupsDevicesAndSaysWhatIsLacking() throws Exception {
    RunResults merged =
        mergeFor(
            CURRENT,
            run().on(LAVAPIPE).verdict("a", REGRESSION).output("a", "otherwise"),
            run().on(RADV).verdict("a", REGRESSION).head(side("builtin", "d".repeat(40), HEAD)),
            run().on(NVIDIA).verdict("a", REGRESSION).comment(),
            run()
                .on(SampleRun.device("anv", "Arc", DeviceInfo.Kind.REAL))
                .head(side("builtin", "c".repeat(40))));
    assertThat(report(merged))
        .contains(
            "regression: a on lavapipe\n",
            "regression: a on nvidia, radv, in the same way\n",
            "RX 6700 (real, driver 1.0, batch)",
            "Nobody has run this yet on: proprietary AMD, Intel.",
            "Stale, and not counted: anv with 5 passed, 0 failed, 0 skipped; its head is ccc");
  }

  @Test
  public void aDamagedFileIsRefusedOrReported() throws Exception {
    RunResults run = SampleRun.of("a", "b").verdict("a", REGRESSION).build();
    RunResults merged = merge(run, SampleRun.of("a", "b").on(RADV).comment());
    Path folder = Files.createTempDirectory(Path.of("target"), "damaged");
    Path file = folder.resolve("results.json");
    Random random = new Random(11);
    int refused = 0;
    for (int round = 0; round < 200; round++) {
      Files.writeString(
          file, Mutations.of(ResultsJson.toJson(round % 2 == 0 ? run : merged), random));
      RunResults results;
      try {
        results = merge(ResultsJson.read(file));
      } catch (IOException | MergeException e) {
        assertThat(e.getMessage()).isNotBlank().doesNotContain("dev.gpudiff", "java.");
        refused++;
        continue;
      }
      Conclusion conclusion = Baseline.EMPTY.judge(results, requiring("radv", true));
      assertThat(MarkdownReport.comment(Privacy.here().of(conclusion))).contains("GPUs tested");
      HtmlReport.write(conclusion, folder.resolve("report.html"));
      JunitXml.write(results, folder.resolve("junit.xml"));
      DeqpCsv.write(conclusion, folder);
      ResultsJson.write(results, file);
    }
    assertThat(refused).isBetween(50, 190);
  }
}
