package dev.gpudiff.harness.side;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.side.history.Builds;
import dev.gpudiff.harness.side.history.Recipe;
import dev.gpudiff.harness.side.history.Tree;
import dev.gpudiff.recompiler.exec.Server;
import dev.gpudiff.results.Revision;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Builds revisions, and starts the sides that their builds yield. */
public final class RevisionSides {
  private static final String JAR = "recompiler/core/target/gpudiff-recompiler-standalone.jar";
  private static final String SERVER =
      "recompiler/core/src/main/java/" + Server.class.getName().replace('.', '/') + ".java";
  private static final Recipe OWN =
      new Recipe(
          "the recompiler",
          List.of(Child.shell(Recipe.MAVEN + " -f recompiler/pom.xml -Dstandalone package")),
          List.of("pom.xml", ".mvn", "recompiler"),
          List.of(JAR));
  private static final Pattern YIELD = Pattern.compile("(exec|jar):\\s*\\S.*");

  private final SideSettings settings;
  private final Builds builds;

  public RevisionSides(SideSettings settings, Builds builds) {
    this.settings = settings;
    this.builds = builds;
  }

  /**
   * Returns the side of a tree, which the caller closes.
   *
   * @param switches for a jar; may be empty
   * @throws CannotTestException if it does not build or start
   */
  public ExecSide open(String name, Tree tree, String switches, Revision revision) {
    Launch launch =
        settings.build().isPresent()
            ? foreign(settings.build().get(), tree, switches)
            : own(tree, switches);
    return new ExecSide(name, launch.withRevision(revision), settings.recompileLimit());
  }

  private Launch own(Tree tree, String switches) {
    if (!tree.has(SERVER)) {
      throw new CannotTestException(
          tree
              + " has no recompiler of gpudiff's that can run on its own;"
              + " for another project's, give --build");
    }
    Path folder = builds.obtain(tree, OWN).folder();
    return jar(tree, folder, JAR, switches);
  }

  private Launch foreign(String command, Tree tree, String switches) {
    Builds.Built built =
        builds.obtain(
            tree,
            new Recipe("the recompiler", List.of(Child.shell(command)), List.of(), List.of()));
    SideText yielded =
        built
            .lastLine(YIELD)
            .map(SideText::parse)
            .orElseThrow(
                () ->
                    new InputException(
                        "--build must print a line that names its side, as in"
                            + " --build 'make && echo exec:build/adapter'; it printed "
                            + built.log()));
    if (yielded.is("jar")) {
      String chosen = switches.isEmpty() ? yielded.switches() : switches;
      return jar(tree, built.folder(), yielded.subject().strip(), chosen);
    }
    if (!switches.isEmpty()) {
      throw new InputException("'" + switches + "': only a build that yields a jar takes switches");
    }
    return Launch.ofCommand(yielded.subject(), built.folder());
  }

  private static Launch jar(Tree tree, Path folder, String file, String switches) {
    try {
      return Launch.ofJar(folder.resolve(file), switches, folder);
    } catch (InputException | InvalidPathException e) {
      throw new CannotTestException(tree + " does not build: " + e.getMessage());
    }
  }
}
