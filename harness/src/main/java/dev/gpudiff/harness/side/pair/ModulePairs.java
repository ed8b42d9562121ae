package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Scope;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.harness.side.pair.ModulePair.Member;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The modules of two {@code spv:} sides, paired by name. They are both the subjects and the sides.
 */
public final class ModulePairs {
  private static final String PREFIX = "spv:";

  /** A side as the command line spells it, with its files by the name of their pair. */
  private record Modules(String text, Path path, SortedMap<String, Path> byName) {}

  private final Modules base;
  private final Modules head;
  private final SideFiles sideFiles = new SideFiles();

  /** For a side file that covers a folder, the names in all its modules by their kind. */
  private final Map<Path, Map<String, Set<String>>> namesUnder = new ConcurrentHashMap<>();

  private ModulePairs(Modules base, Modules head) {
    this.base = base;
    this.head = head;
  }

  /**
   * Returns the pairs, unless neither side is {@code spv:}.
   *
   * @throws InputException if only one is, or their files make no pair
   */
  public static Optional<ModulePairs> parse(String base, String head) {
    if (!base.startsWith(PREFIX) && !head.startsWith(PREFIX)) {
      return Optional.empty();
    }
    if (!base.startsWith(PREFIX) || !head.startsWith(PREFIX)) {
      throw new InputException("an spv: side needs another; give --base spv:PATH --head spv:PATH");
    }
    Modules before = find(base);
    Modules after = find(head);
    if (before.path().toFile().isDirectory() != after.path().toFile().isDirectory()) {
      throw new InputException(base + " and " + head + " must be two files or two folders");
    }
    if (!before.path().toFile().isDirectory()) {
      before =
          new Modules(
              base, before.path(), new TreeMap<>(Map.of(after.byName().firstKey(), before.path())));
    }
    if (Collections.disjoint(before.byName().keySet(), after.byName().keySet())) {
      throw new InputException(
          "no module below %s has a partner of the same name below %s"
              .formatted(before.path(), after.path()));
    }
    return Optional.of(new ModulePairs(before, after));
  }

  private static Modules find(String side) {
    Path path = existing(side);
    SortedMap<String, Path> byName =
        path.toFile().isDirectory()
            ? FileKind.MODULE.among(InputFiles.below(path, FileKind.MODULE::matches))
            : new TreeMap<>(Map.of(FileKind.MODULE.nameOf(path.getFileName().toString()), path));
    if (byName.isEmpty()) {
      throw new InputException("no file below " + path + " ends with " + SpirvFile.SUFFIX);
    }
    return new Modules(side, path, byName);
  }

  private static Path existing(String side) {
    try {
      Path path = Path.of(side.substring(PREFIX.length()));
      if (!side.equals(PREFIX) && path.toFile().exists()) {
        return path;
      }
      throw new InputException("side '" + side + "': no such file or folder");
    } catch (InvalidPathException e) {
      throw new InputException("side '" + side + "': that is no path");
    }
  }

  /**
   * Returns the one pair that a name or a glob matches; with none given, the only pair.
   *
   * @throws InputException if there are more, or none
   */
  public ModulePair one(Optional<String> name) {
    List<String> names =
        name.filter(this::has)
            .map(List::of)
            .orElseGet(
                () -> select(name.stream().toList()).stream().map(Subject.Source::name).toList());
    if (names.size() > 1) {
      throw new InputException(
          "there are %d pairs, and this command takes one; name it, as in '%s'"
              .formatted(names.size(), names.get(0)));
    }
    return read(names.get(0));
  }

  private boolean has(String name) {
    return base.byName().containsKey(name) || head.byName().containsKey(name);
  }

  /** Returns base, which knows only these pairs. */
  public Side base() {
    return new PairSide(new SideInfo(base.text(), false), ModulePair::base);
  }

  /** Returns head, which knows only these pairs. */
  public Side head() {
    return new PairSide(new SideInfo(head.text(), false), ModulePair::head);
  }

  /** Returns the pairs that the command line names; all, if it names none. */
  public Scope scope(List<String> globs) {
    List<Subject.Source> chosen = select(globs);
    return new Scope() {
      @Override
      public List<Subject.Source> subjects() {
        return chosen;
      }

      @Override
      public RunResults annotate(RunResults run) {
        RunResults annotated = run;
        for (String name : run.results().stream().map(CaseResult::name).distinct().toList()) {
          if (!base.byName().containsKey(name) || !head.byName().containsKey(name)) {
            annotated = annotated.withNote(name + " has no partner, so nothing was compared.");
          }
          if (inputs(name).stream().anyMatch(Inputs::isOfHeadAlone)) {
            annotated =
                annotated.withNote(
                    name
                        + " has a side file only in head, so it can add inputs, but neither exclude any nor allow a tolerance.");
          }
        }
        return annotated;
      }
    };
  }

