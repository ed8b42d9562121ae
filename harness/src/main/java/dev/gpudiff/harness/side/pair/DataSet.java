package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.format.Values;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.cases.yaml.YamlReader;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.harness.side.Ports;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.reflect.DataType.Struct;
import dev.gpudiff.spirv.reflect.GuardedModule;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The buffers and push constants that some modules share, filled. */
public final class DataSet {
  private static final List<String> BUFFER_KEYS =
      Stream.concat(Filler.KEYS.stream(), Stream.of("length", "size", "count", "tolerance"))
          .toList();
  static final Fields NOTHING_GIVEN = YamlReader.read("", "{}", "").names();

  private static final int LEAST_ELEMENTS = 1024;
  private static final int ELEMENTS_PER_INVOCATION = 4;
  private static final int LARGEST_DEFAULT_BYTES = 16 << 20;
  private static final int DEFAULT_COUNT = 4;
  private static final int MOST_BUFFERS = 256;
  private static final int SPAN_ALIGNMENT = 16;
  private static final int MOST_PUSH_BYTES = 4096;

  /**
   * One buffer.
   *
   * @param views its declarations, the first module's first
   * @param content not to be changed
   * @param tolerance what the side file says of comparing it
   */
  public record Buffer(
      Layout.Slot slot,
      List<ShaderInterface.Buffer> views,
      byte[] content,
      Optional<Node> tolerance) {
    /** Returns the freest that any of its views is written. */
    public ShaderInterface.Writes writes() {
      return Collections.max(views.stream().map(ShaderInterface.Buffer::writes).toList());
    }

    /** Visits each of its floats, as its first view has them, with the float's offset. */
    public void forEachFloat(ObjIntConsumer<ElementType> visitor) {
      views
          .get(0)
          .block()
          .forEachScalar(
              0,
              content.length,
              (scalar, offset) -> {
                ElementType type = Filler.elementType(scalar);
                if (type.isFloat()) {
                  visitor.accept(type, offset);
                }
              });
    }

    Buffer with(byte[] other) {
      return new Buffer(slot, views, other, tolerance);
    }

    /**
     * Returns whether it is no element of an array of buffers, which a side file cannot tell apart.
     */
    public boolean isAlone() {
      return views.stream().allMatch(view -> view.count() == 1);
    }

    private boolean holdsRoundedFloats() {
      List<ElementType> types = new ArrayList<>();
      forEachFloat((type, at) -> types.add(type));
      return writes() == ShaderInterface.Writes.ROUNDED && !types.isEmpty();
    }

    /** Returns how results name it. */
    public String name() {
      return nameOf(slot, views.get(0).count(), views.get(0).names());
    }
  }

  private final List<PlainModule> modules;
  private final Inputs inputs;
  private final List<Buffer> buffers = new ArrayList<>();
  private final List<Integer> pushConstants;
  private final Textures textures;
  private final Optional<Dim3> groups;
  private final Map<List<Object>, GuardedModule> guards;

  /** The buffers as the seed and the side file made them. */
  private final List<Buffer> made;

  private long bytes;

  /** Where the modules declare a binding differently, the first one's types choose the values. */
  public DataSet(List<PlainModule> modules, Inputs inputs) throws CannotRun {
    this.modules = modules;
    this.inputs = inputs;
    groups = inputs.groups();
    guards = new ConcurrentHashMap<>();
    made = buffers;
    SortedMap<Long, List<ShaderInterface.Buffer>> bindings =
        Stream.concat(
                modules.get(0).shader().addressed().stream(),
                modules.stream().flatMap(module -> module.shader().buffers().stream()))
            .collect(Collectors.groupingBy(DataSet::key, TreeMap::new, Collectors.toList()));
    for (List<ShaderInterface.Buffer> views : bindings.values()) {
      add(views);
    }
    pushConstants = fillPushConstants();
    textures = new Textures(modules, inputs, invocations(), Limits.MEMORY_BYTES - bytes);
  }

