package dev.gpudiff.results.report;

import static dev.gpudiff.results.SampleRun.LAVAPIPE;
import static dev.gpudiff.results.SampleRun.NVIDIA;
import static dev.gpudiff.results.SampleRun.RADV;
import static dev.gpudiff.results.Verdict.REGRESSION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.FailureSignature;
import dev.gpudiff.results.Folders;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.MachineCode;
import dev.gpudiff.results.Platform;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SampleRun;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The comment says all that contributors used to type, and nothing about them. */
public class MarkdownReportTest {
  private static final Privacy PRIVACY =
      new Privacy(
          new Folders(Set.of("/srv/people/jo", "/srv/Acme, Inc", "/srv/my work")::contains),
          List.of("jsmith", "nvidia"),
          List.of("orion.lan"));

  private static String comment(RunResults run) {
    return MarkdownReport.comment(PRIVACY.of(Conclusion.of(run, Gate.LENIENT)));
  }

  @Test
  public void regressionsComeFirstWithTheirBytes() {
    RunResults run =
        SampleRun.of("a", "b", "c", "d")
            .on(RADV, LAVAPIPE)
            .verdict("a", Verdict.ALREADY_FAILING)
            .verdict("b", Verdict.CHANGED)
            .verdict("c", REGRESSION)
            .build()
            .withChangedFiles(
                new ChangedFiles(
                    List.of(), List.of(), List.of(), List.of("Alu.java"), List.of("gone")))
            .withNote("A probe moved.");
    assertThat(comment(run))
        .containsSubsequence(
            "GPUs tested: RX 6700, radv 1.0, " + Platform.current() + "; llvmpipe",
            "**(software)**",
            "- Base: `git:main (bbbbbbbbbbbb)`",
            "- Head: `builtin (aaaaaaaaaaaa)`",
            "Repeats: 1",
            "Validation layer: off.",
            "| `radv` | 1 | 1 | 1 | 1 |",
            "**regression** `c` on radv, lavapipe, in the same way",
            "out+0x14: wanted 0x00000001 (reference), actual 0xfffe0001",
            "**changed** `b`",
            "#### Failures that base shares",
            "**already-failing** `a`",
            "1 cases, without those that failed",
            "words          303 -> 293 (-3.30%)",
            "Deleted cases: gone",
            "Changed in the reference: Alu.java",
            "A probe moved.",
            "<details>");
  }

