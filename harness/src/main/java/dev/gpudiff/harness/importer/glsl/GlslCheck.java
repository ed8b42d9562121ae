package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Expectation;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.Base;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Shard;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.harness.side.pair.CannotRun;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult.State;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Holds what originals write against the values that their imported cases expect. The originals are
 * head, and there is no base and no reference, so it needs no RADV.
 */
public final class GlslCheck {
  /** An original on the memory of its case. */
  private record Checked(
      String name,
      String hash,
      GuestMemory memory,
      List<Expectation> expectations,
      Function<DeviceProfile, Build> original)
      implements Subject {
    static Checked refused(String name, String why) {
      GuestMemory nothing = new GuestMemory(List.of(), List.of(), new byte[0]);
      return new Checked(name, "", nothing, List.of(), device -> unsupported(why));
    }
  }

  private record Originals() implements Side {
    @Override
    public SideInfo info() {
      return new SideInfo("the originals", false);
    }

    @Override
    public Build build(Subject subject, DeviceProfile device, Builder builder) {
      return ((Checked) subject).original().apply(device);
    }
  }

  private GlslCheck() {}

  /**
   * Checks the shaders at or below some paths.
   *
   * @param folder where their import went
   */
  public static RunResults run(List<Path> paths, Path folder, DeviceSet devices) {
    DeviceSet witnesses = new DeviceSet(Original.witnesses(devices), List.of(), devices.options());
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          folder + " is no folder; give the one that the shaders were imported into");
    }
    try (OutputFolder names = new OutputFolder(folder);
        Engine engine = new Engine(Setup.of(witnesses))) {
      List<Subject.Source> sources = new ArrayList<>();
      Original.find(paths, names)
          .forEach(
              (file, name) ->
                  sources.add(new Subject.Source(name, () -> read(file, name, folder))));
      return engine.run(Workload.load(sources, Shard.WHOLE), new Sides(Base.NONE, new Originals()));
    }
  }

  private static Checked read(Path source, String name, Path folder) {
    Path file = folder.resolve(name + CaseFiles.SUFFIX);
    if (!Files.exists(file)) {
      return Checked.refused(name, "there is no " + file);
    }
    try {
      Case imported = CaseFiles.read(file, name);
      Original original = Original.read(source);
      Build build = bind(original, imported);
      return new Checked(
          name,
          imported.hash(),
          imported.memory(),
          imported.expectations(),
          device -> original.module().objection(device).map(GlslCheck::unsupported).orElse(build));
    } catch (CannotRun e) {
      return Checked.refused(name, e.reason());
    }
  }

  private static Build bind(Original original, Case imported) {
    ModuleInfo module = Builder.describe(original.module().spirv(), Map.of(), 0);
    List<Region> places =
        IntStream.range(0, original.regions())
            .mapToObj(index -> original.place(imported, index))
            .flatMap(Optional::stream)
            .toList();
    return places.size() < original.regions()
        ? new Build.Missing(State.CRASHED, "the case has other inputs; import it again", module)
        : new Build.Ready(
            module,
            original.data().bind(original.module(), imported.memory(), places),
            Optional.empty());
  }

  private static Build unsupported(String why) {
    return new Build.Missing(State.UNSUPPORTED, why, null);
  }
}
