package dev.gpudiff.harness.cli.project;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.cases.suite.BuiltInSuite;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.side.SideText;
import dev.gpudiff.harness.side.history.Repository;
import dev.gpudiff.harness.side.history.Tree;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Finds the file that has the say over one command line, and what it adds. */
public final class DefaultsFinder {
  /** These alter no verdict, so the working tree's always hold. */
  private static final Set<String> ANYONES = Set.of("jobs", "quiet", "debug", "build-timeout");

  /** What these files hold excuses failures, so the target's version of them counts too. */
  private static final Set<String> EXCUSES = Set.of("baseline", "registry");

  private static final Set<String> CACHES = Set.of("cache", "build-cache");

  private final Project project;
  private final Typed typed;
  private final Map<String, ArgSpec> options;
  private final Supplier<CommandSpec> allCommands;
  private final Surroundings surroundings;
  private final List<String> notes = new ArrayList<>();
  private Set<String> allKeys = Set.of();

  /** Where a command runs, and for whom. */
  public record Surroundings(
      Path workingFolder, Map<String, String> variables, UserCache cache, Consent consent) {}

  private DefaultsFinder(
      ParseResult parsed, Supplier<CommandSpec> allCommands, Surroundings surroundings) {
    project = Project.around(surroundings.workingFolder());
    typed = new Typed(parsed);
    options = typed.options();
    this.allCommands = allCommands;
    this.surroundings = surroundings;
  }

  /**
   * Returns the defaults for what was typed.
   *
   * @throws InputException if the file is malformed, or the user does not agree to it
   */
  public static Defaults find(
      ParseResult parsed, Supplier<CommandSpec> allCommands, Surroundings surroundings) {
    return new DefaultsFinder(parsed, allCommands, surroundings).find();
  }

  /** Returns whether a folder has a file, under any spelling of its name. */
  public static boolean hasFile(Path folder) {
    return Project.fileIn(folder).isPresent();
  }

  /** Asks for consent to the working tree's file, and uses nothing of it. */
  public static void trustFile(
      ParseResult parsed, Supplier<CommandSpec> allCommands, Surroundings surroundings) {
    DefaultsFinder finder = new DefaultsFinder(parsed, allCommands, surroundings);
    finder
        .project
        .file()
        .map(finder::settings)
        .map(finder::needingConsent)
        .ifPresent(surroundings.consent()::require);
  }

  private Defaults find() {
    Optional<ProjectFile> ownFile = project.file();
    List<Setting> own = ownFile.map(this::settings).orElse(List.of());
    Optional<Target> target = target(own, ownFile.isPresent());
    List<Setting> chosen = typed.open(target.map(known -> decidedBy(known, own)).orElse(own));
    surroundings.consent().require(needingConsent(chosen));
    List<String> words = new ArrayList<>();
    List<String> cases = new ArrayList<>();
    for (Setting setting : chosen) {
      if (setting.key().equals(Setting.CASES)) {
        cases.add(selection(setting, target));
      } else {
        words.add(word(target.map(known -> asCommitted(setting, known)).orElse(setting)));
      }
    }
    if (!chosen.isEmpty()) {
      notes.add(
          0,
          "%s%s set %s."
              .formatted(
                  ProjectFile.NAME,
                  target.map(known -> ", as " + known.revision() + " has it,").orElse(""),
                  list(chosen)));
    }
    return new Defaults(words, cases, notes);
  }

  private List<Setting> settings(ProjectFile file) {
    return file.settings(
        options,
        () -> {
          allKeys = allKeys.isEmpty() ? Typed.keysBelow(allCommands.get()) : allKeys;
          return allKeys;
        });
  }

  private List<Setting> needingConsent(List<Setting> settings) {
    return settings.stream().filter(setting -> setting.needsConsent(optionOf(setting))).toList();
  }

  private ArgSpec optionOf(Setting setting) {
    return Objects.requireNonNull(options.get(setting.key()));
  }

  /** Head's file may name the target only if neither the CI service nor the user does. */
  private Optional<Target> target(List<Setting> own, boolean hasFile) {
    if (!project.isRepository()) {
      return Optional.empty();
    }
    List<String> named =
        Stream.concat(pullRequestsTarget().stream(), typedRevision().stream()).toList();
    if (named.isEmpty()) {
      named = namedByFile(typed.open(own)).stream().toList();
    }
    for (String revision : named) {
      Optional<Tree> tree = new Repository(project.root()).find(revision);
      if (tree.isPresent()) {
        return Optional.of(new Target(project, revision, tree.get(), surroundings.cache()));
      }
    }
    if (!named.isEmpty()
        && hasFile
        && (pullRequestsTarget().isPresent() || !namesRepository(own))) {
      throw new InputException(
          ("the %s of '%s' decides this comparison, but no commit here has that name; fetch it"
                  + " (on GitHub Actions, with fetch-depth: 0), or give another --base")
              .formatted(ProjectFile.NAME, named.get(named.size() - 1)));
    }
    return Optional.empty();
  }

  private Optional<String> typedRevision() {
    return typed
        .value(Setting.BASE)
        .filter(base -> typed.value("repo").isEmpty())
        .flatMap(
            base ->
                typed.isMerge() ? Optional.of(base.replace(Setting.GIT, "")) : revisionOf(base));
  }