  /**
   * Returns the pairs that match any of the globs, or all for none. A file with no partner is one.
   *
   * @throws InputException if a glob matches nothing
   */
  private List<Subject.Source> select(List<String> globs) {
    SortedSet<String> all = new TreeSet<>(base.byName().keySet());
    all.addAll(head.byName().keySet());
    SortedSet<String> chosen = new TreeSet<>();
    for (String glob : globs.isEmpty() ? List.of("*") : globs) {
      List<String> names = all.stream().filter(CaseSelection.glob(glob)).toList();
      if (names.isEmpty()) {
        throw new InputException(
            "'" + glob + "' matches no pair; spv: sides take no case files, only names of pairs");
      }
      chosen.addAll(names);
    }
    return chosen.stream().map(name -> new Subject.Source(name, () -> read(name))).toList();
  }

  private Optional<Path> sideFile(Modules side, String name) {
    Path top = side.path().toFile().isDirectory() ? side.path() : side.path().resolveSibling("");
    return Optional.ofNullable(side.byName().get(name))
        .flatMap(module -> sideFiles.covering(module, top));
  }

  /** A module's own file outranks one for a folder, on whichever side each lies. */
  private List<Path> sideFiles(String name) {
    List<Path> own =
        Stream.of(base, head)
            .flatMap(side -> Stream.ofNullable(side.byName().get(name)))
            .flatMap(module -> sideFiles.beside(module).stream())
            .toList();
    return own.isEmpty()
        ? Stream.of(base, head).flatMap(side -> sideFile(side, name).stream()).toList()
        : own;
  }

  /** Returns each combination of the values that a pair's side file lists. */
  private List<Inputs> inputs(String name) {
    List<Path> files = sideFiles(name);
    if (files.isEmpty()) {
      return List.of(Inputs.NONE);
    }
    if (files.stream().map(file -> InputFiles.text(file).lines().toList()).distinct().count() > 1) {
      throw new InputException(
          "%s and %s differ, but both sides must get the same inputs; remove one"
              .formatted(files.get(0), files.get(1)));
    }
    Path file = files.get(0);
    boolean isBases = sideFile(base, name).equals(Optional.of(file));
    return Inputs.readAll(file).stream()
        .map(inputs -> isBases ? inputs : inputs.ofHeadAlone())
        .map(inputs -> inputs.sharedWith((what, key) -> isInOtherModule(file, name, what, key)))
        .toList();
  }

  /** Reflects all that a folder's file covers, the first time that a module lacks what it names. */
  private boolean isInOtherModule(Path file, String name, String what, String key) {
    return Stream.of(base, head)
            .flatMap(side -> Stream.ofNullable(side.byName().get(name)))
            .allMatch(module -> sideFiles.beside(module).isEmpty())
        && namesUnder
            .computeIfAbsent(file, ModulePairs::namesUnder)
            .getOrDefault(what, Set.of())
            .contains(key);
  }

  private static Map<String, Set<String>> namesUnder(Path file) {
    Map<String, Set<String>> names = new HashMap<>();
    for (Path module :
        InputFiles.below(file.resolveSibling("."), FileKind.MODULE::matches).values()) {
      Member.read(module, Inputs.NONE)
          .module()
          .ifPresent(
              own ->
                  own.names()
                      .forEach(
                          (what, some) ->
                              names.computeIfAbsent(what, unused -> new HashSet<>()).addAll(some)));
    }
    return names;
  }

  private static Member member(Modules side, String name, Inputs inputs) {
    Path file = side.byName().get(name);
    return file == null
        ? Member.absent("there is no " + name + SpirvFile.SUFFIX + " in " + side.path())
        : Member.read(file, inputs);
  }

  /**
   * A side file that only head has does not keep the pair from the inputs that base alone gives.
   */
  private ModulePair read(String name) {
    List<Inputs> listed = inputs(name);
    boolean addsDefaults = listed.get(0).isOfHeadAlone() && listed.get(0).entry().isEmpty();
    return ModulePair.joined(
        listed.stream().map(inputs -> read(name, inputs)).toList(),
        addsDefaults ? List.of(read(name, Inputs.NONE)) : List.of());
  }

  private ModulePair read(String name, Inputs inputs) {
    Member before = member(base, name, inputs);
    Member after = member(head, name, inputs);
    if (before.isInvalid() && after.isInvalid()) {
      throw new InputException(
          "neither %s nor %s is valid SPIR-V for Vulkan: %s"
              .formatted(
                  base.byName().get(name),
                  head.byName().get(name),
                  before.build().result().detail()));
    }
    return ModulePair.of(name, before.beside(after), after.beside(before), inputs);
  }

  private record PairSide(SideInfo info, Function<ModulePair, Member> member) implements Side {
    @Override
    public Build build(Subject subject, DeviceProfile device, Builder builder) {
      return member.apply((ModulePair) subject).on(device);
    }
  }
}