  private DataSet(DataSet origin, List<PlainModule> modules, Launch launch) {
    this.modules = modules;
    inputs = origin.inputs;
    textures = origin.textures;
    guards = origin.guards;
    made = origin.made;
    pushConstants = Arrays.stream(Dwords.fromBytes(launch.pushConstants())).boxed().toList();
    for (Buffer own : origin.buffers) {
      buffers.add(own.with(launch.buffers().get(buffers.size()).content()));
    }
    List<Integer> counts = launch.groups();
    groups =
        modules.stream().map(PlainModule::workgroup).distinct().count() > 1
            ? origin.groups
            : Optional.of(new Dim3(counts.get(0), counts.get(1), counts.get(2)));
  }

  /** Returns it as the interpreter takes it for one of the modules. The buffers come first. */
  Launch launch(PlainModule module) {
    List<Launch.Buffer> all = new ArrayList<>();
    for (Buffer each : buffers) {
      boolean writable =
          each.views().stream().anyMatch(view -> view.writes() != ShaderInterface.Writes.NONE);
      all.add(
          new Launch.Buffer(
              each.slot().set(),
              each.slot().binding(),
              each.content(),
              writable,
              Launch.Extent.NONE));
    }
    all.addAll(textures.decoded());
    return new Launch(
        all, Dwords.toBytes(pushConstants), module.specialization(), groupCounts(module));
  }

  List<Integer> groupCounts(PlainModule module) {
    Dim3 counts = groups(module);
    return List.of(counts.x(), counts.y(), counts.z());
  }

  /** Returns the data of a changed {@link #launch}, for the modules as that specializes them. */
  DataSet with(List<PlainModule> specialized, Launch launch) {
    return new DataSet(this, specialized, launch);
  }

  /** Returns whether each block that the modules declare lies within what it is given. */
  boolean holdsEveryBlock() {
    for (PlainModule module : modules) {
      for (ShaderInterface.Buffer view : module.shader().buffers()) {
        long fitting =
            buffers.stream()
                .filter(
                    own ->
                        key(own.views().get(0)) == key(view)
                            && own.content().length >= view.block().sizeWith(1))
                .count();
        if (fitting < Math.max(1, view.count())) {
          return false;
        }
      }
    }
    return modules.stream()
        .allMatch(
            module ->
                module.shader().pushConstants().size()
                    <= (long) pushConstants.size() * Integer.BYTES);
  }

  /** Returns what the side file says of a buffer. */
  Optional<Node> given(Buffer buffer) {
    return inputs.buffer(namesOf(buffer.views()));
  }

  /** Refuses an entry of the side file that names nothing in the modules. */
  public void requireEveryEntryUsed() {
    inputs.requireKnown(modules);
  }

  /** Returns whether the seed alone makes a buffer, given its size. */
  boolean isSeeded(int index) {
    return given(buffers.get(index)).isEmpty()
        && Arrays.equals(made.get(index).content(), buffers.get(index).content());
  }

  List<PlainModule> modules() {
    return modules;
  }

  Inputs inputs() {
    return inputs;
  }

  Textures textures() {
    return textures;
  }

  /** Returns how results name a slot of a variable with so many elements, and these names. */
  static String nameOf(Layout.Slot slot, int count, List<String> names) {
    return "%s%s%s"
        .formatted(
            slot.set() == ShaderInterface.BY_ADDRESS
                ? "address " + slot.binding()
                : "set %s, binding %s".formatted(slot.set(), slot.binding()),
            count == 1 ? "" : "[" + slot.element() + "]",
            names.stream()
                .filter(name -> !name.isEmpty())
                .findFirst()
                .map(name -> " (" + name + ")")
                .orElse(""));
  }

  private static long key(ShaderInterface.Buffer buffer) {
    return (long) buffer.set() << Integer.SIZE | buffer.binding();
  }

  static List<String> namesOf(List<ShaderInterface.Buffer> views) {
    return views.stream()
        .flatMap(view -> Inputs.namesOf(view.names(), view.set(), view.binding()).stream())
        .distinct()
        .toList();
  }