  private Optional<String> pullRequestsTarget() {
    Map<String, String> variables = surroundings.variables();
    return Project.TARGET_VARIABLES.stream()
        .flatMap(name -> Stream.ofNullable(variables.get(name)))
        .filter(branch -> !branch.isEmpty())
        .findFirst()
        .map(branch -> "origin/" + branch);
  }

  /** Even git can be made to run a program by a folder from elsewhere, so consent comes first. */
  private Optional<String> namedByFile(List<Setting> own) {
    if (namesRepository(own)) {
      return Optional.empty();
    }
    Optional<Setting> base = gitBase(own);
    if (base.isPresent() && !surroundings.consent().isGiven(base.get())) {
      surroundings.consent().require(needingConsent(own));
    }
    return base.flatMap(setting -> revisionOf(setting.value()));
  }

  private boolean namesRepository(List<Setting> own) {
    return typed.value("repo").isPresent()
        || own.stream().anyMatch(each -> each.key().equals("repo"));
  }

  private static Optional<Setting> gitBase(List<Setting> settings) {
    return settings.stream()
        .filter(each -> each.key().equals(Setting.BASE) && each.value().startsWith(Setting.GIT))
        .findFirst();
  }

  private static Optional<String> revisionOf(String side) {
    return Optional.of(side)
        .filter(text -> text.startsWith(Setting.GIT))
        .map(text -> SideText.parse(text).subject().replaceFirst("^=", ""))
        .filter(revision -> !revision.equals(".") && !revision.isEmpty());
  }

  /** Returns the target's settings, with those of the working tree that cannot loosen them. */
  private List<Setting> decidedBy(Target target, List<Setting> own) {
    Optional<ProjectFile> file = target.file();
    List<Setting> theirs = file.map(this::settings).orElse(List.of());
    List<Setting> chosen = new ArrayList<>(theirs);
    chosen.removeIf(setting -> ANYONES.contains(setting.key()));
    // A first file must be able to say how its project is built.
    own.stream()
        .filter(
            each -> ANYONES.contains(each.key()) || file.isEmpty() && each.key().equals("build"))
        .forEach(chosen::add);
    if (chosen.stream().noneMatch(each -> List.of(Setting.BASE, "change").contains(each.key()))) {
      gitBase(own).ifPresent(chosen::add);
    }
    List<Setting> ignored = new ArrayList<>(typed.open(own));
    ignored.removeAll(chosen);
    if (!ignored.isEmpty()) {
      notes.add(
          "The working tree's %s counts only once it is in %s, so this had no effect: %s."
              .formatted(ProjectFile.NAME, target.revision(), list(ignored)));
    }
    // A runner has the target under the remote's name alone.
    Optional<Setting> base = gitBase(chosen);
    if (base.isPresent() && pullRequestsTarget().isPresent()) {
      chosen.set(chosen.indexOf(base.get()), base.get().withValue(Setting.GIT + target.revision()));
    }
    return chosen;
  }

  private Setting asCommitted(Setting setting, Target target) {
    if (CACHES.contains(setting.key()) && target.isInHead(setting.path())) {
      throw new InputException(
          "'%s' in %s is a folder that is committed, so its entries could be forged; remove it from git"
              .formatted(setting, ProjectFile.NAME));
    }
    boolean isUpdated =
        setting.key().equals("baseline") && typed.value("update-baseline").isPresent();
    if (!EXCUSES.contains(setting.key())
        || isUpdated
        || !setting.path().startsWith(project.root())) {
      return setting;
    }
    if (!target.has(setting.path())) {
      throw new InputException(
          "%s has '%s' in its %s, but no such file; commit that there, or type --%s"
              .formatted(target.revision(), setting, ProjectFile.NAME, setting.key()));
    }
    return setting.withValue(target.copyOf(setting.path()).toString());
  }

  private String word(Setting setting) {
    ArgSpec option = optionOf(setting);
    return "--"
        + setting.key()
        + (option.type() == boolean.class
            ? ""
            : "=" + setting.typedIn(project.workingFolder(), option));
  }

  /** A file that head adds must not stand in for the built-in cases of that name. */
  private String selection(Setting setting, Optional<Target> target) {
    boolean isPath = exists(setting.folder(), setting.value());
    if (target.isPresent() && isCommitted(setting, target.get()) || isPath && target.isEmpty()) {
      return setting.pathFrom(project.workingFolder());
    }
    if ((isPath || exists(project.workingFolder(), setting.value()))
        && BuiltInSuite.all().keySet().stream().anyMatch(CaseSelection.glob(setting.value()))) {
      throw new InputException(
          "'%s' in %s names built-in cases, but a file here has that name too; rename it"
              .formatted(setting, ProjectFile.NAME));
    }
    return isPath ? setting.pathFrom(project.workingFolder()) : setting.value();
  }

  /** Unlike a Path, a File may be a glob on Windows too. */
  private static boolean exists(Path folder, String name) {
    return (new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name))
        .exists();
  }

  private static boolean isCommitted(Setting setting, Target target) {
    return !setting.value().matches(".*[*?].*") && target.has(setting.path());
  }

  private static String list(List<Setting> settings) {
    return settings.stream().map(Setting::toString).collect(Collectors.joining("; "));
  }
}
