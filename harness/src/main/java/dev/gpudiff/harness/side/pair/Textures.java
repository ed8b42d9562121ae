package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.harness.side.OpaqueFit;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.results.Labels;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ImageUses;
import dev.gpudiff.spirv.reflect.ImageUses.Place;
import dev.gpudiff.spirv.reflect.ImageUses.Sampling;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import dev.gpudiff.spirv.reflect.ShaderInterface.Opaque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The images, samplers and texel buffers that some modules share, made up or from a side file. */
final class Textures {
  private static final int DEFAULT_COUNT = 4;
  private static final int MOST = 256;

  /**
   * What one slot gets.
   *
   * @param image with its texels, absent for a sampler alone
   */
  private record Entry(
      Layout.Slot slot, Opaque variable, Optional<MadeImage> image, SamplerState sampler) {}

  private final List<PlainModule> modules;
  private final List<Sampling> samplings;
  private final Map<Place, Opaque> variables =
      new TreeMap<>(Comparator.comparingInt(Place::set).thenComparingInt(Place::binding));
  private final Inputs inputs;
  private final List<Entry> entries = new ArrayList<>();

  /**
   * Where the modules declare a binding differently, the first one chooses.
   *
   * @param invocations along each axis, which an image is made to cover
   * @param room how many bytes all texels may take
   */
  Textures(List<PlainModule> modules, Inputs inputs, long[] invocations, long room)
      throws CannotRun {
    this.modules = modules;
    this.inputs = inputs;
    declared().forEach(variable -> variables.putIfAbsent(placeOf(variable), variable));
    samplings =
        modules.stream()
            .filter(module -> !module.shader().opaques().isEmpty())
            .flatMap(module -> new ImageUses(module.spirv()).samplings().stream())
            .toList();
    long left = room;
    for (Opaque variable : variables.values()) {
      Place place = placeOf(variable);
      Fields given = given(variable);
      int count = count(place, given);
      boolean isDepth =
          samplings.stream().anyMatch(use -> use.image().equals(place) && use.compares());
      Optional<Image> shape =
          variable.image().map(texture -> MadeImage.shape(texture, isDepth, invocations, given));
      long bytes = shape.map(Image::bytes).orElse(0L);
      if (count > MOST - entries.size() || bytes > left / count) {
        throw new CannotRun(
            "its images pass gpudiff's limit of %d, with %d MiB in all"
                .formatted(MOST, Limits.MEMORY_BYTES >> 20));
      }
      left -= bytes * count;
      for (int element = 0; element < count; element++) {
        long seed =
            ((inputs.seed() * 1_000_003 + place.set()) * 1_000_003 + place.binding()) * MOST
                + element;
        SyntheticValues values = new SyntheticValues(seed, variable.boundsLoops());
        entries.add(
            new Entry(
                new Layout.Slot(place.set(), place.binding(), element),
                variable,
                shape.map(own -> MadeImage.fill(own, values, given, inputs.folder())),
                sampler(place, given)));
      }
    }
  }

  private Stream<Opaque> declared() {
    return modules.stream().flatMap(module -> module.shader().opaques().stream());
  }

  private static Place placeOf(Opaque variable) {
    return new Place(variable.set(), variable.binding());
  }

  /** Returns all that a side file may call them. */
  static List<String> namesOf(Stream<Opaque> some) {
    return some.flatMap(
            each -> Inputs.namesOf(List.of(each.name()), each.set(), each.binding()).stream())
        .distinct()
        .toList();
  }

  /** A key that the variable has no use for is refused, since it would be ignored. */
  private Fields given(Opaque variable) {
    List<String> keys = new ArrayList<>(List.of("count"));
    variable.image().ifPresent(texture -> keys.addAll(MadeImage.keys(texture)));
    if (variable.hasSampler()
        && variable.image().filter(ShaderInterface.Texture::isBuffer).isEmpty()) {
      keys.addAll(List.of("filter", "address"));
    }
    return inputs
        .image(namesOf(declared().filter(other -> placeOf(other).equals(placeOf(variable)))))
        .map(node -> node.fields(keys))
        .orElse(DataSet.NOTHING_GIVEN);
  }

  private int count(Place place, Fields given) {
    IntSummaryStatistics counts =
        declared()
            .filter(each -> placeOf(each).equals(place))
            .mapToInt(Opaque::count)
            .summaryStatistics();
    if (counts.getMin() > 0) {
      given.refuse(List.of("count"), "is for an array that has no fixed length");
      return counts.getMax();
    }
    return Math.max(counts.getMax(), given.integer("count", 1, MOST, DEFAULT_COUNT));
  }

  /** It filters unless it reads integers, and compares if an instruction does. */
  private SamplerState sampler(Place place, Fields given) {
    List<Sampling> uses = samplings.stream().filter(use -> use.sampler().equals(place)).toList();
    boolean readsIntegers =
        Stream.concat(Stream.of(place), uses.stream().map(Sampling::image))
            .flatMap(
                image -> Optional.ofNullable(variables.get(image)).flatMap(Opaque::image).stream())
            .anyMatch(texture -> texture.texel() != DataType.Kind.FLOAT);
    return SamplerState.of(
        choice(
            given,
            "filter",
            readsIntegers ? SamplerState.Filter.NEAREST : SamplerState.Filter.LINEAR),
        choice(given, "address", SamplerState.AddressMode.REPEAT),
        Optional.of(SamplerState.Compare.LESS)
            .filter(less -> uses.stream().anyMatch(Sampling::compares)),
        readsIntegers
            ? SamplerState.Border.INT_TRANSPARENT_BLACK
            : SamplerState.Border.FLOAT_TRANSPARENT_BLACK);
  }

