package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.cases.importer.Sources;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.side.Dispatch;
import dev.gpudiff.harness.side.OpaqueFit;
import dev.gpudiff.harness.side.pair.CannotRun;
import dev.gpudiff.harness.side.pair.DataSet;
import dev.gpudiff.harness.side.pair.GuardedRun;
import dev.gpudiff.harness.side.pair.Inputs;
import dev.gpudiff.harness.side.pair.PlainModule;
import dev.gpudiff.harness.side.pair.SideFiles;
import dev.gpudiff.harness.side.pair.SpirvFile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.spirv.SpirvTools;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** A shader that is to be imported, on its inputs. */
record Original(Path file, Inputs inputs, PlainModule module, DataSet data, Job job) {
  private static final List<String> EXTENSIONS = List.of(".comp", ".glsl", SpirvFile.SUFFIX);

  /** Returns the shaders at or below some paths, each with the name of its case. */
  static Map<Path, String> find(List<Path> paths, OutputFolder output) {
    Map<Path, String> names = new LinkedHashMap<>();
    Sources.find(paths, EXTENSIONS, output)
        .forEach((file, folder) -> names.put(file, folder.replaceFirst("/$", "")));
    return names;
  }

  static Original read(Path file) throws CannotRun {
    Inputs inputs = new SideFiles().beside(file).map(Inputs::read).orElse(Inputs.NONE);
    int[] words =
        FileKind.MODULE.matches(file.toString())
            ? SpirvFile.read(file)
            : GlslCompiler.compile(file);
    Optional<String> complaint = SpirvTools.validate(words);
    if (complaint.isPresent()) {
      throw new CannotRun("not valid SPIR-V for Vulkan: " + complaint.get());
    }
    PlainModule module = PlainModule.of(words, inputs);
    for (ShaderInterface.Opaque opaque : module.shader().opaques()) {
      if (opaque.image().filter(ShaderInterface.Texture::isBuffer).isPresent()) {
        throw new CannotRun(
            "the %s at set %d, binding %d cannot be imported"
                .formatted(OpaqueFit.kindOf(opaque).words(), opaque.set(), opaque.binding()));
      }
    }
    if (!module.shader().addressed().isEmpty()) {
      throw new CannotRun("buffers behind device addresses cannot be imported");
    }
    DataSet data = new DataSet(List.of(module), inputs);
    data.requireEveryEntryUsed();
    return new Original(file, inputs, module, data, data.job(module));
  }

  /** Returns the devices whose bytes owe nothing to gpudiff's interpreter or models. */
  static List<Device> witnesses(DeviceSet set) {
    List<Device> witnesses =
        set.devices().stream()
            .filter(
                device ->
                    Set.of(DeviceInfo.Kind.REAL, DeviceInfo.Kind.SOFTWARE)
                        .contains(device.info().kind()))
            .toList();
    if (witnesses.isEmpty() || !set.problems().isEmpty()) {
      throw new CannotTestException(
          set.problems().stream()
              .map(Object::toString)
              .findFirst()
              .orElse("the originals need a device that is neither emulated nor simulated"));
    }
    return witnesses;
  }

  /** What a dispatch left in each buffer, and where it went out of range. */
  record Output(List<byte[]> buffers, List<String> strays) {}

  Output runOn(Device device) throws CannotRun {
    return run(device, job);
  }

  /** Runs it with every float in its buffers one step away, up or down. */
  Output runNudged(Device device) throws CannotRun {
    Random coin = new Random(0);
    List<Resource> nudged = new ArrayList<>(job.resources());
    for (int i = 0; i < data.buffers().size(); i++) {
      Resource.Buffer own = job.buffers().get(i);
      byte[] bytes = own.content().clone();
      data.buffers()
          .get(i)
          .forEachFloat(
              (type, at) -> {
                double value = type.toDouble(type.load(bytes, at));
                if (value != 0 && Double.isFinite(value)) {
                  type.store(bytes, at, type.load(bytes, at) + (coin.nextBoolean() ? 1 : -1));
                }
              });
      nudged.set(
          job.resources().indexOf(own),
          new Resource.Buffer(own.slot(), own.size(), bytes, List.of(), true, own.kind()));
    }
    return run(
        device, new Job(job.shader(), List.copyOf(nudged), job.pushConstants(), job.groups()));
  }

  private Output run(Device device, Job wanted) throws CannotRun {
    Optional<String> objection = module.objection(device.profile());
    if (objection.isPresent()) {
      throw new CannotRun(device.info().id() + ": " + objection.get());
    }
    Dispatch run = GuardedRun.of(device, wanted);
    if (run.ending() instanceof Ending.Completed done) {
      Iterator<byte[]> outputs = done.outputs().iterator();
      return new Output(
          wanted.buffers().stream()
              .map(own -> own.output() ? outputs.next() : own.content())
              .toList(),
          run.strays());
    }
    throw new CannotRun(device.info().id() + ": " + describe(run.ending()));
  }

  private static String describe(Ending outcome) {
    if (outcome instanceof Ending.Crashed crashed) {
      return "it crashed: " + crashed.detail();
    }
    if (outcome instanceof Ending.Hung hung) {
      return "it hung: " + hung.detail();
    }
    return outcome instanceof Ending.Refused refused
        ? refused.reason()
        : ((Ending.Unavailable) outcome).reason();
  }

  /** Returns the name of the case's region for the buffer of an index. */
  String region(int index) {
    if (index >= data.buffers().size()) {
      Layout.Slot slot = image(index).slot();
      return "image.%d.%d.%d".formatted(slot.set(), slot.binding(), slot.element());
    }
    DataSet.Buffer buffer = data.buffers().get(index);
    ShaderInterface.Buffer view = buffer.views().get(0);
    String name =
        view.names().stream()
            .filter(each -> each.matches("[A-Za-z_]\\w{0,40}"))
            .findFirst()
            .orElse("buffer");
    return name
        + "."
        + view.set()
        + "."
        + view.binding()
        + (view.count() == 1 ? "" : "." + buffer.slot().element());
  }

  /**
   * Returns the image whose texels are the job's buffer of an index, past the shader's own buffers.
   */
  Layout.BoundImage image(int index) {
    return Objects.requireNonNull(job.images().get(index)).get(0);
  }

  /** Returns how many buffers and images it has. */
  int regions() {
    return job.buffers().size();
  }

  /** Returns what the buffer or the image of an index starts with. */
  byte[] content(int index) {
    return index < data.buffers().size()
        ? data.buffers().get(index).content()
        : Arrays.copyOf(job.buffers().get(index).content(), (int) image(index).image().bytes());
  }

  /** Returns the region of a case that has a buffer's name and content. */
  Optional<Region> place(Case subject, int index) {
    byte[] content = content(index);
    GuestMemory memory = subject.memory();
    return memory.regions().stream()
        .filter(region -> region.name().equals(region(index)) && region.size() == content.length)
        .filter(
            region -> {
              int start = memory.indexOf(region.address());
              return Arrays.equals(
                  memory.bytes(), start, start + content.length, content, 0, content.length);
            })
        .findFirst();
  }
}
