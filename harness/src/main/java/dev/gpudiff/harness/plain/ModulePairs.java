package dev.gpudiff.harness.plain;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.plain.ModulePair.Member;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The modules of two {@code spv:} sides, paired by name. They are both the cases and the sides. */
public final class ModulePairs {
  private static final String PREFIX = "spv:";

  /** A side as the command line spells it, with its files by the name of their pair. */
  private record Modules(String text, Path path, SortedMap<String, Path> byName) {}

  private final Modules base;
  private final Modules head;
  private final SideFiles sideFiles = new SideFiles();
  private final Map<String, List<Member>> members = new ConcurrentHashMap<>();
  private final Map<String, List<String>> straysByModule = new ConcurrentHashMap<>();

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

  /** Returns the sides, which know only the cases of {@link #select}. */
  public Sides sides() {
    return new Sides(new PairSide(base.text(), 0), new PairSide(head.text(), 1));
  }

  /**
   * Returns the pairs that match any of the globs, or all for none. A file with no partner is one.
   *
   * @throws InputException if a glob matches nothing
   */
  List<CaseSource> select(List<String> globs) {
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
    return chosen.stream().<CaseSource>map(Source::new).toList();
  }

  /** Returns the devices as the pairs must be run on them; closing that set closes nothing. */
  DeviceSet guard(DeviceSet set) {
    return new DeviceSet(
        set.devices().stream()
            .<Device>map(device -> new GuardedDevice(device, straysByModule::put))
            .toList(),
        set.problems(),
        set.options());
  }

  /** Adds notes on the files that have no partner, and on the modules that went out of range. */
  RunResults annotate(RunResults run) {
    SortedSet<String> notes = new TreeSet<>();
    for (CaseResult result : run.results()) {
      if (!base.byName().containsKey(result.name()) || !head.byName().containsKey(result.name())) {
        notes.add(result.name() + " has no partner, so nothing was compared.");
      }
      List<String> strays =
          Stream.of(result.base(), result.head())
              .flatMap(side -> Stream.ofNullable(side.module()))
              .flatMap(module -> straysByModule.getOrDefault(module.sha256(), List.of()).stream())
              .distinct()
              .toList();
      if (!strays.isEmpty()) {
        notes.add(
            "%s went out of range (%s), so it ran with range checks; a side file can give sizes and values."
                .formatted(result.name(), String.join("; ", strays)));
      }
    }
    RunResults annotated = run;
    for (String note : notes) {
      annotated = annotated.withNote(note);
    }
    return annotated;
  }

  private Inputs inputs(String name) {
    List<Path> files =
        Stream.of(base, head)
            .flatMap(side -> Stream.ofNullable(side.byName().get(name)))
            .flatMap(module -> sideFiles.beside(module).stream())
            .toList();
    if (files.stream().map(file -> InputFiles.text(file).lines().toList()).distinct().count() > 1) {
      throw new InputException(
          "%s and %s differ, but both sides must get the same inputs; remove one"
              .formatted(files.get(0), files.get(1)));
    }
    return files.stream().findFirst().map(Inputs::read).orElse(Inputs.NONE);
  }

  private static Member member(Modules side, String name, Inputs inputs) {
    Path file = side.byName().get(name);
    return file == null
        ? Member.unsupported("there is no " + name + SpirvFile.SUFFIX + " in " + side.path())
        : Member.read(file, inputs);
  }

  private final class Source implements CaseSource {
    private final String name;

    Source(String name) {
      this.name = name;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public Case load() {
      Inputs inputs = inputs(name);
      Member before = member(base, name, inputs);
      Member after = member(head, name, inputs);
      Optional<String> complaint =
          before.complaint().filter(unused -> after.complaint().isPresent());
      if (complaint.isPresent()) {
        throw new InputException(
            "neither %s nor %s is valid SPIR-V for Vulkan: %s"
                .formatted(base.byName().get(name), head.byName().get(name), complaint.get()));
      }
      ModulePair pair = ModulePair.of(name, before, after, inputs);
      members.put(name, List.of(pair.base(), pair.head()));
      return pair.subject();
    }

    @Override
    public String text() {
      throw new InputException(name + " is a pair of modules, and has no case file");
    }
  }

  private final class PairSide implements Side {
    private final SideInfo info;
    private final int index;

    PairSide(String text, int index) {
      info = new SideInfo(text, false);
      this.index = index;
    }

    @Override
    public SideInfo info() {
      return info;
    }

    @Override
    public Recompilation recompile(Case subject, DeviceProfile device) {
      return Objects.requireNonNull(members.get(subject.name())).get(index).on(device);
    }
  }
}
