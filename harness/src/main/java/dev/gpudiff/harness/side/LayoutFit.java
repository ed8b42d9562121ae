package dev.gpudiff.harness.side;

import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.spirv.reflect.EntryPoints;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Holds a layout from outside against its module. Vulkan leaves a misfit undefined, so it would
 * show as a driver's crash, or not at all.
 */
public final class LayoutFit {
  /** Vulkan promises this much along z, and few devices have more. */
  public static final int DEEPEST_WORKGROUP = 64;

  private final Layout layout;
  private final ShaderInterface module;
  private final Map<Layout.Slot, Layout.Buffer> bound = new HashMap<>();
  private final Map<Layout.Slot, Layout.BoundImage> images = new HashMap<>();
  private final Map<Layout.Slot, Resource.Kind> opaqueKinds = new HashMap<>();
  private final Map<Layout.Slot, Boolean> isUniform = new HashMap<>();

  private LayoutFit(Layout layout, ShaderInterface module) {
    this.layout = layout;
    this.module = module;
    layout.buffers().forEach(buffer -> buffer.slot().ifPresent(slot -> bound.put(slot, buffer)));
    bound.forEach(
        (slot, buffer) ->
            buffer.texels().ifPresent(texels -> opaqueKinds.put(slot, Binding.kindOf(texels))));
    for (Layout.BoundImage image : layout.images()) {
      images.put(image.slot(), image);
      opaqueKinds.put(image.slot(), new Resource.Image(image, 0).kind());
    }
    layout.samplers().forEach(sampler -> opaqueKinds.put(sampler.slot(), Resource.Kind.SAMPLER));
  }

  /**
   * Checks a valid module's layout, and returns what a dispatch must know of the module.
   *
   * @throws IllegalArgumentException if the layout does not fit
   * @throws UnsupportedException if the module needs what the device, or gpudiff, lacks
   */
  static Ports check(Recompilation.Compiled compiled, DeviceProfile device) {
    int[] single = EntryPoints.only(compiled.spirv(), entryPoint(compiled.spirv()));
    Layout layout = compiled.layout();
    ShaderInterface module = ShaderInterface.of(single, layout.specialization());
    requireRunnable(module, device);
    LayoutFit fit = new LayoutFit(layout, module);
    module.buffers().forEach(fit::checkBinding);
    module.opaques().forEach(fit::checkOpaque);
    fit.checkArrays();
    fit.checkConstants();
    fit.checkReach();
    int width = module.workgroup().get(0);
    require(
        layout.subgroupSize() == 0 || width % layout.subgroupSize() == 0,
        "full subgroups of %d cannot fill a workgroup that is %d wide",
        layout.subgroupSize(),
        width);
    return Ports.of(module, fit.bound.keySet());
  }

  private static String entryPoint(int[] spirv) {
    List<String> names = EntryPoints.of(spirv);
    require(
        names.size() == 1 || names.contains("main"),
        "the module must have one compute entry point, or one named main, and it has %s",
        names.isEmpty() ? "none" : String.join(", ", names));
    return names.size() == 1 ? names.get(0) : "main";
  }

  private static void requireRunnable(ShaderInterface module, DeviceProfile device) {
    if (!module.obstacles().isEmpty()) {
      throw new UnsupportedException(
          "its module cannot be dispatched: " + module.obstacles().get(0));
    }
    objection(module, device)
        .ifPresent(
            why -> {
              throw new UnsupportedException("its module " + why);
            });
  }

  /** Returns the limit of a device that a module is past, as the rest of a sentence. */
  public static Optional<String> objection(ShaderInterface module, DeviceProfile device) {
    List<Integer> size = module.workgroup();
    double invocations = (double) size.get(0) * size.get(1) * size.get(2);
    if (invocations > device.maxInvocations()) {
      return Optional.of(
          "needs workgroups of %.0f, and the device has %d"
              .formatted(invocations, device.maxInvocations()));
    }
    if (size.get(2) > DEEPEST_WORKGROUP) {
      return Optional.of(
          "needs workgroups %d deep, and the device has %d"
              .formatted(size.get(2), DEEPEST_WORKGROUP));
    }
    if (module.sharedBytes() > device.maxSharedBytes()) {
      return Optional.of(
          "needs %d bytes of shared memory, and the device has %d"
              .formatted(module.sharedBytes(), device.maxSharedBytes()));
    }
    return Optional.empty();
  }

  private void checkBinding(ShaderInterface.Buffer variable) {
    for (int element = 0; element < Math.max(1, variable.count()); element++) {
      Layout.Slot slot = new Layout.Slot(variable.set(), variable.binding(), element);
      Layout.Buffer buffer = bound.get(slot);
      if (buffer == null || buffer.texels().isPresent()) {
        throw new IllegalArgumentException(
            "the module uses " + slot.name() + ", which has no buffer");
      }
    }
    bound.forEach(
        (slot, buffer) -> {
          if (slot.set() == variable.set() && slot.binding() == variable.binding()) {
            checkBuffer(slot, buffer, variable);
          }
        });
  }