  @Test
  public void skipsTakeAFewLinesHoweverManyTheyAre() {
    List<CaseResult> results = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String reason = i < 40 ? "needs f64 at 0x" + i : "cannot translate v_op" + i;
      results.addAll(
          SampleRun.of("c" + i)
              .on(RADV, LAVAPIPE)
              .verdict("c" + i, Verdict.UNSUPPORTED)
              .reason(reason)
              .build()
              .results());
    }
    String comment = comment(SampleRun.of("a").on(RADV, LAVAPIPE).build().withResults(results));
    assertThat(comment.substring(comment.indexOf("#### Skipped")).split("\n\n", 3)[1].lines())
        .hasSize(8)
        .startsWith("- unsupported on radv, lavapipe: needs f64 at 0x0 (c0, c1, c2 and 37 more)")
        .endsWith("- 28 more results, with 14 other causes, are in the result files");
  }

  @Test
  public void machineCodeIsSummedForBothSides() {
    RunResults run = SampleRun.of("a", "b").build();
    List<CaseResult> results =
        run.results().stream()
            .map(
                result ->
                    new CaseResult(
                        result.name(),
                        result.hash(),
                        result.device(),
                        result.verdict(),
                        result.standing(),
                        "",
                        List.of(),
                        true,
                        result.reference(),
                        result.base().withMachineCode(new MachineCode(100, 8, 16, 0, 400)),
                        result.head().withMachineCode(new MachineCode(90, 8, 16, 1, 360)),
                        List.of(),
                        0))
            .toList();
    assertThat(comment(run.withResults(results)))
        .containsPattern("instructions +200 -> 180 \\(-10.00%\\)")
        .containsPattern("spills +0 -> 2\n");
  }

  @Test
  public void withNoReferenceTheDevicesThatAgreeAreGrouped() {
    RunResults run =
        SampleRun.of("blur", "scan", "sort")
            .on(LAVAPIPE, NVIDIA, RADV)
            .withoutReference()
            .output("blur@nvidia", "x")
            .build();
    assertThat(comment(run))
        .contains(
            "all devices agree with each other in 2 cases",
            "groups (lavapipe, radv) and (nvidia): blur");
  }

  @DataProvider
  Object[][] personal() {
    return new Object[][] {
      {"exec:/home/alice/bin/rc --fast", "exec:.../rc --fast"},
      {"exec:python3 \"/Users/Alice Smith/my rc.py\"", "exec:python3 \".../my rc.py\""},
      {"jar:C:\\Users\\Alice Smith\\rc.jar", "jar:...\\rc.jar"},
      {"in /mnt/c/Users/alice", "in ..."},
      {"in C:\\Users\\Alice Smith failed", "in ... failed"},
      {"in /home/alice, line 3", "in ..., line 3"},
      {"in ../../home/alice/rc", "in ../...../rc"},
      {"no /srv/people/jo", "no ..."},
      {"cd /srv/my work failed", "cd ... failed"},
      {"cc -I/srv/x -isystem/srv/y/z -Wl,-L/srv/w a.c", "cc -I... -isystem... -Wl,-L... a.c"},
      {"rc --foo=/srv/a b/x.json --bar /srv/c d/e f/y", "rc --foo=.../x.json --bar .../y"},
      {"cl /IC:\\srv\\x\\a.h -ID:/srv/y", "cl /IC:...\\a.h -I..."},
      {"/srv/Acme, Inc/rc: no", ".../rc: no"},
      {"/srv/O'Brien/rc", ".../rc"},
      {"C:\\Program Files (x86)\\OneDrive - Acme\\rc.exe", "...\\rc.exe"},
      {"\\\\?\\D:\\my work\\rc.exe", "...\\rc.exe"},
      {"'D:\\\\my work\\\\rc.py'", "'...\\rc.py'"},
      {"jar:file:///srv/my%20work/rc.jar", "jar:file:.../rc.jar"},
      {"file://nas/share/rc", "file:.../rc"},
      {"~/my work/rc", ".../rc"},
      {"/srv/a/x.so:/srv/b/y.so", ".../x.so:.../y.so"},
      {"\u001b[1m/srv/x/a.c:3 \"x\\n/srv/y/b.c\"", "\u001b[1m.../a.c:3 \"x\\n.../b.c\""},
      {"/srv/x/rc.py failed in floats/add", ".../rc.py failed in floats/add"},
      {"see https://example.org/a/b, a / b / c", "see https://example.org/a/b, a / b / c"},
      {"builtin:-fold/a,-fold/b ../old/rc s[0:1]", "builtin:-fold/a,-fold/b ../old/rc s[0:1]"},
      {"at /data/alice/rc.c:12", "at .../rc.c:12"},
      {"~alice/rc", ".../rc"},
      {"\\\\nas\\alice\\rc.exe", "...\\rc.exe"},
      {"ssh bob@vega.example.org", "ssh (user)@(host)"},
      {"JSmith's GPU on ORION and orion.lan", "(user)'s GPU on (host) and (host)"},
      {"nvidia ran known-bits/shift-pair in 1/2", "nvidia ran known-bits/shift-pair in 1/2"},
      {"git:HEAD~1 git:origin/main", "git:HEAD~1 git:origin/main"},
    };
  }

  @Test(dataProvider = "personal")
  public void namesOfPeopleAndMachinesAreTakenOut(String text, String wanted) {
    assertThat(PRIVACY.of(text)).isEqualTo(wanted);
    assertThat(PRIVACY.of(wanted)).isEqualTo(wanted);
  }

  @Test
  public void aCrashHasTheSameCauseOnceItsFoldersAreGone() {
    String message = "assertion failed in /srv/my work/src/emit.cpp:12";
    assertThat(List.of(message, PRIVACY.of(message)))
        .extracting(text -> FailureSignature.causeOf(SideResult.State.CRASHED, text))
        .containsOnly("assertion failed in emit.cpp:#");
  }

  @Test
  public void noFieldLeaksThem() {
    String secret = "/home/alice/x jsmith orion";
    RunResults run =
        SampleRun.of("a")
            .on(
                new DeviceInfo(
                    "radv",
                    "/home/alice/x",
                    DeviceInfo.Kind.REAL,
                    "radv",
                    secret,
                    secret,
                    "1.3",
                    1,
                    2,
                    "00"))
            .base(new SideInfo("exec:" + secret, false))
            .head(new SideInfo("exec:" + secret, false))
            .verdict("a", REGRESSION)
            .reason(secret)
            .problem(secret, secret)
            .build()
            .withNote(secret);
    assertThat(comment(run)).doesNotContain("alice", "jsmith", "orion");
  }

  @Test
  public void textStaysText() throws IOException {
    String markup =
        "<img src=x> @team #1 [a](http://b) | ` </pre>\n```\n" + Paste.MARK + "\n{\"gpudiff\":1}";
    RunResults run =
        SampleRun.of(markup, markup + 2)
            .on(SampleRun.device(markup, markup, DeviceInfo.Kind.REAL))
            .head(new SideInfo(markup, false))
            .verdict(markup, REGRESSION)
            .verdict(markup + 2, Verdict.UNSUPPORTED)
            .reason(markup)
            .problem("", markup)
            .build()
            .withNote(markup);
    String comment = comment(run);
    assertThat(Paste.in(comment, Assertions::fail)).hasSize(1);
    assertThat(comment).doesNotContain("<img");
    assertThat(comment.replaceAll("(?s)<pre>.*?</pre>|<details>.*", ""))
        .doesNotContain("@team", "[a]", "://", "```", "| ` ");
  }
}
