package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.results.report.TerminalReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/**
 * The shell launcher, on a stand-in checkout whose Maven and Java only say how they were called.
 */
public class LauncherTest {
  private Path root;
  private Path source;

  @BeforeMethod
  void makeCheckout() throws IOException {
    root = Invocation.folder();
    for (String folder :
        List.of(
            "recompiler",
            "cases",
            "results",
            "docs",
            "harness/src/main/java",
            "jdk/bin",
            "elsewhere")) {
      Files.createDirectories(root.resolve(folder));
    }
    Files.createFile(root.resolve("pom.xml"));
    source = Files.createFile(root.resolve("harness/src/main/java/Main.java"));
    Files.copy(Path.of("../gpudiff"), root.resolve("gpudiff"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.createSymbolicLink(root.resolve("elsewhere/link"), Path.of("../gpudiff"));
    script("java", "echo $LC_ALL; pwd; printf '[%s]' \"$@\"; exit 7");
    script(
        "mvn",
        "echo chatter; mkdir harness/target/lib; touch harness/target/lib/gpudiff-harness.jar");
  }

  private void script(String name, String body) throws IOException {
    Scripts.write(root.resolve("jdk/bin").resolve(name), body);
  }

  private Invocation launch() throws IOException {
    return launch("a b*");
  }

  private Invocation launch(String argument) throws IOException {
    return Scripts.run(launcher(argument));
  }

  private ProcessBuilder launcher(String argument) {
    ProcessBuilder builder =
        new ProcessBuilder("./link", "run", argument).directory(root.resolve("elsewhere").toFile());
    builder.environment().put("JAVA_HOME", root.resolve("jdk").toString());
    builder
        .environment()
        .merge("PATH", root.resolve("jdk/bin").toString(), (old, first) -> first + ":" + old);
    builder.environment().put("LC_ALL", "xx_XX.UTF-8");
    return builder;
  }

  @Test
  public void buildsOnlyWhenASourceHasChanged() throws IOException {
    Invocation first = launch().exits(7);
    assertThat(first.err()).isEqualTo("gpudiff: building");
    assertThat(first.out())
        .contains("/elsewhere\n")
        .endsWith("[run][a b*]")
        .doesNotContain("chatter");
    assertThat(launch().err()).isEmpty();
    Files.delete(source);
    assertThat(launch().err()).isEqualTo("gpudiff: building");
  }

  @Test
  public void aWholeRunListsItsClassesAndTheNextArchivesThemOnce() throws IOException {
    // The launcher knows a whole run by these, so it must follow them when they move.
    String loaded =
        (Observation.class.getName() + " " + TerminalReport.class.getName()).replace('.', '/');
    script(
        "java",
        """
        for word; do
          case $word in
            -XX:DumpLoadedClassList=*) echo LOADED >"${word#*=}" ;;
            -XX:SharedArchiveFile=*) [ "$1" != -Xshare:dump ] || echo dump >>"${word#*=}" ;;
          esac
        done
        echo "$@"
        """
            .replace("LOADED", loaded));
    assertThat(launch().out()).contains("DumpLoadedClassList").doesNotContain("SharedArchive");
    Invocation second = launch();
    assertThat(second.out())
        .contains("SharedArchiveFile", "-Dgpudiff.classArchive=")
        .doesNotContain("-Xshare:dump");
    assertThat(second.err()).isEmpty();
    assertThat(launch().out()).isEqualTo(second.out());
    assertThat(root.resolve("harness/target/class-archive").toFile().listFiles()).hasSize(1);
    Files.writeString(root.resolve("harness/target/lib/gpudiff-harness.jar"), "another build");
    assertThat(launch().out()).doesNotContain("SharedArchive");
  }

  @Test
  public void aHeapThatTheUserSizesIsLeftAlone() throws IOException {
    ProcessBuilder builder = launcher("any");
    builder.environment().put("JAVA_TOOL_OPTIONS", "-Xmx200m");
    assertThat(Scripts.run(builder).out()).contains("[run]").doesNotContain("[-Xm");
  }

  @Test
  public void aFailedBuildCannotTest() throws IOException {
    script("mvn", "echo the compiler objects; exit 1");
    assertThat(launch().exits(3).err()).contains("the compiler objects");
    assertThat(launch().exits(3).out()).isEmpty();
    launch("--git-bisect").exits(128);
  }

  @Test
  public void aJavaThatCannotStartIsNoFailedCase() throws IOException {
    script("java", "echo Could not reserve enough space; exit 1");
    assertThat(launch().exits(3).err()).contains("Could not reserve enough space");
    launch("--git-bisect").exits(128);
    script("java", "[ \"$1\" = --dry-run ]");
    launch().exits(1);
  }

  @Test
  public void aLocaleThatIsNotInstalledIsReplaced() throws IOException {
    assertThat(launch().out()).startsWith("C.UTF-8\n");
  }

  @Test
  public void anOldJavaCannotTest() throws IOException {
    for (String version : List.of("1.8.0_392", "11.0.21", "16")) {
      Files.writeString(root.resolve("jdk/release"), "JAVA_VERSION=\"" + version + "\"\n");
      assertThat(launch().exits(3).err()).contains("17 or later");
    }
    for (String version : List.of("17.0.15", "25")) {
      Files.writeString(root.resolve("jdk/release"), "JAVA_VERSION=\"" + version + "\"\n");
      launch().exits(7);
    }
  }

  @Test
  public void aDistributionRunsItsOwnJarsOnItsOwnJava() throws IOException {
    Files.createFile(Files.createDirectory(root.resolve("lib")).resolve("gpudiff-harness.jar"));
    Scripts.write(root.resolve("runtime/bin/java"), "printf '[%s]' \"$@\"; exit 8");
    Invocation launch = launch().exits(8);
    assertThat(launch.err()).doesNotContain("building");
    assertThat(launch.out()).contains("[" + root.toRealPath() + "/lib/*]");
  }
}