  private void add(List<ShaderInterface.Buffer> views) throws CannotRun {
    Fields given =
        inputs.buffer(namesOf(views)).map(node -> node.fields(BUFFER_KEYS)).orElse(NOTHING_GIVEN);
    List<Struct> blocks = views.stream().map(ShaderInterface.Buffer::block).toList();
    int count = count(views, given);
    long size = Math.max(Integer.BYTES, (size(blocks, given) + 3) & ~3L);
    if (count > MOST_BUFFERS - buffers.size() || size > (Limits.MEMORY_BYTES - bytes) / count) {
      throw new CannotRun(
          "its buffers pass gpudiff's limit of %d, with %d MiB in all"
              .formatted(MOST_BUFFERS, Limits.MEMORY_BYTES >> 20));
    }
    bytes += size * count;
    ShaderInterface.Buffer first = views.get(0);
    boolean boundsLoops = views.stream().anyMatch(ShaderInterface.Buffer::boundsLoops);
    for (int element = 0; element < count; element++) {
      Layout.Slot slot = new Layout.Slot(first.set(), first.binding(), element);
      long seed = (inputs.seed() * 1_000_003 + key(first)) * MOST_BUFFERS + element;
      byte[] content =
          Filler.fill(blocks, (int) size, new SyntheticValues(seed, boundsLoops), given, inputs);
      Buffer exact = new Buffer(slot, views, content, Optional.empty());
      buffers.add(
          new Buffer(slot, views, content, inputs.tolerance(given, exact::holdsRoundedFloats)));
    }
  }

  private static int count(List<ShaderInterface.Buffer> views, Fields given) {
    int fixed = views.stream().mapToInt(ShaderInterface.Buffer::count).max().orElseThrow();
    if (views.stream().noneMatch(view -> view.count() == 0)) {
      given.refuse(List.of("count"), "is for an array of buffers that has no fixed length");
      return fixed;
    }
    return Math.max(fixed, given.integer("count", 1, MOST_BUFFERS, DEFAULT_COUNT));
  }

  private long size(List<Struct> blocks, Fields given) {
    long least = sizeWith(blocks, 1);
    if (least > Limits.MEMORY_BYTES) {
      return least;
    }
    if (blocks.stream().allMatch(block -> block.tail().isEmpty())) {
      given.refuse(List.of("length"), "is for a block that ends with an array of no fixed length");
    }
    given.atMostOneOf(List.of("length", "size"));
    if (given.has("size")) {
      return given.get("size").integer((int) least, Limits.MEMORY_BYTES);
    }
    if (given.has("length")) {
      return sizeWith(blocks, given.get("length").integer(1, Limits.MEMORY_BYTES));
    }
    long stride = Math.max(1, sizeWith(blocks, 2) - least);
    Optional<Integer> spelled =
        given
            .atMostOneOf(Values.KEYS)
            .map(key -> Values.definite(key, given.get(key), inputs.folder()).length);
    if (spelled.isPresent()) {
      return sizeWith(
          blocks, (int) (1 + (Math.max(0, spelled.get() - least) + stride - 1) / stride));
    }
    PlainModule first = modules.get(0);
    Dim3 groups = groups(first);
    double invocations = (double) first.workgroup().volume() * groups.x() * groups.y() * groups.z();
    double wanted = Math.max(LEAST_ELEMENTS, ELEMENTS_PER_INVOCATION * invocations);
    return sizeWith(
        blocks, (int) Math.max(1, Math.min(wanted, (double) LARGEST_DEFAULT_BYTES / stride)));
  }

  private static long sizeWith(List<Struct> blocks, int elements) {
    return blocks.stream().mapToLong(block -> block.sizeWith(elements)).max().orElse(0);
  }

  private List<Integer> fillPushConstants() throws CannotRun {
    List<Struct> blocks = modules.stream().map(module -> module.shader().pushConstants()).toList();
    long size = (sizeWith(blocks, 0) + 3) & ~3L;
    if (size > MOST_PUSH_BYTES) {
      throw new CannotRun("its " + size + " bytes of push constants are past what devices offer");
    }
    Fields given =
        inputs.pushConstants().map(node -> node.fields(Filler.KEYS)).orElse(NOTHING_GIVEN);
    SyntheticValues synthetic = new SyntheticValues(~inputs.seed(), true);
    byte[] content = Filler.fill(blocks, (int) size, synthetic, given, inputs);
    return Arrays.stream(Dwords.fromBytes(content)).boxed().toList();
  }

