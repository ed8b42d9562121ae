package dev.gpudiff.harness.side;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.side.history.Builds;
import dev.gpudiff.harness.side.history.Drift;
import dev.gpudiff.harness.side.history.Provenance;
import dev.gpudiff.harness.side.history.Repository;
import dev.gpudiff.harness.side.history.Tree;
import dev.gpudiff.isa.Spelling;
import dev.gpudiff.results.Revision;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Opens the recompilers that a command line names as base and head, and owns their processes. */
public final class SidePair implements AutoCloseable {
  private static final String GIT = "git";
  private static final String WORKING_TREE = ".";
  private static final String EXACTLY = "=";
  private static final List<String> KINDS =
      List.of("builtin", GIT, "jar", "exec", "spv", "results");

  private final String baseName;
  private final String headName;
  private final SideSettings settings;
  private final Builds builds;
  private final Optional<Tree> baseTree;
  private final Optional<Tree> headTree;
  private final List<ExecSide> opened = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private Optional<Revision> ownRevision = Optional.empty();

  /**
   * Finds the revisions, and builds nothing yet. With no head named, head is the working tree: the
   * built-in recompiler if that was built from it.
   */
  public SidePair(
      String base, Optional<String> head, SideSettings settings, Consumer<String> notices) {
    this.settings = settings;
    builds = settings.builds(notices);
    boolean namesRepository = settings.repository().isPresent() || settings.build().isPresent();
    boolean baseIsRevision = SideText.parse(base).is(GIT);
    boolean buildsHead = namesRepository || baseIsRevision && !settings.isOwnCheckout();
    baseName = base;
    headName = head.orElse(buildsHead ? GIT + ":" + WORKING_TREE : "builtin");
    SideText headText = SideText.parse(headName);
    if (!baseIsRevision && !headText.is(GIT)) {
      if (namesRepository) {
        throw new InputException("--repo and --build are for git: sides, and there is none");
      }
      baseTree = Optional.empty();
      headTree = Optional.empty();
      return;
    }
    Repository repository = settings.openRepository();
    headTree = headTree(repository, headText);
    baseTree =
        baseIsRevision
            ? Optional.of(baseTree(repository, SideText.parse(base).subject()))
            : Optional.empty();
    notes.forEach(notices);
  }

  private Optional<Tree> headTree(Repository repository, SideText text) {
    if (text.is(GIT)) {
      return Optional.of(tree(repository, text.subject()));
    }
    return text.is("builtin") && settings.isOwnCheckout()
        ? Optional.of(repository.workingTree())
        : Optional.empty();
  }

  /** What base's branch gained since head left it is no part of head's change. */
  private Tree baseTree(Repository repository, String revision) {
    Tree named = tree(repository, revision);
    if (headTree.isEmpty() || revision.equals(WORKING_TREE) || revision.startsWith(EXACTLY)) {
      return named;
    }
    Tree shared =
        repository
            .mergeBase(named, headTree.get())
            .orElseThrow(
                () ->
                    new CannotTestException(
                        ("%s and head have no commit in common; in a shallow clone run"
                                + " 'git fetch --unshallow', or give git:=%s for that very commit")
                            .formatted(revision, revision)));
    notes.add("Base is %s, the merge base of %s and head.".formatted(shared.summary(), revision));
    return shared;
  }

  private static Tree tree(Repository repository, String revision) {
    return revision.equals(WORKING_TREE)
        ? repository.workingTree()
        : repository.commit(revision.startsWith(EXACTLY) ? revision.substring(1) : revision);
  }

  /** Builds and starts base. Throws {@link CannotTestException} if that fails. */
  public RecompilerSide base() {
    return open(baseName, baseTree);
  }

  /** Builds and starts head. Throws {@link CannotTestException} if that fails. */
  public RecompilerSide head() {
    return open(headName, headTree);
  }

  private RecompilerSide open(String name, Optional<Tree> tree) {
    SideText text = SideText.parse(name);
    return switch (text.kind()) {
      case "builtin" ->
          BuiltinSide.parse(
              name,
              tree.map(source -> source.asCompiled().revision(baseTree)).or(this::ownRevision));
      case "exec" -> start(name, Launch.ofCommand(text.subject(), Path.of("")));
      case "jar" -> start(name, Launch.ofJar(file(text), text.switches(), Path.of("")));
      case GIT -> build(name, tree.orElseThrow(), text.switches());
      default -> throw unknown(name, text);
    };
  }

  /** Asks git once, so that both sides name the same revision. */
  private Optional<Revision> ownRevision() {
    ownRevision = ownRevision.or(Provenance::revision);
    return ownRevision;
  }

  private static Path file(SideText text) {
    try {
      if (!text.subject().isEmpty()) {
        return Path.of(text.subject());
      }
    } catch (InvalidPathException e) {
      throw new InputException("jar: " + e.getMessage());
    }
    throw new InputException("jar: needs a file, as in jar:recompiler.jar");
  }

  private static InputException unknown(String name, SideText text) {
    String advice =
        Spelling.closest(text.kind(), KINDS)
            .filter(near -> !near.equals(text.kind()))
            .map(near -> "did you mean '" + near + name.substring(text.kind().length()) + "'?")
            .orElse(
                "give builtin, builtin:none, builtin:-NAME,+NAME, git:REV, jar:FILE or exec:COMMAND");
    return new InputException("unknown side '" + name + "': " + advice);
  }

  private RecompilerSide build(String name, Tree tree, String switches) {
    return own(
        new RevisionSides(settings, builds).open(name, tree, switches, tree.revision(baseTree)));
  }

  private RecompilerSide start(String name, Launch launch) {
    return own(new ExecSide(name, launch, settings.recompileLimit()));
  }

  private RecompilerSide own(ExecSide side) {
    opened.add(side);
    return side;
  }

  /** Returns what reports should say about how base was chosen. */
  List<String> notes() {
    return List.copyOf(notes);
  }

  /** Compares the sides' files, if both are revisions of one repository. */
  Optional<Drift> drift() {
    return baseTree.flatMap(base -> headTree.map(head -> new Drift(base, head, builds)));
  }

  @Override
  public void close() {
    opened.forEach(ExecSide::close);
  }
}