  private static <E extends Enum<E>> E choice(Fields given, String key, E fallback) {
    List<E> all = List.of(fallback.getDeclaringClass().getEnumConstants());
    return given
        .find(key)
        .map(node -> all.get(node.choice(all.stream().map(Labels::of).toList())))
        .orElse(fallback);
  }

  /** Returns the texels of each image and texel buffer, by the name that results give it. */
  Map<String, byte[]> contents() {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (Entry entry : entries) {
      String name =
          DataSet.nameOf(entry.slot(), entry.variable().count(), List.of(entry.variable().name()));
      entry.image().ifPresent(image -> contents.put(name + " texels", image.texels()));
    }
    return contents;
  }

  /** Returns each variable's entry of a side file that makes it again, whatever the groups. */
  List<String> described() {
    List<String> lines = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.slot().element() == 0) {
        List<String> keys = new ArrayList<>(SideFileText.copy(given(entry.variable()), inputs));
        entry
            .image()
            .ifPresent(
                image ->
                    keys.add(
                        "size: " + image.size(entry.variable().image().orElseThrow().arrayed())));
        lines.add(
            "'%s.%s': {%s}"
                .formatted(entry.slot().set(), entry.slot().binding(), String.join(", ", keys)));
      }
    }
    return lines;
  }

  /** Returns the images and texel buffers as the interpreter takes them. */
  List<Launch.Buffer> decoded() {
    return entries.stream()
        .flatMap(
            entry ->
                entry
                    .image()
                    .map(
                        image ->
                            image.decoded(
                                entry.slot(), entry.variable().image().orElseThrow().storage()))
                    .stream())
        .toList();
  }

  /** Returns why a module cannot take what was made. */
  Optional<String> misfit(PlainModule module) {
    for (Opaque own : module.shader().opaques()) {
      Entry entry =
          entries.stream()
              .filter(each -> placeOf(each.variable()).equals(placeOf(own)))
              .findFirst()
              .orElseThrow();
      String start = "the %s at %s ".formatted(OpaqueFit.kindOf(own).words(), entry.slot().name());
      if (module.binds(entry.slot())
          || OpaqueFit.kindOf(own) != OpaqueFit.kindOf(entry.variable())
          || !own.image()
              .map(OpaqueFit::viewOf)
              .equals(entry.variable().image().map(OpaqueFit::viewOf))) {
        return Optional.of(start + "is declared as something else too");
      }
      Optional<String> misfit =
          entry
              .image()
              .map(made -> made.shape().format())
              .flatMap(
                  format ->
                      OpaqueFit.misfit(own.image().orElseThrow(), format)
                          .map(why -> start + why + ", and is given " + format));
      if (misfit.isPresent()) {
        return misfit;
      }
    }
    return Optional.empty();
  }

  /**
   * Returns a layout with those that a module takes.
   *
   * @param places the region of each of the {@link #contents}
   */
  Layout addTo(Layout layout, PlainModule module, List<Region> places) {
    List<Layout.Buffer> buffers = new ArrayList<>(layout.buffers());
    List<Layout.BoundImage> images = new ArrayList<>();
    List<Layout.BoundSampler> samplers = new ArrayList<>();
    Iterator<Region> next = places.iterator();
    for (Entry entry : entries) {
      Optional<Image> image = entry.image().map(made -> made.at(next.next().address()));
      if (module.shader().opaques().stream()
          .noneMatch(own -> placeOf(own).equals(placeOf(entry.variable())))) {
        continue;
      } else if (image.isEmpty()) {
        samplers.add(new Layout.BoundSampler(entry.slot(), entry.sampler()));
        continue;
      }
      Image shape = image.get();
      ShaderInterface.Texture texture = entry.variable().image().orElseThrow();
      if (texture.isBuffer()) {
        buffers.add(
            new Layout.Buffer(
                Optional.of(entry.slot()),
                new Layout.Guest(List.of(new GuestRange(shape.address(), (int) shape.bytes()))),
                Optional.of(new Layout.Texels(shape.format(), texture.storage()))));
      } else {
        images.add(
            new Layout.BoundImage(
                entry.slot(),
                texture.storage(),
                shape,
                new ImageView(
                    OpaqueFit.viewOf(texture),
                    0,
                    shape.levels(),
                    0,
                    shape.layers(),
                    ImageView.IDENTITY),
                Optional.of(entry.sampler()).filter(sampler -> entry.variable().hasSampler())));
      }
    }
    return new Layout(
        buffers,
        layout.pushConstants(),
        layout.specialization(),
        layout.groups(),
        layout.subgroupSize(),
        images,
        samplers);
  }
}