  /** Returns all buffers: the addressed ones, and then the others by set, binding and element. */
  public List<Buffer> buffers() {
    return Collections.unmodifiableList(buffers);
  }

  List<Integer> pushConstants() {
    return pushConstants;
  }

  /** Returns how many invocations lie along each axis. */
  private long[] invocations() {
    Dim3 groups = groups(modules.get(0));
    Dim3 each = modules.get(0).workgroup();
    return new long[] {
      (long) groups.x() * each.x(), (long) groups.y() * each.y(), (long) groups.z() * each.z()
    };
  }

  /** Returns why one of the modules cannot take the images that the first one's types chose. */
  Optional<String> misfit(PlainModule module) {
    return textures.misfit(module);
  }

  Dim3 groups(PlainModule module) {
    return groups.orElseGet(() -> Grid.groups(module, modules));
  }

  /** Returns the dispatch of one of the modules, which reads all its buffers back. */
  public Job job(PlainModule module) {
    GuestMemory memory = memory();
    return bind(module, memory, memory.regions()).job();
  }

  /** Returns memory that holds its buffers in order, and then its texels, each as a region. */
  GuestMemory memory() {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    buffers.forEach(buffer -> contents.put(buffer.name(), buffer.content()));
    contents.putAll(textures.contents());
    return memory(contents);
  }

  static GuestMemory memory(Map<String, byte[]> contents) {
    List<Region> regions = new ArrayList<>();
    int size = 0;
    for (Map.Entry<String, byte[]> each : contents.entrySet()) {
      regions.add(new Region(each.getKey(), size, each.getValue().length, Region.Kind.DATA));
      size += (each.getValue().length + SPAN_ALIGNMENT - 1) & -SPAN_ALIGNMENT;
    }
    ByteBuffer bytes = ByteBuffer.allocate(Math.max(SPAN_ALIGNMENT, size));
    regions.forEach(
        region ->
            bytes.put((int) region.address(), Objects.requireNonNull(contents.get(region.name()))));
    if (regions.isEmpty()) {
      regions.add(new Region("(no buffer)", 0, SPAN_ALIGNMENT, Region.Kind.SYSTEM));
    }
    return new GuestMemory(
        List.of(new GuestMemory.Span(0, bytes.capacity())), regions, bytes.array());
  }

  /**
   * Binds one of the modules for guarded runs.
   *
   * @param places the region that holds each of the buffers, and then each of the images
   */
  public Binding bind(PlainModule module, GuestMemory memory, List<Region> places) {
    Map<Layout.Slot, Layout.Buffer> bound = new LinkedHashMap<>();
    List<Integer> addressed = new ArrayList<>();
    for (int i = 0; i < buffers.size(); i++) {
      Layout.Slot slot = buffers.get(i).slot();
      GuestRange range = new GuestRange(places.get(i).address(), places.get(i).size());
      if (slot.set() == ShaderInterface.BY_ADDRESS) {
        addressed.add(range.size());
        bound.put(slot, new Layout.Buffer(Optional.empty(), new Layout.Guest(List.of(range))));
      } else if (module.binds(slot)) {
        bound.put(slot, new Layout.Buffer(Optional.of(slot), new Layout.Guest(List.of(range))));
      }
    }
    Layout layout =
        new Layout(
            List.copyOf(bound.values()), pushConstants, module.specialization(), groups(module), 0);
    return new Binding(
        new Recompilation.Compiled(
            module.spirv(),
            textures.addTo(layout, module, places.subList(buffers.size(), places.size())),
            List.of()),
        memory,
        Ports.of(module.shader(), bound.keySet()),
        new GuardedRun(new Addresses(addressed), guards)::dispatch);
  }
}