  private void checkBuffer(
      Layout.Slot slot, Layout.Buffer buffer, ShaderInterface.Buffer variable) {
    long size = Binding.sizeOf(buffer.content());
    long least = variable.block().sizeWith(0);
    require(
        size >= least, "%s has %d bytes, and the module's block has %d", slot.name(), size, least);
    require(
        isUniform.computeIfAbsent(slot, key -> variable.uniform()) == variable.uniform(),
        "the module takes %s for both a uniform and a storage buffer",
        slot.name());
  }

  private void checkOpaque(ShaderInterface.Opaque variable) {
    Resource.Kind wanted = OpaqueFit.kindOf(variable);
    for (int element = 0; ; element++) {
      Layout.Slot slot = new Layout.Slot(variable.set(), variable.binding(), element);
      Resource.Kind given = opaqueKinds.get(slot);
      if (given == null && element >= Math.max(1, variable.count())) {
        return;
      }
      boolean isHalf =
          given == Resource.Kind.COMBINED
              && (wanted == Resource.Kind.SAMPLER || wanted == Resource.Kind.SAMPLED_IMAGE);
      require(
          given == wanted || isHalf,
          "the module uses %s, which has no %s",
          slot.name(),
          wanted.words());
      // Variables of several types may share a binding, each for the elements that suit it.
      List<ShaderInterface.Texture> declared =
          module.opaques().stream()
              .filter(other -> other.set() == slot.set() && other.binding() == slot.binding())
              .flatMap(other -> other.image().stream())
              .toList();
      List<String> misfits =
          declared.stream().flatMap(texture -> misfit(slot, texture).stream()).toList();
      if (!misfits.isEmpty() && misfits.size() == declared.size()) {
        throw new IllegalArgumentException(misfits.get(0));
      }
    }
  }

  private Optional<String> misfit(Layout.Slot slot, ShaderInterface.Texture texture) {
    Optional<Layout.BoundImage> image = Optional.ofNullable(images.get(slot));
    if (image.isPresent() && image.get().view().type() != OpaqueFit.viewOf(texture)) {
      return Optional.of(
          "%s has a %s view, and the module takes a %s one"
              .formatted(slot.name(), image.get().view().type(), OpaqueFit.viewOf(texture)));
    }
    return image
        .map(own -> own.image().format())
        .or(
            () ->
                Optional.ofNullable(bound.get(slot))
                    .flatMap(Layout.Buffer::texels)
                    .map(Layout.Texels::format))
        .flatMap(
            format ->
                OpaqueFit.misfit(texture, format)
                    .map(why -> "%s is %s, and the module %s".formatted(slot.name(), format, why)));
  }

  private void checkArrays() {
    Set<Layout.Slot> taken = new HashSet<>(bound.keySet());
    taken.addAll(opaqueKinds.keySet());
    for (Layout.Slot slot : taken) {
      Layout.Slot before = new Layout.Slot(slot.set(), slot.binding(), slot.element() - 1);
      require(
          slot.element() == 0 || taken.contains(before),
          "%s is bound, and the element before it has none",
          slot.name());
      require(
          slot.element() == 0 || opaqueKinds.get(slot) == opaqueKinds.get(before),
          "%s is of another kind than the element before it",
          slot.name());
    }
  }

  private void checkConstants() {
    long given = (long) layout.pushConstants().size() * Integer.BYTES;
    require(
        given >= module.pushConstants().size(),
        "the module takes %d bytes of push constants, and gets %d",
        module.pushConstants().size(),
        given);
    for (ShaderInterface.Constant constant : module.constants()) {
      require(
          constant.type().size() == Integer.BYTES
              || !layout.specialization().containsKey(constant.id()),
          "specialization constant %d is not 32 bits wide",
          constant.id());
    }
  }

  private void checkReach() {
    Set<Integer> addressed = new HashSet<>();
    for (Layout.Buffer buffer : layout.buffers()) {
      if (buffer.content() instanceof Layout.Words words) {
        words.addresses().forEach(address -> addressed.add(address.buffer()));
      }
    }
    for (int index = 0; index < layout.buffers().size(); index++) {
      require(
          layout.buffers().get(index).slot().isPresent() || addressed.contains(index),
          "buffer %d has no binding, and no table holds its address",
          index);
    }
  }

  private static void require(boolean condition, String complaint, Object... details) {
    if (!condition) {
      throw new IllegalArgumentException(complaint.formatted(details));
    }
  }
}
