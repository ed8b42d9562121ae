package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.cli.project.DefaultsFinder;
import dev.gpudiff.harness.side.history.Repository;
import dev.gpudiff.results.ExitCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;

/** Gives someone's own repository all that it needs for a first run. */
@Command(
    name = "init",
    description =
        "Write a gpudiff.yaml, a GitHub workflow, an adapter in C++ and a case into this repository.")
final class InitCommand extends Subcommand {
  private record Template(String resource, String path, String about) {}

  private static final Template SETTINGS =
      new Template("gpudiff.yaml", "gpudiff.yaml", "what 'gpudiff run' does here");

  private static final List<Template> TEMPLATES =
      List.of(
          SETTINGS,
          new Template(
              "workflow.yml", ".github/workflows/gpudiff.yml", "runs that for each pull request"),
          new Template(
              "tiny_recompiler.cpp",
              "shader-tests/adapter.cpp",
              "a tiny recompiler, to be replaced by a call of yours"),
          new Template(
              "gpudiff.hpp", "shader-tests/gpudiff.hpp", "talks to gpudiff for the adapter"),
          new Template("tiny.case.yaml", "shader-tests/cases/first.case.yaml", "a test shader"));

  @Override
  public Integer call() {
    Path here = Path.of("").toAbsolutePath();
    if (!Files.exists(here.resolve(".git"))) {
      throw new InputException(
          "this folder is not the top of a git repository; go there, or run 'git init' first");
    }
    String branch = new Repository(here).defaultBranch().orElse("main");
    for (Template template : TEMPLATES) {
      boolean isThere =
          template.equals(SETTINGS)
              ? DefaultsFinder.hasFile(here)
              : Files.exists(Path.of(template.path()), LinkOption.NOFOLLOW_LINKS);
      if (isThere) {
        print("Kept your " + template.path());
        continue;
      }
      write(template, branch);
      print("Wrote " + template.path() + ": " + template.about());
      if (template.equals(SETTINGS)) {
        DefaultsFinder.trustFile(
            Main.commandLine("run").parseArgs("run"),
            Main::specification,
            ProjectOptions.here(question -> true));
      }
    }
    print(
        "Commit these. Then 'gpudiff conform' says which instructions are right, and 'gpudiff run' tests your edits against "
            + branch
            + ".");
    return ExitCode.OK;
  }

  private static void write(Template template, String branch) {
    Path file = Path.of(template.path());
    try (InputStream resource =
        InitCommand.class.getResourceAsStream("init/" + template.resource())) {
      String text =
          new String(
              Objects.requireNonNull(resource, template.resource()).readAllBytes(),
              StandardCharsets.UTF_8);
      Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      Files.writeString(
          file, text.replace("@BRANCH@", branch.replace("'", "''")), StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw InputFiles.failure("write", file, e);
    }
  }
}
