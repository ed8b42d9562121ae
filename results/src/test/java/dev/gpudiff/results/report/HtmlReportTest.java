package dev.gpudiff.results.report;

import static dev.gpudiff.results.SampleRun.LAVAPIPE;
import static dev.gpudiff.results.Verdict.REGRESSION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Excerpt;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SampleRun;
import dev.gpudiff.results.Timing;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** Drives the page of 20,000 cases in Chromium, which starts once. */
public class HtmlReportTest {
  private static final String MARKUP = "</script><img src=x onerror=alert(1)><!--<script>";

  private final Map<String, String> seen = new HashMap<>();

  private static RunResults run() {
    RunResults run =
        SampleRun.ofSize(20_000)
            .on(LAVAPIPE, SampleRun.device("radv", MARKUP, DeviceInfo.Kind.REAL))
            .verdict(SampleRun.name(12_345), REGRESSION)
            .verdict(SampleRun.name(15_000), Verdict.CHANGED)
            .verdict(SampleRun.name(7), Verdict.UNSUPPORTED)
            .output(SampleRun.name(9) + "@radv", "otherwise")
            .reason(MARKUP)
            .build();
    Excerpt excerpt =
        new Excerpt(
            List.of(
                new Mismatch.Line(0x10, "v_mul_lo_u16 v3, v2, v2"),
                new Mismatch.Line(0x20, "s_endpgm")),
            List.of(new Excerpt.Window("out", 16, "0000000001000000", "000000000100feff")),
            new Excerpt.Picture(
                MARKUP, Mismatch.Source.BASE, 1, "000000100000", "000000200000", "01"));
    Timing.Round round =
        new Timing.Round(new Timing.Pair(2_000_000, 1_500_000), new Timing.Pair(900, 950));
    return run.withResults(
            run.results().stream()
                .map(
                    result -> result.verdict() == REGRESSION ? result.withExcerpt(excerpt) : result)
                .toList())
        .withNote(MARKUP)
        .withTiming(
            new Timing(
                LAVAPIPE.id(),
                1,
                List.of(new Timing.TimedCase(SampleRun.name(3), List.of(round)))));
  }

  @BeforeClass
  void driveThePage() throws Exception {
    Path folder = Files.createTempDirectory(Path.of("target"), "page").toAbsolutePath();
    HtmlReport.write(Conclusion.of(run(), Gate.LENIENT), folder.resolve("report.html"));
    Path driver = folder.resolve("driver.html");
    try (var in = Objects.requireNonNull(HtmlReportTest.class.getResourceAsStream("driver.html"))) {
      Files.copy(in, driver);
    }
    String dom = browse(driver, folder);
    dom.lines()
        .filter(line -> line.startsWith("seen "))
        .map(line -> line.replace("&lt;", "<").replace("&gt;", ">").split(" ", 3))
        .forEach(words -> seen.put(words[1], words[2]));
    assertThat(seen).as(dom).containsKey("end");
  }

  private static String browse(Path page, Path folder) throws Exception {
    Path dom = folder.resolve("dom.txt");
    ProcessBuilder command =
        new ProcessBuilder(
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--allow-file-access-from-files",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString())
            .redirectOutput(dom.toFile())
            .redirectError(folder.resolve("errors.txt").toFile());
    Process browser;
    try {
      browser = command.start();
    } catch (IOException e) {
      throw new AssertionError("chromium is missing; run ci/setup", e);
    }
    try {
      assertThat(browser.waitFor(3, TimeUnit.MINUTES)).as("the browser ended").isTrue();
    } finally {
      browser.descendants().forEach(ProcessHandle::destroyForcibly);
      browser.destroyForcibly();
    }
    return Files.readString(dom);
  }

  @Test
  public void itOpensOnTheWorstResultWithItsBytesBesideTheCode() {
    assertThat(seen)
        .containsEntry("first", SampleRun.name(12_345))
        .containsEntry("wrongBytes", "fe,ff")
        .containsEntry("sideBySide", "true");
    assertThat(seen.get("listing")).contains("v_mul_lo_u16", "global_store_dword", "s_endpgm");
  }

  @Test
  public void wrongTexelsAreDrawn() {
    assertThat(seen)
        .containsEntry("pictures", "base,head,difference")
        .containsEntry("texels", "16,32,255");
  }

  @Test
  public void onlyTheRowsInViewExist() {
    assertThat(seen).containsEntry("shown", "20,000 of 20,000 cases");
    assertThat(Integer.parseInt(seen.get("elements"))).isLessThan(1_000);
  }

  @Test
  public void keysAndClicksChooseACell() {
    assertThat(seen)
        .containsEntry("down", SampleRun.name(15_000))
        .containsEntry("right", "on radv")
        .containsEntry("last", SampleRun.name(19_999))
        .containsEntry("lastInView", "true")
        .containsEntry("clicked", SampleRun.name(7))
        .containsEntry("slash", "search");
  }

  @Test
  public void aResultWithNoExcerptShowsItsStoreAlone() {
    assertThat(seen.get("storeAlone")).contains("global_store_dword").doesNotContain("s_endpgm");
  }

  @Test
  public void filtersNarrowTheMatrix() {
    assertThat(seen)
        .containsEntry("searched", "10 of 20,000 cases")
        .containsEntry("byVerdict", "1 of 20,000 cases")
        .containsEntry("disagreeing", SampleRun.name(9))
        .containsEntry("columns", "case,radv");
  }

  @Test
  public void itPlotsSizeAndTimeInBothThemes() {
    assertThat(seen)
        .containsEntry("plots", "4")
        .containsEntry("picked", SampleRun.name(3))
        .containsEntry("themeChanges", "true");
    assertThat(seen.get("caption")).contains("less with head in 19,997 cases");
  }

  @Test
  public void textStaysText() {
    assertThat(seen)
        .containsEntry("images", "0")
        .containsEntry("reason", MARKUP)
        .containsEntry("note", MARKUP);
  }
}
