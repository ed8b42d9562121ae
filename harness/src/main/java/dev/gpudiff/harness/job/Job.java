package dev.gpudiff.harness.job;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.spirv.Needs;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One dispatch.
 *
 * @param pushConstants dwords from offset 0
 */
public record Job(
    Shader shader, List<Resource> resources, List<Integer> pushConstants, Dim3 groups) {
  /** Returns a job of one workgroup on one buffer, which is at binding 0 and is read back. */
  public static Job onOneBuffer(Shader shader, byte[] content) {
    Optional<Layout.Slot> slot = Optional.of(new Layout.Slot(0, 0, 0));
    Resource.Buffer buffer = new Resource.Buffer(slot, content.length, content, List.of(), true);
    return new Job(shader, List.of(buffer), List.of(), Dim3.ONE);
  }

  /** Returns the same job for another module with the same bindings. */
  public Job withModule(int[] spirv) {
    Shader other =
        new Shader(spirv, shader.specialization(), shader.subgroupSize(), shader.entryPoint());
    return new Job(other, resources, pushConstants, groups);
  }

  /** Returns the resources that are buffers, in order. */
  public List<Resource.Buffer> buffers() {
    return all(Resource.Buffer.class);
  }

  /** Returns the resources of one type, in order. */
  public <T extends Resource> List<T> all(Class<T> type) {
    return resources.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Returns the sampler of each slot that has one, alone or with an image. */
  public Map<Layout.Slot, SamplerState> samplers() {
    Map<Layout.Slot, SamplerState> samplers = new LinkedHashMap<>();
    all(Resource.Sampler.class).forEach(each -> samplers.put(each.at(), each.state()));
    for (Resource.Image image : all(Resource.Image.class)) {
      image.bound().sampler().ifPresent(state -> samplers.put(image.bound().slot(), state));
    }
    return samplers;
  }

  /** Returns the views of each image, by its buffer. A storage view, if there is one, is first. */
  public Map<Integer, List<Layout.BoundImage>> images() {
    return all(Resource.Image.class).stream()
        .sorted(Comparator.comparing(image -> !image.bound().storage()))
        .collect(
            Collectors.groupingBy(
                Resource.Image::buffer,
                TreeMap::new,
                Collectors.mapping(Resource.Image::bound, Collectors.toList())));
  }

  /** Returns whether it binds anything but storage and uniform buffers. */
  public boolean usesTexels() {
    return kinds().values().stream()
        .anyMatch(kind -> kind != Resource.Kind.STORAGE && kind != Resource.Kind.UNIFORM);
  }

  /** Returns Vulkan's names for the features without which a device must refuse it. */
  public List<String> needs() {
    return needs(Needs.of(shader.spirv()));
  }

  private List<String> needs(Needs module) {
    boolean hasCubeArray =
        all(Resource.Image.class).stream()
            .anyMatch(image -> image.bound().view().type() == ImageView.Type.CUBE_ARRAY);
    return Stream.of(
            Stream.of("bufferDeviceAddress").filter(name -> needsDeviceAddresses()),
            module.features().stream(),
            Stream.of("imageCubeArray").filter(name -> hasCubeArray),
            samplers().values().stream().flatMap(sampler -> sampler.needs().stream()))
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }

  /** Returns why a device with these features, by Vulkan's names, cannot run it. */
  public Optional<String> objection(Set<String> offered) {
    Needs module = Needs.of(shader.spirv());
    List<String> lacking = needs(module).stream().filter(need -> !offered.contains(need)).toList();
    return lacking.isEmpty()
        ? module.obstacles().stream().findFirst()
        : Optional.of("the device lacks " + String.join(", ", lacking));
  }

  /** Returns the slots that its resources take. */
  public List<Layout.Slot> slots() {
    return resources.stream().flatMap(resource -> resource.slot().stream()).toList();
  }

  /** Returns what each slot that takes a buffer gets: a whole one, or a range of one. */
  public List<Resource.Range> ranges() {
    List<Resource.Range> ranges = new ArrayList<>();
    int index = 0;
    for (Resource resource : resources) {
      if (resource instanceof Resource.Range range) {
        ranges.add(range);
      } else if (resource instanceof Resource.Buffer buffer) {
        int own = index++;
        buffer
            .slot()
            .ifPresent(
                at -> ranges.add(new Resource.Range(at, buffer.kind(), own, 0, buffer.size())));
      }
    }
    return ranges;
  }

  /** Returns those ranges that are of a kind. */
  public List<Resource.Range> bound(Resource.Kind kind) {
    return ranges().stream().filter(range -> range.kind() == kind).toList();
  }

  /** Returns the kind of each slot, in the order of the resources. */
  public Map<Layout.Slot, Resource.Kind> kinds() {
    Map<Layout.Slot, Resource.Kind> kinds = new LinkedHashMap<>();
    resources.forEach(each -> each.slot().ifPresent(slot -> kinds.put(slot, each.kind())));
    return kinds;
  }

  /** Returns whether a buffer is reached by its device address. */
  public boolean needsDeviceAddresses() {
    return buffers().stream().anyMatch(buffer -> !buffer.addresses().isEmpty())
        || !all(Resource.PushedAddress.class).isEmpty();
  }

  /** Returns the push constants as a device gets them, given the address of each buffer there. */
  public List<Integer> pushed(IntToLongFunction addressOfBuffer) {
    List<Integer> dwords = new ArrayList<>(pushConstants);
    for (Resource.PushedAddress each : all(Resource.PushedAddress.class)) {
      long address = addressOfBuffer.applyAsLong(each.address().buffer()) + each.address().offset();
      dwords.set(each.address().word(), (int) address);
      dwords.set(each.address().word() + 1, (int) (address >>> Integer.SIZE));
    }
    return dwords;
  }

  /** Returns a hash that is equal for jobs that can share a pipeline. */
  public String pipelineKey() {
    List<Object> rest =
        List.of(
            new TreeMap<>(shader.specialization()),
            shader.subgroupSize(),
            shader.entryPoint(),
            kinds(),
            pushConstants.size());
    return Sha256.of(
        Dwords.toBytes(shader.spirv()), rest.toString().getBytes(StandardCharsets.UTF_8));
  }
}
