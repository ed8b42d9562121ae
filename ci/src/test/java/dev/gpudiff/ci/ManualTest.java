package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.ci.Page.Step;
import dev.gpudiff.harness.cli.Main;
import dev.gpudiff.results.report.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/**
 * Types what the README and the first two guides tell a newcomer to, in an empty folder. The
 * package there is the zip file in {@code gpudiff.package}, or else one that starts this build's
 * classes.
 */
public class ManualTest {
  private static final String PACKAGE =
      "gpudiff-" + dev.gpudiff.results.Invocation.THIS_BUILD.version();
  private static final Page README = Page.read(Page.ROOT.resolve("README.md"));
  private static final Page GETTING_STARTED =
      Page.read(Page.ROOT.resolve("docs/getting-started.md"));
  private static final List<Step> INSTALL = GETTING_STARTED.steps().subList(0, 2);

  /**
   * The only commands that do not run as shown. SuiteTest runs the suite, and ci/test runs this.
   */
  private static final Map<String, String> TOO_LONG =
      Map.of(
          "./gpudiff run",
          "./gpudiff run --shard 1/1000",
          "ci/test",
          "test -x \"$CHECKOUT/ci/test\"");

  private static List<Page> pages() throws IOException {
    try (Stream<Path> files = Files.list(Page.ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(README),
              files.filter(file -> file.toString().endsWith(".md")).map(Page::read))
          .toList();
    }
  }

  @Test
  public void everyLinkLeadsSomewhere() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Page page : pages()) {
      for (String link : page.links()) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
        if (!link.startsWith("https://")
            && (!Files.exists(target)
                || parts.length == 2 && !Page.read(target).anchors().contains(parts[1]))) {
          broken.add(page.file().getFileName() + ": " + link);
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  @Test
  public void theReadmeLeadsToEveryPage() throws IOException {
    assertThat(README.links())
        .containsAll(
            pages().stream().skip(1).map(page -> "docs/" + page.file().getFileName()).toList());
  }

  @Test
  public void onlyDotsStandForOtherOutput() {
    Pattern shown = new Step("", List.of("...", "1 ... right", "end")).output();
    assertThat("any\n1  of 2 right\nend\n").matches(shown);
    assertThat(
            List.of(
                "2 of 2 right\nend\n", "1 of 2 right\nmore\nend\n", "1 of 2 right\nend\nmore\n"))
        .noneMatch(shown.asMatchPredicate());
  }

  @Test
  public void theReadmeWorks() throws IOException {
    assertThat(README.steps()).extracting(Step::command).containsAll(TOO_LONG.keySet());
    type(README, List.of(INSTALL.get(0), new Step("cd " + PACKAGE, List.of())));
  }

  @Test
  public void gettingStartedWorks() throws IOException {
    type(GETTING_STARTED, List.of());
  }

  @Test
  public void tenCommandsLeadToARedGate() throws IOException {
    Page page = Page.read(Page.ROOT.resolve("docs/your-recompiler.md"));
    List<Step> typed = type(page, INSTALL);
    assertThat(typed).hasSizeLessThanOrEqualTo(10).last().returns(1, Step::exitCode);
  }

  /** Runs some steps and then a page's in one shell, and checks what each gives. */
  private static List<Step> type(Page page, List<Step> before) throws IOException {
    List<Step> steps = Stream.concat(before.stream(), page.steps().stream()).toList();
    Path folder = Files.createTempDirectory("gpudiff manual ");
    Path logs = Invocation.folder();
    page.saveFiles(folder);
    putPackage(folder);
    StringBuilder script = new StringBuilder("code=0\n");
    for (int index = 0; index < steps.size(); index++) {
      String command = steps.get(index).command();
      script.append(
          "(exit $code); { %s\n} >\"$LOGS/%d.out\" 2>\"$LOGS/%2$d.err\"; code=$?; echo $code\n"
              .formatted(TOO_LONG.getOrDefault(command, command), index));
    }
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script.toString()).directory(folder.toFile());
    Map<String, String> variables = shell.environment();
    variables.keySet().removeIf(name -> name.matches("GITHUB_BASE_REF|CI_MERGE_REQUEST_.*|GIT_.*"));
    variables.put("LOGS", logs.toString());
    variables.put("CHECKOUT", Page.ROOT.toString());
    variables.put("GPUDIFF_CACHE", logs.resolve("cache").toString());
    variables.put(
        "GIT_CONFIG_GLOBAL",
        Files.writeString(
                logs.resolve("gitconfig"), "[user]\nname = test\nemail = test@example.org\n")
            .toString());
    try {
      List<String> codes = Scripts.run(shell).out().lines().toList();
      assertThat(codes).hasSameSizeAs(steps);
      for (int index = 0; index < steps.size(); index++) {
        Step step = steps.get(index);
        String out = Files.readString(logs.resolve(index + ".out"));
        String err = Files.readString(logs.resolve(index + ".err"));
        assertThat(codes.get(index))
            .as("%s%n%s%s", step.command(), out, err)
            .isEqualTo(Integer.toString(step.exitCode()));
        assertThat(out).as(step.command()).matches(step.output());
      }
    } finally {
      Scripts.run(new ProcessBuilder("rm", "-r", "-f", folder.toString()));
    }
    return steps;
  }

  private static void putPackage(Path folder) throws IOException {
    String built = System.getProperty("gpudiff.package");
    if (built != null) {
      Files.copy(Path.of(built), folder.resolve(PACKAGE + ".zip"));
      return;
    }
    Path staging = Invocation.folder();
    Scripts.write(
        staging.resolve(PACKAGE + "/gpudiff"),
        "exec "
            + PlainText.command(
                List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Main.class.getName()))
            + " \"$@\"");
    Scripts.run(
            new ProcessBuilder("zip", "-r", folder.resolve(PACKAGE + ".zip").toString(), PACKAGE)
                .directory(staging.toFile()))
        .exits(0);
  }
}
