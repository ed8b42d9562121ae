package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;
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
            "recompiler", "cases", "results", "harness/src/main/java", "jdk/bin", "elsewhere")) {
      Files.createDirectories(root.resolve(folder));
    }
    Files.createFile(root.resolve("pom.xml"));
    source = Files.createFile(root.resolve("harness/src/main/java/Main.java"));
    Files.copy(Path.of("../gpudiff"), root.resolve("gpudiff"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.createSymbolicLink(root.resolve("elsewhere/link"), Path.of("../gpudiff"));
    script("java", "pwd; printf '[%s]' \"$@\"; exit 7");
    script(
        "mvn",
        "echo chatter; mkdir harness/target/lib; touch harness/target/lib/gpudiff-harness.jar");
  }

  private void script(String name, String body) throws IOException {
    Path file =
        Files.writeString(root.resolve("jdk/bin").resolve(name), "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private Invocation launch() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("./link", "run", "a b*").directory(root.resolve("elsewhere").toFile());
    builder.environment().put("JAVA_HOME", root.resolve("jdk").toString());
    builder
        .environment()
        .merge("PATH", root.resolve("jdk/bin").toString(), (old, first) -> first + ":" + old);
    Process process = builder.start();
    String out = process.inputReader().lines().collect(Collectors.joining("\n"));
    String err = process.errorReader().lines().collect(Collectors.joining("\n"));
    return new Invocation(process.onExit().join().exitValue(), out, err);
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
  public void aFailedBuildCannotTest() throws IOException {
    script("mvn", "echo the compiler objects; exit 1");
    assertThat(launch().exits(3).err()).contains("the compiler objects");
    assertThat(launch().exits(3).out()).isEmpty();
  }
}
